"""All that an export may draw on."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime

from pit.analysis.hands import AnalysedHand, record_of
from pit.classroom.grades import grades_of
from pit.classroom.lessons.answers import question_records
from pit.classroom.participation import participations_in
from pit.classroom.room import Classroom
from pit.course.state import CourseClass
from pit.course.term import Term
from pit.debrief.luck import with_luck
from pit.debrief.predictions import with_predictions
from pit.debrief.slides import Slide, slides_of
from pit.debrief.standings import standings_of
from pit.debrief.tables import named
from pit.files.exports.gradebook import Scores
from pit.files.exports.scores import class_scores, column_name, course_scores


class Results:
    """The finished hands, and who played them. If it is `anonymous`, it holds no typed name or identity."""

    def __init__(
        self,
        room: Classroom,
        tables: Sequence[AnalysedHand],
        opened_at: float,
        term: Term | None,
        *,
        anonymous: bool,
    ) -> None:
        """A class in a course is graded by that `term`'s roster and rule."""
        self.code, self.title, self.rehearsal = room.code, room.settings.title, room.rehearsal
        self.opened = datetime.fromtimestamp(opened_at).astimezone()
        self.anonymous = anonymous
        hands = list(with_luck(tables))
        names = {} if anonymous else {student.id: student.name for student in room.students.values()}
        self.hands = [named(hand, names) for hand in hands]
        self.standings = standings_of(room, hands, anonymous=anonymous)
        self.questions = question_records(room, anonymous=anonymous)
        self.predictions = room.lessons.predictions()
        self.course = term.course.code if term else None
        self.persons: Mapping[int, str] = term.persons.get(room.code, {}) if term else {}
        """In a course, each student's lasting pseudonym."""
        column = next((each for each in term.columns if each.of.code == room.code), None) if term else None
        if term and column and not anonymous:
            self.grades, self.scores = column.grades, course_scores(term, only=room.code)
        else:
            seats = [each for hand in hands for each in participations_in(record_of(hand))]
            self.grades = grades_of(room, seats, column.grades.rule if column else None, anonymous=anonymous)
            self.scores = class_scores(self.grades, column_name(self.grades.rule, room.code, self.opened))

    @property
    def name(self) -> str:
        return self.title or f"Class {self.code}"

    @property
    def day(self) -> str:
        return f"{self.opened.day} {self.opened:%B %Y}"

    @property
    def slides(self) -> list[Slide]:
        return with_predictions(slides_of(self.hands, self.standings), self.predictions)

    @property
    def games(self) -> list[str]:
        return list(dict.fromkeys(hand.game for hand in self.hands))


@dataclass(frozen=True)
class CourseResults:
    """A course's term. With `each_class`, a gradebook gets a column for each class and none for the term."""

    term: Term
    results_of_class: Callable[[str], Results]
    anonymous: bool
    each_class: bool

    @property
    def code(self) -> str:
        return self.term.course.code

    @property
    def title(self) -> str:
        return self.term.course.settings.title

    @property
    def scores(self) -> Scores:
        scores = course_scores(self.term, each_class=self.each_class)
        return replace(scores, lines=[], unmatched=[], warning=None) if self.anonymous else scores

    def classes(self) -> Iterator[Results]:
        """One at a time, since a term's hands may not fit in memory together."""
        return (self.results_of_class(each.code) for each in self.term.course.classes)

    def day_of(self, meeting: CourseClass) -> date:
        return date.fromtimestamp(meeting.opened_at)
