"""A class's lessons, folded from its log."""

from collections import defaultdict
from dataclasses import dataclass, field
from statistics import median

from pit.classroom.events import ClassEnded, HandAnnounced, HandFinished, HandStruck, HandVoided, Resumed
from pit.classroom.hosted.events import AllResumed
from pit.classroom.lessons import events
from pit.classroom.lessons.plan import ASKING, Plan, Step
from pit.core.commands import Refusal
from pit.core.events import Event

_ABOUT_ANSWERS = (
    events.Answered,
    events.AnswerGiven,
    events.PollClosed,
    events.PollReopened,
    events.AnswersPicked,
)
_MOVING_ON = (
    events.QuestionEnded,
    events.StepEntered,
    events.LessonEnded,
    HandAnnounced,
    Resumed,
    AllResumed,
    ClassEnded,
)


@dataclass
class Progress:
    """What has been done at one step. It is kept when the class moves on, or comes back."""

    hands: set[int] = field(default_factory=set)
    """The numbers of its planned hands that have been played."""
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
    _planned_hand: int | None = None
    _last_with_rules: Step | None = None

    @property
    def step(self) -> Step:
        return self.plan.steps[self.index]

    @property
    def step_number(self) -> int:
        """What commands call the present step."""
        return self.index

    @property
    def progress(self) -> Progress:
        return self.visited[self.index]

    @property
    def playing_step(self) -> Step | None:
        """The step whose rules are in force: the last that the class was at, or before any the first."""
        return self._last_with_rules or next((step for step in self.plan.steps if step.rules), None)

    @property
    def is_practising(self) -> bool:
        return self.playing_step is not None and self.playing_step.kind == "practice"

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
                if self.step.rules:
                    self._last_with_rules = self.step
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
                planned = not event.extra and (self.step.kind == "practice" or not event.practice)
                self._planned_hand = event.number if planned else None
            case HandVoided() | events.LessonResumed():
                self.showing_hand, self._planned_hand = False, None
            case HandFinished() if self._planned_hand:
                self.progress.hands.add(self._planned_hand)
            case HandStruck():
                self.showing_hand = False
                for progress in self.visited.values():
                    progress.hands.discard(event.number)


@dataclass
class QuickQuestion(Lesson):
    """A question outside any plan, as a lesson of one step. They are numbered -1, -2 and so on."""

    number: int = -1
    about: str = ""

    @property
    def step_number(self) -> int:
        return self.number


@dataclass
class Lessons:
    """Every lesson that a class has begun, and its quick questions. At most one of each is running."""

    begun: list[Lesson] = field(default_factory=list)
    running: Lesson | None = None
    quick_questions: list[QuickQuestion] = field(default_factory=list)
    quick: QuickQuestion | None = None

    @property
    def in_front(self) -> Lesson | None:
        """Whose step the answers belong to. A quick question interrupts a lesson."""
        return self.quick or self.running

    @property
    def asking(self) -> Lesson | None:
        """The lesson in front, while its question is what the phones should show."""
        lesson = self.in_front
        return lesson if lesson and lesson.step.kind in ASKING and not lesson.showing_hand else None

    def at_step(self, index: int | None = None) -> Lesson:
        """The running lesson, which must be at the step with `index` if that is given. Raises `Refusal`."""
        if not self.running:
            raise Refusal("no_lesson", "No lesson is running.")
        if index not in (None, self.running.index):
            raise Refusal("stale_step", "The lesson has moved on.")
        return self.running

    def at_question(self, number: int) -> Lesson:
        """The quick question, or the lesson, whose step with this number is before the room."""
        lesson = self.quick or (self.at_step() if number >= 0 else None)
        if not lesson or lesson.step_number != number:
            raise Refusal(
                "stale_step", "The lesson has moved on." if number >= 0 else "That question is over."
            )
        return lesson

    def apply(self, event: Event) -> None:
        if isinstance(event, _MOVING_ON):
            self.quick = None
        if isinstance(event, events.QuestionPut):
            self._put(event)
        elif self.quick and isinstance(event, _ABOUT_ANSWERS):
            self.quick.apply(event)
        elif isinstance(event, events.LessonStarted):
            self.running = Lesson(event.plan)
            self.begun.append(self.running)
        elif isinstance(event, events.LessonResumed):
            self.running = self.begun[event.run]
            self.running.apply(event)
        elif isinstance(event, HandStruck):
            for lesson in self.begun:
                lesson.apply(event)
        elif isinstance(event, events.LessonEnded | ClassEnded):
            self.running = None
        elif self.running:
            self.running.apply(event)

    def stopped(self) -> dict[int, Lesson]:
        """The last run of each plan, by its place in `begun`, unless it is running."""
        last = {lesson.plan.title: run for run, lesson in enumerate(self.begun)}
        return {run: self.begun[run] for run in last.values() if self.begun[run] is not self.running}

    def vote_on(self, about: str) -> QuickQuestion | None:
        return next((each for each in self.quick_questions if about and each.about == about), None)

    def predictions(self) -> dict[str, float]:
        """The room's middle vote as a share, by what was predicted. A poll that is on the phones has none."""
        return {
            step.predicts: median(step.percents[step.choices.index(each)] for each in votes.values()) / 100
            for lesson in self.begun
            for index, step, progress in lesson.questions()
            if step.predicts
            and (votes := progress.answers)
            and not (lesson is self.running and lesson.index == index and lesson.takes_answers)
        }

    def questions_answered(self) -> defaultdict[int, set[int]]:
        """Which polls and questions each student answered, by id. The questions are numbered from 0."""
        questions = defaultdict(set)
        for number, answered in enumerate(self._respondents()):
            for student in answered:
                questions[student].add(number)
        return questions

    def questions_asked(self) -> int:
        """One that nobody answered was only passed through, and does not count."""
        return sum(map(bool, self._respondents()))

    def _put(self, put: events.QuestionPut) -> None:
        self.quick = self.vote_on(put.about)
        if self.quick:
            self.quick.apply(events.PollReopened())
            return
        plan = Plan(title="Your call" if put.about else "Quick question", steps=(put.step,))
        number = -1 - len(self.quick_questions)
        self.quick = QuickQuestion(plan, visited={0: Progress()}, number=number, about=put.about)
        self.quick_questions.append(self.quick)

    def _respondents(self) -> list[set[int]]:
        """Who answered each question. It is one question in every run of its plan, even after an edit.

        A slide's vote is none of them: it opens whenever the instructor looks at that slide.
        """
        respondents: dict[tuple[str, str, int], set[int]] = {}
        for lesson in self.begun:
            for index, step, progress in lesson.questions():
                # A plan may put one question twice, such as before a hand and after it.
                repeat = sum(each.title == step.title for each in lesson.plan.steps[:index])
                respondents.setdefault((lesson.plan.title, step.title, repeat), set()).update(
                    progress.answered
                )
        return [
            *respondents.values(),
            *(each.progress.answered for each in self.quick_questions if not each.about),
        ]
