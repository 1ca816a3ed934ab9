"""Running a lesson: what each of the instructor's moves brings about. `now` is seconds since 1970."""

from collections import Counter
from random import Random

from pit.classroom.events import Outcome
from pit.classroom.instructor.command import (
    between_hands,
    instructor_deals,
    no_hosted_hand_in_play,
    still_open,
)
from pit.classroom.instructor.hands import Pause, announcement
from pit.classroom.instructor.people import Reshuffle
from pit.classroom.instructor.setup import ChooseRules
from pit.classroom.lessons import events
from pit.classroom.lessons.plan import Plan, Step
from pit.classroom.lessons.state import Lesson
from pit.classroom.room import Classroom
from pit.core.commands import Refusal

MOST_PICKED = 4


def running(room: Classroom) -> Lesson:
    if not room.lessons.running:
        raise Refusal("no_lesson", "No lesson is running.")
    return room.lessons.running


def at_step(room: Classroom, index: int) -> Lesson:
    lesson = running(room)
    if lesson.index != index:
        raise Refusal("stale_step", "The lesson has moved on.")
    return lesson


def at_question(room: Classroom, number: int) -> Lesson:
    """The quick question, or the lesson, whose step with this number is before the room."""
    lesson = room.lessons.quick or (running(room) if number >= 0 else None)
    if not lesson or lesson.step_number != number:
        raise Refusal("stale_step", "The lesson has moved on." if number >= 0 else "That question is over.")
    return lesson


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
    _may_begin(room)
    yield events.LessonStarted(plan)
    yield events.StepEntered(0, now, late_seconds=0)
    if plan.steps[0].kind == "reshuffle":
        yield from Reshuffle().decide(room, rng)
    if first := next((step for step in plan.steps if step.rules), None):
        yield from _set_rules(room, first, rng)


def resume(room: Classroom, run: int, now: int, rng: Random) -> Outcome:
    """Go on from the step at which a lesson was stopped, under its rules, and on time."""
    _may_begin(room)
    if not (lesson := room.lessons.stopped().get(run)):
        raise Refusal("not_stopped", "That lesson is running already, or has been started again since.")
    yield events.LessonResumed(run)
    yield events.StepEntered(lesson.index, now, late_seconds=0)
    if lesson.playing_step:
        yield from _set_rules(room, lesson.playing_step, rng)


def deal_extra(room: Classroom, index: int) -> Outcome:
    yield announcement(room, practice=at_step(room, index).is_practising, extra=True)


def go_to(room: Classroom, index: int, now: int, rng: Random) -> Outcome:
    """Going to the present step does nothing, so two presses for the same move make one."""
    lesson = running(room)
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


def call_on_time(room: Classroom, now: int) -> Outcome:
    yield events.StepEntered(running(room).index, now, late_seconds=0)


def set_poll(lesson: Lesson, *, closed: bool) -> Outcome:
    if not lesson.step.choices:
        raise Refusal("not_a_poll", "This step is not a poll.")
    votes = Counter(lesson.progress.answers.values())
    yield events.PollClosed(tuple(votes[c] for c in lesson.step.choices)) if closed else events.PollReopened()


def pick(lesson: Lesson, text: str, *, shown: bool) -> Outcome:
    """An answer is picked by its words, so its author cannot swap them once the instructor has read them."""
    others = tuple(each for each in lesson.progress.picked if each != text)
    if shown and text not in lesson.progress.answers.values():
        raise Refusal("no_such_answer", "That answer has been changed since you read it.")
    if shown and len(others) >= MOST_PICKED:
        raise Refusal("too_many_picked", f"The projector holds {MOST_PICKED} answers. Take one down first.")
    yield events.AnswersPicked((*others, text) if shown else others)


def _may_begin(room: Classroom) -> None:
    between_hands(room)
    instructor_deals(room)
    no_hosted_hand_in_play(room)


def _set_rules(room: Classroom, step: Step, rng: Random) -> Outcome:
    if step.rules:
        split = {"split": vars(step.split)} if step.split else {}
        yield from ChooseRules.model_validate(vars(step.rules) | split).decide(room, rng)
