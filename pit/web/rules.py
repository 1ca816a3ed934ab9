"""What the rules editor reads over HTTP. Nothing here changes anything: saving and choosing are commands."""

from dataclasses import asdict

from flask import Blueprint, abort, request
from flask.typing import ResponseReturnValue

from pit.files.reading.toml import MAX_BYTES
from pit.files.rules.file import read_rules_file, write_rules_file
from pit.files.rules.form import describe_games, read_form, read_rules_draft
from pit.files.rules.presets import presets
from pit.games.rules import RulesError
from pit.library.rules import SavedRules
from pit.web.context import console_class, current_jobs, current_manager, pause
from pit.web.rules_preview import preview
from pit.web.transfers import body, titled_download, uploaded

rules = Blueprint("rules", __name__, url_prefix="/rules")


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
    data = body("application/json", MAX_BYTES, "The form")
    read = current_jobs().uploads.read(read_rules_draft, data, "The form", pause=pause)
    named, students, problems = read or abort(400)
    shown = named and preview(console_class(), named, students)
    return {"preview": shown, "problems": list(map(asdict, problems))}


@rules.post("/upload")
def upload() -> ResponseReturnValue:
    return current_jobs().uploads.read(read_rules_file, *uploaded(MAX_BYTES), pause=pause).flat()


@rules.get("/download")
def download() -> ResponseReturnValue:
    try:
        named = read_form(request.args.to_dict())
    except RulesError as error:
        abort(422, str(error))
    return titled_download(write_rules_file(named).encode(), named.name, "toml")
