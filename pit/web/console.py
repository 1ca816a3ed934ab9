"""The pages and downloads that need the instructor's sign-in."""

from flask import Blueprint, Response, abort, render_template, request
from flask.typing import ResponseReturnValue

from pit.files.exports import FORMATS, results_of
from pit.web.context import current_host, is_instructor

console = Blueprint("console", __name__, url_prefix="/console")


@console.before_request
def require_sign_in() -> ResponseReturnValue | None:
    """It also guards every blueprint that is nested in this one."""
    if not is_instructor(current_host(), request.cookies):
        return render_template("signed_out.html"), 403
    return None


@console.get("")
def console_page() -> ResponseReturnValue:
    return render_template("console.html")


@console.get("/classes/<code>/export.<format_name>")
def export(code: str, format_name: str) -> ResponseReturnValue:
    store = current_host().store
    if format_name not in FORMATS or not store.has_class(code):
        abort(404)
    room, chosen = store.load(code), FORMATS[format_name]
    results = results_of(room, store.finished_log(room), anonymous="anonymous" in request.args)
    response = Response(chosen.write(results), content_type=chosen.media_type)
    response.headers.set("Content-Disposition", "attachment", filename=f"pit-{room.code}{chosen.suffix}")
    return response
