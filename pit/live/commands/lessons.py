"""The instructor's commands about lessons that need the server, since it has the plans and the time."""

from abc import abstractmethod
from typing import Literal

from pydantic import Field

from pit.classroom.events import Outcome
from pit.classroom.instructor import lessons
from pit.classroom.lessons.events import StepEntered
from pit.classroom.lessons.plan import Step
from pit.classroom.names import tidy
from pit.classroom.room import Classroom
from pit.core.commands import Refusal
from pit.files.lessons.file import PlanError, read_plan
from pit.files.reading.text import FileError
from pit.library.lessons import PlanLibrary
from pit.live.commands.command import ServerCommand
from pit.live.manager import ClassManager
from pit.live.session import Session


class LessonCommand(ServerCommand):
    @abstractmethod
    def decide(self, room: Classroom, manager: ClassManager, now: int) -> Outcome:
        """What the command brings about in the class. Raises `Refusal`."""

    def run(self, manager: ClassManager, session: Session) -> None:
        session.room.log_events(self.decide(session.room, manager, int(manager.clock.epoch())))
        session.views.idle_hours = None


class StartLesson(LessonCommand):
    """Begin a plan. A lesson that is running gives way, and its answers are kept."""

    type: Literal["start_lesson"] = "start_lesson"
    plan: str

    def decide(self, room: Classroom, manager: ClassManager, now: int) -> Outcome:
        library = PlanLibrary(manager.store)
        try:
            plan = library.plan(self.plan)
        except FileError as error:
            raise Refusal("bad_plan", str(error)) from None
        library.pictures.keep_for_class(room.code, plan.pictures)
        return lessons.start(room, plan, now, manager.rng)


class ResumeLesson(LessonCommand):
    """Go on with a stopped lesson. `lesson` counts those that the class has begun, from 0."""

    type: Literal["resume_lesson"] = "resume_lesson"
    lesson: int

    def decide(self, room: Classroom, manager: ClassManager, now: int) -> Outcome:
        return lessons.resume(room, self.lesson, now, manager.rng)


class GoToStep(LessonCommand):
    """Move the lesson to a step, counted from 0."""

    type: Literal["go_to_step"] = "go_to_step"
    step: int

    def decide(self, room: Classroom, manager: ClassManager, now: int) -> Outcome:
        return lessons.go_to(room, self.step, now, manager.rng)


class AskRoom(LessonCommand):
    """Put a poll, or without `choices` a question, to the room. It pauses whatever is being played."""

    type: Literal["ask_room"] = "ask_room"
    title: str
    text: str = ""
    choices: list[str] = Field(default_factory=list)
    about: str = Field("", max_length=40)

    def decide(self, room: Classroom, manager: ClassManager, now: int) -> Outcome:
        return lessons.ask(room, self._as_step(), self.about, manager.rng)

    def _as_step(self) -> Step:
        """It is read as a plan's step is, whose limits are what fits on the projector."""
        if not tidy(self.title):
            raise Refusal("bad_question", "Type the question first.")
        kind = {"kind": "poll", "choices": self.choices} if self.choices else {"kind": "question"}
        step = {"title": self.title, "text": self.text, "minutes": 1, **kind}
        try:
            return read_plan({"title": "Quick question", "steps": [step]}).steps[0]
        except PlanError as error:
            mistake = error.mistakes[0]
            part = {"title": "The question", "text": "Its text", "choices": "The choices"}[mistake.key]
            raise Refusal("bad_question", f"{part}: {mistake.message}") from None


class CallOnTime(LessonCommand):
    """Count the lesson's time from here, as after a break."""

    type: Literal["call_on_time"] = "call_on_time"

    def decide(self, room: Classroom, manager: ClassManager, now: int) -> Outcome:
        yield StepEntered(room.lessons.at_step().index, now, late_seconds=0)


class DeletePlan(ServerCommand):
    """Forget one of the instructor's plans. A class that has used it has its own copy."""

    type: Literal["delete_plan"] = "delete_plan"
    plan: str

    def run(self, manager: ClassManager, session: Session) -> None:
        library = PlanLibrary(manager.store)
        if not library.is_own(self.plan):
            raise Refusal("no_such_plan", "That is not one of your own plans.")
        library.delete(self.plan)
        library.sweep_pictures(manager.clock.epoch())
