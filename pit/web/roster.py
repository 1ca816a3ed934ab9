"""What the Roster tab reads over HTTP. Nothing here changes a class: that takes a command."""

from flask import Blueprint, request
from flask.typing import ResponseReturnValue

from pit.files.reading.sheets import MAX_BYTES
from pit.live.background import grades_report
from pit.store.analyses import ClassGone
from pit.store.sign_ins import new_token
from pit.web.context import current_grading, current_host
from pit.web.transfers import uploaded

roster = Blueprint("roster", __name__, url_prefix="/roster")


@roster.get("")
def report() -> ResponseReturnValue:
    """The open class's grades. Names and IDs come only with `?names`."""
    room = current_host().room
    try:
        grades = current_grading().grades(room)
    except (TimeoutError, ClassGone):
        return {"message": "Pit could not read this class's hands just now. Try again."}, 503
    return {
        "code": room.code,
        "max_upload_bytes": MAX_BYTES,
        **grades_report.summary(room.register, grades),
        "names": grades_report.names(grades) if "names" in request.args else None,
    }


@roster.post("/upload")
def upload() -> ResponseReturnValue:
    """Say what a file holds. It waits under a token for the `use_roster` command."""
    register = current_host().room.register
    read = current_grading().read(*uploaded(MAX_BYTES))
    register.upload = (token := new_token()), read.students
    return {
        "upload": token,
        "columns": list(read.columns.items()),
        "notes": read.notes,
        "students": [vars(person) for person in read.students],
    }
