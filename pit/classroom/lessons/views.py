"""What a lesson looks like: to the room, to one student, and to the instructor, who alone gets the notes."""

from typing import Any

from pit.classroom.lessons.answers import LONGEST_ANSWER
from pit.classroom.lessons.markdown import as_html
from pit.classroom.lessons.plan import ASKING, KINDS, Plan, Step
from pit.classroom.lessons.state import Lesson
from pit.classroom.room import Classroom
from pit.games.game import View


def lesson_view(room: Classroom) -> View:
    """For the projector and the console. It is empty when no lesson is running."""
    return running_view(room.lessons.running) if room.lessons.running else {}


def running_view(lesson: Lesson) -> View:
    step = lesson.step
    return {
        **_shown(lesson),
        "lesson": lesson.plan.title,
        "steps": len(lesson.plan.steps),
        "showing_hand": lesson.showing_hand,
        "hands": step.hands,
        "hands_played": len(lesson.progress.hands),
        "practising": lesson.is_practising,
        "topics": list(step.topics),
        "game": step.game,
        "slide": lesson.slide,
        **_answered(lesson),
        "moves": _moves(lesson),
    }


def question_view(room: Classroom, student: int) -> View | None:
    """The question on a student's phone, with their own answer."""
    if not (lesson := room.lessons.asking) or (room.active_hand and not room.lessons.quick):
        return None
    return {**_shown(lesson), "mine": lesson.progress.answers.get(student), "max_length": LONGEST_ANSWER}


def quick_view(room: Classroom) -> View:
    """For the projector and the console: the quick question that is up, and how each slide's vote went."""
    quick, asked = room.lessons.quick, room.lessons.quick_questions
    return {
        "current": quick and {**_shown(quick), **_answered(quick), "about": quick.about},
        "votes": {
            each.about: list(votes) for each in asked if each.about and (votes := each.progress.tallies)
        },
    }


def notes_view(room: Classroom, now: int) -> View:
    """For the console alone. The class is late by as much as it began the step late, or has overrun it."""
    if not (lesson := room.lessons.running):
        return {"stopped": [] if room.ended else [_stopped(*each) for each in room.lessons.stopped().items()]}
    late = max(lesson.late_seconds, lesson.late_for(lesson.index + 1, now))
    left = max(0, lesson.step.minutes * 60 - max(0, now - lesson.entered_at))
    later = sum(step.minutes for step in lesson.plan.steps[lesson.index + 1 :])
    return {
        "notes": as_html(lesson.step.notes),
        "outline": [
            _heading(lesson.plan, index) | {"visited": index in lesson.visited}
            for index in range(len(lesson.plan.steps))
        ],
        "late_minutes": int(late / 60),
        "ends_at": round((now + left) / 60 + later) * 60,
    }


def plan_view(plan: Plan) -> View:
    """All of a plan, for its preview and its printed guide."""
    return {
        "title": plan.title,
        "level": plan.level,
        "minutes": plan.minutes,
        "summary": plan.summary,
        "goals": list(plan.goals),
        "preparation": as_html(plan.preparation),
        "homework": as_html(plan.homework),
        "steps": [
            _heading(plan, index)
            | {
                "text": as_html(step.text),
                "picture": _picture(step),
                "notes": as_html(step.notes),
                "choices": list(step.choices),
                "answer": step.answer,
                "plays": what_is_played(step),
            }
            for index, step in enumerate(plan.steps)
        ],
    }


def what_is_played(step: Step) -> str:
    if not step.rules:
        return ""
    hands = f"{step.hands} {'practice ' * (step.kind == 'practice')}hand{'s' * (step.hands > 1)}"
    beside = f", beside {step.split.name} at half of the tables" if step.split else ""
    seated = {"leaders": ", for the leaders", "rank": ", seated by rank"}[step.seating] * (
        step.kind == "final"
    )
    return f"{hands} of {step.rules.name}{beside}{seated}"


def _picture(step: Step) -> View | None:
    return {"name": step.picture, "alt": step.alt} if step.picture else None


def _stopped(run: int, lesson: Lesson) -> View:
    return {"run": run, "lesson": lesson.plan.title, "step": lesson.index, "title": lesson.step.title}


def _heading(plan: Plan, index: int) -> dict[str, Any]:
    step = plan.steps[index]
    return {
        "label": KINDS[step.kind].label,
        "title": step.title,
        "minutes": step.minutes,
        "starts_at": plan.starts_at(index),
    }


def _shown(lesson: Lesson) -> View:
    """A poll's tallies and its right answer come when it closes, so that nobody follows the crowd."""
    step, tallies = lesson.step, lesson.progress.tallies
    return {
        "step": lesson.step_number,
        "kind": step.kind,
        "label": KINDS[step.kind].label,
        "title": step.title,
        "text": as_html(step.text),
        "picture": _picture(step),
        "asks": step.kind in ASKING,
        "choices": list(step.choices),
        "result": None if tallies is None else {"tallies": list(tallies), "answer": step.answer},
    }


def _answered(lesson: Lesson) -> View:
    return {"answered": len(lesson.progress.answered), "picked": list(lesson.progress.picked)}


def _moves(lesson: Lesson) -> View:
    """The commands behind Next, Back and Skip. Each names its target, so sending it twice does no harm."""
    step, index, progress = lesson.step, lesson.index, lesson.progress
    last = index == len(lesson.plan.steps) - 1
    onward = {"type": "end_lesson"} if last else {"type": "go_to_step", "step": index + 1}
    back = {"type": "go_to_step", "step": index - 1} if index else None
    label, command = "Finish the lesson" if last else "Next", onward
    if len(progress.hands) < step.hands and step.kind == "final":
        label, command = "Next: deal the final", {"type": "deal", "final": step.seating}
    elif len(progress.hands) < step.hands:
        label, command = "Next: deal", {"type": "deal", "practice": step.kind == "practice"}
    elif step.choices and lesson.takes_answers:
        label, command = "Next: the result", {"type": "set_poll", "step": index, "closed": True}
    elif step.choices:
        back = {"type": "set_poll", "step": index, "closed": False}
    return {"label": label, "next": command, "back": back, "skip": onward}
