"""All that an export may draw on."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from pit.analysis.hands import AnalysedHand, Json, record_of
from pit.classroom.grades import Grades, grades_of
from pit.classroom.lessons.answers import question_records
from pit.classroom.participation import participations_in
from pit.classroom.room import Classroom
from pit.debrief.luck import with_luck
from pit.debrief.standings import Standing, standings_of
from pit.debrief.tables import named


@dataclass(frozen=True)
class Results:
    """The finished hands, and who played them. If it is `anonymous`, it holds no typed name or identity."""

    code: str
    title: str
    opened: datetime
    rehearsal: bool
    anonymous: bool
    standings: list[Standing]
    hands: list[AnalysedHand]
    grades: Grades
    questions: list[Json]

    @property
    def games(self) -> list[str]:
        return list(dict.fromkeys(hand.game for hand in self.hands))


def results_of(
    room: Classroom, tables: Sequence[AnalysedHand], opened_at: float, *, anonymous: bool
) -> Results:
    hands = list(with_luck(tables))
    names = {} if anonymous else {student.id: student.name for student in room.students.values()}
    participations = [each for hand in hands for each in participations_in(record_of(hand))]
    return Results(
        code=room.code,
        title=room.settings.title,
        opened=datetime.fromtimestamp(opened_at).astimezone(),
        rehearsal=room.rehearsal,
        anonymous=anonymous,
        standings=standings_of(room, hands, anonymous=anonymous),
        hands=[named(hand, names) for hand in hands],
        grades=grades_of(room, participations, anonymous=anonymous),
        questions=question_records(room, anonymous=anonymous),
    )
