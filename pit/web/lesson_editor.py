"""What the lesson editor asks for: its forms, a draft to start from, a check, a preview and a save.

Mistakes are an ordinary answer while someone types, so they come with a 200.
"""

from itertools import accumulate
from typing import Any

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from pit.classroom.lessons.plan import Missing, Plan
from pit.classroom.lessons.state import Lesson, Progress
from pit.classroom.lessons.views import running_view
from pit.classroom.views import rules_view
from pit.files.lessons import pictures
from pit.files.lessons.draft import draft_of
from pit.files.lessons.file import Mistake, PlanError
from pit.files.lessons.form import describe_forms
from pit.games.game import View
from pit.games.registry import restore_rules
from pit.jobs.plans import Edited, read_editing
from pit.library.lessons import PlanLibrary, TitleTaken
from pit.store import StoreError
from pit.web.context import current_jobs, current_manager, pause, plan_library
from pit.web.transfers import body, uploaded

lesson_editor = Blueprint("lesson_editor", __name__, url_prefix="/lessons/editor")

MAX_DRAFT_BYTES = 2**20


@lesson_editor.errorhandler(StoreError)
def refuse_to_save(error: StoreError) -> ResponseReturnValue:
    return {"message": str(error)}, 422


@lesson_editor.get("")
def forms() -> ResponseReturnValue:
    return {**describe_forms(), "max_picture_bytes": pictures.MAX_BYTES}


@lesson_editor.get("/draft")
def draft() -> ResponseReturnValue:
    """Of `?plan=`. With `?copy`, or of a plan that comes with Pit, it is of a copy with a new title."""
    library, key = plan_library(), request.args.get("plan", "")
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
    edited = _edited()
    plan, mistakes = edited.plan, []
    try:
        _key_for(edited, plan_library())
    except PlanError as error:
        mistakes = error.mistakes
    return {
        "mistakes": list(map(_as_json, mistakes)),
        "starts_at": list(accumulate((step.minutes for step in plan.steps), initial=0)),
        "preview": _preview(plan, edited.step) if 0 <= edited.step < len(plan.steps) else None,
    }


@lesson_editor.post("/save")
def save() -> ResponseReturnValue:
    edited, manager, library = _edited(), current_manager(), plan_library()
    try:
        key = _key_for(edited, library)
        with manager.store.transaction():
            library.put(key, edited.plan, edited.text)
            library.sweep_pictures(manager.clock.epoch())
    except PlanError as error:
        return {"mistakes": list(map(_as_json, error.mistakes))}
    return {"key": key, "mistakes": []}


@lesson_editor.post("/picture")
def add_picture() -> ResponseReturnValue:
    manager, (data, file) = current_manager(), uploaded(pictures.MAX_BYTES)
    picture = manager.jobs.uploads.read_pictures(pictures.read_picture, data, file, pause=pause)
    with manager.store.transaction():
        return {"name": plan_library().pictures.add(picture, manager.clock.epoch())}


@lesson_editor.get("/preview")
def preview_page() -> ResponseReturnValue:
    """The frame in which the projector's own code draws a step."""
    return render_template("lessons/preview.html")


def _edited() -> Edited:
    data = body("application/json", MAX_DRAFT_BYTES, "The plan")
    names = plan_library().pictures.names()
    return current_jobs().uploads.read(read_editing, data, "The plan", names, pause=pause) or abort(400)


def _key_for(edited: Edited, library: PlanLibrary) -> str:
    """Where a save would store it. Raises `PlanError`."""
    if edited.mistakes:
        raise PlanError(edited.mistakes)
    try:
        return library.key_for_edited(edited.plan, edited.key, edited.version)
    except TitleTaken as taken:
        message = f"Another plan is called {taken.title}. Give this one a title of its own."
        if edited.version and library.version(edited.key) not in ("", edited.version):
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
