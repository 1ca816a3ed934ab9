"""What the lesson editor asks for: its forms, a draft to start from, a check, a preview and a save.

Mistakes are an ordinary answer while someone types, so they come with a 200.
"""

from itertools import accumulate
from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from pydantic import BaseModel, ValidationError

from pit.classroom.lessons.plan import Missing, Plan
from pit.classroom.lessons.state import Lesson, Progress
from pit.classroom.lessons.views import running_view
from pit.classroom.views import rules_view
from pit.files.lessons import pictures
from pit.files.lessons.draft import Draft, draft_of, read_draft, readable_part
from pit.files.lessons.file import Mistake, PlanError
from pit.files.lessons.form import describe_forms
from pit.files.reading.text import check_size
from pit.games.game import View
from pit.games.registry import restore_rules
from pit.library.lessons import PlanLibrary, TitleTaken
from pit.store import StoreError
from pit.web.context import current_jobs, current_manager, pause
from pit.web.transfers import body, uploaded

lesson_editor = Blueprint("lesson_editor", __name__, url_prefix="/lessons/editor")

MAX_DRAFT_BYTES = 2**20


class Editing(BaseModel):
    """A draft, the `version` of the plan that it is to replace, if any, and the `step` to preview."""

    plan: Draft
    key: str = ""
    version: str = ""
    step: int = 0


@lesson_editor.errorhandler(StoreError)
def refuse_to_save(error: StoreError) -> ResponseReturnValue:
    return {"message": str(error)}, 422


@lesson_editor.get("")
def forms() -> ResponseReturnValue:
    return {**describe_forms(), "max_picture_bytes": pictures.MAX_BYTES}


@lesson_editor.get("/draft")
def draft() -> ResponseReturnValue:
    """Of `?plan=`. With `?copy`, or of a plan that comes with Pit, it is of a copy with a new title."""
    library, key = _library(), request.args.get("plan", "")
    plan = library.plan(key)
    if "copy" in request.args or not library.is_own(key):
        return {
            "key": "",
            "version": "",
            "plan": draft_of(plan) | {"title": library.title_for_copy(plan.title)},
        }
    return {"key": key, "version": library.version(key), "plan": draft_of(plan)}


@lesson_editor.post("/check")
def check() -> ResponseReturnValue:
    editing, library = _editing(), _library()
    try:
        plan, _ = _plan_and_key(editing, library)
        mistakes = []
    except PlanError as error:
        plan, mistakes = readable_part(editing.plan, library.pictures), error.mistakes
    return {
        "mistakes": list(map(_as_json, mistakes)),
        "starts_at": list(accumulate((step.minutes for step in plan.steps), initial=0)),
        "preview": _preview(plan, editing.step) if 0 <= editing.step < len(plan.steps) else None,
    }


@lesson_editor.post("/save")
def save() -> ResponseReturnValue:
    editing, manager, library = _editing(), current_manager(), _library()
    try:
        plan, key = _plan_and_key(editing, library)
        with manager.store.transaction():
            library.put(key, plan)
            library.sweep_pictures(manager.clock.epoch())
    except PlanError as error:
        return {"mistakes": list(map(_as_json, error.mistakes))}
    return {"key": key, "mistakes": []}


@lesson_editor.post("/picture")
def add_picture() -> ResponseReturnValue:
    picture, manager = current_jobs().pictures.read(*uploaded(pictures.MAX_BYTES), pause), current_manager()
    with manager.store.transaction():
        return {"name": _library().pictures.add(picture, manager.clock.epoch())}


@lesson_editor.get("/preview")
def preview_page() -> ResponseReturnValue:
    """The frame in which the projector's own code draws a step."""
    return render_template("lessons/preview.html")


def _library() -> PlanLibrary:
    return PlanLibrary(current_manager().store)


def _editing() -> Editing:
    data = body("application/json", MAX_DRAFT_BYTES)
    check_size(data, "The plan", MAX_DRAFT_BYTES)
    try:
        return Editing.model_validate_json(data)
    except ValidationError:
        abort(400)


def _plan_and_key(editing: Editing, library: PlanLibrary) -> tuple[Plan, str]:
    """What a save would store, and where. Raises `PlanError`."""
    plan = read_draft(editing.plan, library.pictures)
    try:
        return plan, library.key_for_edited(plan, editing.key, editing.version)
    except TitleTaken as taken:
        message = f"Another plan is called {taken.title}. Give this one a title of its own."
        if editing.version and library.version(editing.key) not in ("", editing.version):
            message = "This plan has changed since you opened it. Give yours another title, to keep both."
        raise PlanError([Mistake(None, "title", message)]) from None


def _preview(plan: Plan, index: int) -> View:
    """The lesson as a class would have it on reaching a step, and the rules that would be in force."""
    lesson = Lesson(plan, index, visited={index: Progress()})
    playing = lesson.step if lesson.step.rules else lesson.playing_step
    variants = {"rules": playing.rules, "split": playing.split} if playing else {}
    return {
        "lesson": running_view(lesson),
        "class": {
            key: variant and rules_view(restore_rules(variant.rules), variant.name)
            for key, variant in variants.items()
        },
    }


def _as_json(mistake: Mistake) -> dict[str, Any]:
    step, key, message, option, cause = mistake
    is_blank = isinstance(cause, Missing)
    return {"step": step, "key": key, "message": message, "option": option, "is_blank": is_blank}
