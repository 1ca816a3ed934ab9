"""What the Lessons tab reads, uploads and prints. Running a lesson is done by commands."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue
from markupsafe import Markup

from pit.analysis.wording import count
from pit.classroom.events import StoredVariant
from pit.classroom.lessons.markdown import as_html
from pit.classroom.lessons.plan import Plan
from pit.classroom.lessons.state import Lesson
from pit.classroom.lessons.views import plan_view
from pit.files.lessons.archive import MAX_BYTES, read_archive, write_archive
from pit.files.lessons.handouts import handout_of, handouts_of
from pit.files.lessons.pictures import name_of
from pit.files.reading import toml
from pit.files.reading.text import ZIP, FileError, check_size
from pit.games.game import View
from pit.jobs.plans import read_upload
from pit.library.lessons import PlanLibrary, TitleTaken, remember
from pit.store import StoreError
from pit.web.context import console_class, current_jobs, current_manager, pause, plan_library
from pit.web.transfers import titled_download, uploaded

lessons = Blueprint("lessons", __name__, url_prefix="/lessons")


@lessons.app_template_filter()
def markdown(text: str) -> Markup:
    return Markup(as_html(text))


lessons.add_app_template_filter(count)


@lessons.get("")
def catalogue() -> ResponseReturnValue:
    library = plan_library()
    plans = [{"key": key, "own": library.is_own(key), **view} for key, view in _views(library).items()]
    return {"plans": plans, "max_upload_bytes": MAX_BYTES}


@lessons.post("/upload")
def upload() -> ResponseReturnValue:
    """A plan is too long for a command. With `?ask`, one whose title is taken is not stored."""
    data, file = uploaded(MAX_BYTES)
    pictures: list[bytes] = []
    if data.startswith(ZIP):
        data, pictures = current_jobs().uploads.read_pictures(read_archive, data, file, pause=pause)
    manager, library = current_manager(), plan_library()
    check_size(data, file, toml.MAX_BYTES)
    names = library.pictures.names() | set(map(name_of, pictures))
    plan, text = current_jobs().uploads.read(read_upload, data, file, names, pause=pause)
    try:
        with manager.store.transaction():
            for picture in pictures:
                library.pictures.add(picture, manager.clock.epoch())
            key, replaced = library.save(plan, text, replace="ask" not in request.args)
            library.sweep_pictures(manager.clock.epoch())
    except TitleTaken as taken:
        return {"taken": taken.title}
    except StoreError as error:
        return {"message": str(error)}, 422
    return {"key": key, "replaced": replaced}


@lessons.get("/file")
def download() -> ResponseReturnValue:
    """The plan's file, which is zipped with its pictures if it has any."""
    key, library = request.args.get("plan", ""), plan_library()
    plan = _plan(key)
    if not plan.pictures:
        return titled_download(library.text(key).encode(), plan.title, "toml")
    pictures = {name: library.pictures[name] for name in plan.pictures}
    return titled_download(write_archive(library.text(key), pictures), plan.title, "zip")


@lessons.get("/guide")
def guide() -> ResponseReturnValue:
    """Of `?plan=`, or else of the lesson that is running."""
    plan = _plan(request.args["plan"]) if "plan" in request.args else _running().plan
    stored = _views(plan_library()).get(request.args.get("plan", ""))
    return render_template("lessons/guide.html", plan=stored or plan_view(plan), handouts=handouts_of(plan))


@lessons.get("/handout")
def handout() -> ResponseReturnValue:
    """Of `?plan=`, or else of the lesson that is running. Where that plays nothing, of the rules in force."""
    room = console_class()
    lesson = room.lessons.running
    plan = _plan(request.args["plan"]) if "plan" in request.args else lesson.plan if lesson else None
    handouts = handouts_of(plan) if plan else []
    in_force = handout_of([StoredVariant(room.rules_name, room.rules.stored())])
    return render_template("lessons/handout.html", handouts=handouts or [in_force])


@lessons.get("/answers")
def written_answers() -> ResponseReturnValue:
    """Each different answer once, in the order that they came, and with no names."""
    lesson = console_class().lessons.quick or _running()
    return {"step": lesson.step_number, "answers": list(dict.fromkeys(lesson.progress.answers.values()))}


def _views(library: PlanLibrary) -> dict[str, View]:
    """In the library's order. A plan that is saved while a child reads the others is left for next time."""
    read = current_jobs().stored_plans.read(library.texts().values(), pause)
    for text, (plan, _) in read.items():
        remember(text, plan)
    texts = library.texts()
    return {key: read[texts[key]][1] for key in library.all() if texts[key] in read}


def _plan(key: str) -> Plan:
    try:
        return plan_library().plan(key)
    except FileError as error:
        abort(404, str(error))


def _running() -> Lesson:
    return console_class().lessons.running or abort(404, "No lesson is running.")
