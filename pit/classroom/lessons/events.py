"""What can happen in a lesson. `step` counts from 0, `at` is seconds since 1970."""

from pit.classroom.lessons.plan import Plan, Step
from pit.core.events import Event, Public, event


@event("lesson.started")
class LessonStarted(Public):
    plan: Plan


@event("lesson.resumed")
class LessonResumed(Public):
    """A lesson that was stopped goes on. `run` counts the lessons that the class has begun, from 0."""

    run: int


@event("lesson.step_entered")
class StepEntered(Public):
    """`late_seconds` is below zero when the class gets here early."""

    step: int
    at: int
    late_seconds: int


@event("lesson.slide_shown")
class SlideShown(Public):
    """Which of a debrief step's slides is up."""

    slide: int


@event("lesson.question_put")
class QuestionPut(Public):
    """A question outside any plan. One that is `about` a slide is that slide's vote, and may be put again."""

    step: Step
    about: str


@event("lesson.question_ended")
class QuestionEnded(Public):
    pass


@event("lesson.answered")
class Answered(Public):
    """That a student has answered is no secret. What they said is in `AnswerGiven`."""

    student: int


@event("lesson.answer_given")
class AnswerGiven(Event):
    """Addressed to `student` alone. It replaces their earlier answer at this step."""

    student: int
    text: str


@event("lesson.poll_closed")
class PollClosed(Public):
    tallies: tuple[int, ...]


@event("lesson.poll_reopened")
class PollReopened(Public):
    pass


@event("lesson.answers_picked")
class AnswersPicked(Public):
    """The written answers that the instructor has put on the projector at this step."""

    texts: tuple[str, ...]


@event("lesson.ended")
class LessonEnded(Public):
    pass
