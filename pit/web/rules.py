"""What the rules editor reads over HTTP. Nothing here changes anything: saving and choosing are commands."""

from dataclasses import asdict
from typing import Any

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue
from pydantic import BaseModel, ValidationError

from pit.classroom.students import MAX_STUDENTS
from pit.core.text import Unreadable, read_whole
from pit.files.reading.toml import MAX_BYTES
from pit.files.rules.file import read_rules_file, write_rules_file
from pit.files.rules.form import describe_games, read_form
from pit.files.rules.presets import presets
from pit.games.option_kinds import Span
from pit.games.rules import Problem, RulesError
from pit.library.rules import SavedRules
from pit.web.context import console_class, current_manager
from pit.web.rules_preview import preview
from pit.web.transfers import body, toml_download, uploaded

rules = Blueprint("rules", __name__, url_prefix="/rules")

CLASS_SIZE = Span(1, MAX_STUDENTS)


class Draft(BaseModel):
    """The form as it stands. `students` is the class size typed into the preview, if any."""

    values: dict[str, Any]
    students: str = ""


@rules.get("")
def catalogue() -> ResponseReturnValue:
    return {
        "games": describe_games(),
        "presets": [each.flat() for each in presets().values()],
        "saved": [each.flat() for each in SavedRules(current_manager().store).all()],
        "max_upload_bytes": MAX_BYTES,
    }


@rules.post("/preview")
def preview_draft() -> ResponseReturnValue:
    """Problems are an ordinary answer while someone types, so they too come with a 200."""
    try:
        draft = Draft.model_validate_json(body("application/json", MAX_BYTES))
    except ValidationError:
        abort(400)
    problems, students = [], None
    try:
        students = CLASS_SIZE.check(read_whole(draft.students), "That") if draft.students.strip() else None
    except Unreadable as cause:
        problems.append(Problem("students", f"{cause} Use a number {CLASS_SIZE}."))
    try:
        shown = preview(console_class(), read_form(draft.values), students)
    except RulesError as error:
        shown, problems = None, problems + error.problems
    return {"preview": shown, "problems": list(map(asdict, problems))}


@rules.post("/upload")
def upload() -> ResponseReturnValue:
    return read_rules_file(*uploaded(MAX_BYTES)).flat()


@rules.get("/download")
def download() -> ResponseReturnValue:
    try:
        named = read_form(request.args.to_dict())
    except RulesError as error:
        abort(422, str(error))
    return toml_download(write_rules_file(named), named.name)
