"""A class's lessons, folded from its log."""

from collections import Counter
from dataclasses import dataclass, field

from pit.classroom.events import ClassEnded, HandAnnounced, HandFinished, HandVoided
from pit.classroom.lessons import events
from pit.classroom.lessons.plan import ASKING, Plan, Step
from pit.games.events import Event


@dataclass
class Progress:
    """What has been done at one step. It is kept when the class moves on, or comes back."""

    hands: int = 0
    answered: set[int] = field(default_factory=set)
    tallies: tuple[int, ...] | None = None
    picked: tuple[str, ...] = ()
    answers: dict[int, str] = field(default_factory=dict)
    """By student. No view for the room reads them."""


@dataclass
class Lesson:
    """One run through a plan. `visited` has the steps that the class has been at, by index."""

    plan: Plan
    index: int = 0
    slide: int = 0
    entered_at: int = 0
    late_seconds: int = 0
    visited: dict[int, Progress] = field(default_factory=dict)
    showing_hand: bool = False
    """A hand has been dealt since the step began, so the screens belong to it and its result."""
    _hand_counts: bool = False

    @property
    def step(self) -> Step:
        return self.plan.steps[self.index]

    @property
    def progress(self) -> Progress:
        return self.visited[self.index]

    @property
    def takes_answers(self) -> bool:
        return self.step.kind in ASKING and self.progress.tallies is None

    def questions(self) -> list[tuple[int, Step, Progress]]:
        """The questions that were put to the class, in the plan's order, each with its index."""
        steps = ((index, self.plan.steps[index], self.visited[index]) for index in sorted(self.visited))
        return [each for each in steps if each[1].kind in ASKING]

    def late_for(self, index: int, now: int) -> int:
        """How many seconds late the class would be, if it began that step now."""
        spent = max(0, now - self.entered_at)
        if self.index == 0 and self.step.kind == "join":
            # The code goes up while the hall fills, well before the lesson's time begins.
            spent = min(spent, self.step.minutes * 60)
        planned = self.plan.starts_at(index) - self.plan.starts_at(self.index)
        return self.late_seconds + spent - planned * 60

    def apply(self, event: Event) -> None:
        match event:
            case events.StepEntered():
                if event.step != self.index:
                    self.index, self.slide, self.showing_hand = event.step, 0, False
                self.entered_at, self.late_seconds = event.at, event.late_seconds
                self.visited.setdefault(event.step, Progress())
            case events.SlideShown():
                self.slide, self.showing_hand = event.slide, False
            case events.Answered():
                self.progress.answered.add(event.student)
            case events.AnswerGiven():
                self.progress.answers[event.student] = event.text
            case events.PollClosed():
                self.progress.tallies, self.showing_hand = event.tallies, False
            case events.PollReopened():
                self.progress.tallies, self.showing_hand = None, False
            case events.AnswersPicked():
                self.progress.picked, self.showing_hand = event.texts, False
            case HandAnnounced():
                self.showing_hand = True
                self._hand_counts = self.step.kind == "practice" or not event.practice
            case HandVoided():
                self.showing_hand = False
            case HandFinished():
                self.progress.hands += self._hand_counts


@dataclass
class Lessons:
    """Every lesson that a class has begun. At most one is running."""

    begun: list[Lesson] = field(default_factory=list)
    running: Lesson | None = None

    @property
    def asking(self) -> Lesson | None:
        """The running lesson, while its question is what the phones should show."""
        lesson = self.running
        return lesson if lesson and lesson.step.kind in ASKING and not lesson.showing_hand else None

    def apply(self, event: Event) -> None:
        if isinstance(event, events.LessonStarted):
            self.running = Lesson(event.plan)
            self.begun.append(self.running)
        elif isinstance(event, events.LessonEnded | ClassEnded):
            self.running = None
        elif self.running:
            self.running.apply(event)

    def questions_answered(self) -> Counter[int]:
        """How many polls and questions each student answered, by id. A changed answer counts once."""
        return Counter(student for answered in self._respondents() for student in answered)

    def questions_asked(self) -> int:
        """One that nobody answered was only passed through, and does not count."""
        return sum(map(bool, self._respondents()))

    def _respondents(self) -> list[set[int]]:
        return [progress.answered for lesson in self.begun for _, _, progress in lesson.questions()]
