"""What the Roster tab reads over HTTP. Nothing here changes a class: that takes a command."""

from datetime import date
from typing import Any

from flask import Blueprint, Response, abort, request
from flask.typing import ResponseReturnValue

from pit.files.reading.sheets import MAX_BYTES
from pit.files.rosters.file import Choices, RosterFile, preview_roster
from pit.files.rosters.headings import LABELS
from pit.jobs.lane import JobStopped
from pit.store import ClassGone
from pit.web.context import console_class, current_jobs, current_manager, pause
from pit.web.transfers import uploaded

roster = Blueprint("roster", __name__, url_prefix="/roster")


@roster.get("")
def report() -> ResponseReturnValue:
    """A class's grades. Names and IDs come only with `?names`."""
    room, store = console_class(), current_manager().store
    opened_at = (store.summary_of(room.code) or abort(404)).opened_at
    day, with_names = date.fromtimestamp(opened_at), "names" in request.args
    try:
        text = current_jobs().grader.report(room, day, pause, with_names=with_names)
    except (JobStopped, ClassGone):
        return {"message": "Pit could not read this class's hands just now. Try again."}, 503
    return Response(text, mimetype="application/json")


@roster.post("/upload")
def upload() -> ResponseReturnValue:
    """Say what a file holds. It waits under a token for the `use_roster` command.

    To read it another way the console sends it again, so that the server keeps no column that goes unread.
    """
    return read_upload(console_class().code)[1]


def read_upload(code: str) -> tuple[RosterFile, dict[str, Any]]:
    """The request's roster, which is held for the class or the course with this code, and its preview."""
    jobs = current_jobs()
    read = jobs.uploads.read(preview_roster, *uploaded(MAX_BYTES), _choices(), pause=pause)
    return read, vars(read) | {
        "upload": None if read.problem else jobs.rosters.hold(code, read.students),
        "problem": read.problem and str(read.problem),
        "labels": list(LABELS.items()),
        "columns": [column._asdict() for column in read.columns],
        "students": [vars(person) for person in read.students],
    }


def _choices() -> Choices:
    """`roles` has a role or nothing for each column, between commas."""
    query = request.args
    words = query.get("roles", "").split(",")
    roles = {place: role for place, word in enumerate(words) for role in LABELS if role == word}
    return Choices(
        query.get("sheet", type=int), query.get("header_line", type=int), roles if "roles" in query else None
    )
