"""The pages and downloads that need the instructor's sign-in."""

from flask import Blueprint, abort, render_template, request, send_file
from flask.typing import ResponseReturnValue

from pit.files.exports import FORMATS
from pit.live.debriefs import ExportFailed
from pit.web.context import current_host, is_instructor
from pit.web.debrief import current_debriefs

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
    if format_name not in FORMATS or not current_host().store.has_class(code):
        abort(404)
    try:
        file = current_debriefs().export(code, format_name, anonymous="anonymous" in request.args)
    except ExportFailed:
        abort(500, "Pit could not write this file. The window that it runs in says why. Nothing is lost.")
    chosen = FORMATS[format_name]
    response = send_file(
        file, chosen.media_type, as_attachment=True, download_name=f"pit-{code}{chosen.suffix}"
    )
    response.headers["Cache-Control"] = "no-store"
    return response
