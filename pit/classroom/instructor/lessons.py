"""The instructor's commands and moves in a lesson. `now` is seconds since 1970."""

from collections import Counter
from random import Random
from typing import Literal

from pydantic import Field

from pit.classroom.events import Outcome
from pit.classroom.instructor.command import InstructorCommand, between_hands, may_deal, still_open
from pit.classroom.instructor.hands import Pause, announcement
from pit.classroom.instructor.people import Reshuffle
from pit.classroom.instructor.setup import ChooseRules
from pit.classroom.lessons import events
from pit.classroom.lessons.plan import Plan, Step
from pit.classroom.room import Classroom
from pit.core.commands import Refusal

MOST_PICKED = 4
MOST_SLIDES = 1000


class DealExtra(InstructorCommand):
    """Deal a hand on top of the plan. It is for practice if the rules in force are a practice step's."""

    type: Literal["deal_extra"] = "deal_extra"
    step: int

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        yield announcement(room, practice=room.lessons.at_step(self.step).is_practising, extra=True)


class ShowSlide(InstructorCommand):
    """Turn to one of a debrief step's slides, counted from 0."""

    type: Literal["show_slide"] = "show_slide"
    step: int
    slide: int = Field(ge=0, le=MOST_SLIDES)

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        room.lessons.at_step(self.step)
        yield events.SlideShown(self.slide)


class EndQuestion(InstructorCommand):
    """Take down the question that `ask_room` put. Its `step` is below zero."""

    type: Literal["end_question"] = "end_question"
    step: int

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        if room.lessons.quick and room.lessons.quick.number == self.step:
            yield events.QuestionEnded()


class SetPoll(InstructorCommand):
    """Close a poll and show its result, or open it again."""

    type: Literal["set_poll"] = "set_poll"
    step: int
    closed: bool

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        lesson = room.lessons.at_question(self.step)
        if not (choices := lesson.step.choices):
            raise Refusal("not_a_poll", "This step is not a poll.")
        votes = Counter(lesson.progress.answers.values())
        yield events.PollClosed(tuple(votes[c] for c in choices)) if self.closed else events.PollReopened()


class PickAnswer(InstructorCommand):
    """Put a written answer on the projector, or take it down."""

    type: Literal["pick_answer"] = "pick_answer"
    step: int
    text: str
    shown: bool = True

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        # It is picked by its words, so its author cannot swap them once the instructor has read them.
        progress = room.lessons.at_question(self.step).progress
        others = tuple(each for each in progress.picked if each != self.text)
        if self.shown and self.text not in progress.answers.values():
            raise Refusal("no_such_answer", "That answer has been changed since you read it.")
        if self.shown and len(others) >= MOST_PICKED:
            raise Refusal(
                "too_many_picked", f"The projector holds {MOST_PICKED} answers. Take one down first."
            )
        yield events.AnswersPicked((*others, self.text) if self.shown else others)


class EndLesson(InstructorCommand):
    """Finish the lesson. The class stays open for more hands."""

    type: Literal["end_lesson"] = "end_lesson"

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        if room.lessons.running:
            yield events.LessonEnded()


def ask(room: Classroom, step: Step, about: str, rng: Random) -> Outcome:
    """Whatever is being played is paused, but never for a slide's vote. Asking what is open does nothing."""
    still_open(room)
    quick = room.lessons.quick
    if quick and quick.takes_answers and (quick.step, quick.about) == (step, about):
        return
    if room.is_running and about:
        raise Refusal("hand_in_play", "A hand is being played. Wait for the bell, or pause it.")
    if room.is_running:
        yield from Pause().decide(room, rng)
    yield events.QuestionPut(step, about)


def start(room: Classroom, plan: Plan, now: int, rng: Random) -> Outcome:
    """The first hand's rules are set at once, so that students read the right ones while they wait."""
    may_deal(room)
    yield events.LessonStarted(plan)
    yield events.StepEntered(0, now, late_seconds=0)
    if plan.steps[0].kind == "reshuffle":
        yield from Reshuffle().decide(room, rng)
    if first := next((step for step in plan.steps if step.rules), None):
        yield from _set_rules(room, first, rng)


def resume(room: Classroom, run: int, now: int, rng: Random) -> Outcome:
    """Go on from the step at which a lesson was stopped, under its rules, and on time."""
    may_deal(room)
    if not (lesson := room.lessons.stopped().get(run)):
        raise Refusal("not_stopped", "That lesson is running already, or has been started again since.")
    yield events.LessonResumed(run)
    yield events.StepEntered(lesson.index, now, late_seconds=0)
    if lesson.playing_step:
        yield from _set_rules(room, lesson.playing_step, rng)


def go_to(room: Classroom, index: int, now: int, rng: Random) -> Outcome:
    """Going to the present step does nothing, so two presses for the same move make one."""
    lesson = room.lessons.at_step()
    if not 0 <= index < len(lesson.plan.steps):
        raise Refusal("no_such_step", "The lesson has no such step.")
    if index == lesson.index:
        return
    between_hands(room)
    step = lesson.plan.steps[index]
    yield events.StepEntered(index, now, lesson.late_for(index, now))
    yield from _set_rules(room, step, rng)
    if step.kind == "reshuffle" and index not in lesson.visited:
        yield from Reshuffle().decide(room, rng)


def _set_rules(room: Classroom, step: Step, rng: Random) -> Outcome:
    if step.rules:
        split = {"split": vars(step.split)} if step.split else {}
        yield from ChooseRules.model_validate(vars(step.rules) | split).decide(room, rng)
