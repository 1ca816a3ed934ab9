"""The pages and downloads that need the instructor's sign-in."""

import io

from flask import Blueprint, abort, redirect, render_template, request, send_file, url_for
from flask.typing import ResponseReturnValue

from pit.classroom.names import read_code
from pit.files.exports.formats import FORMATS
from pit.files.reading.text import FileError
from pit.jobs.lane import result_of
from pit.web.context import (
    INSTRUCTOR_COOKIE,
    cookie_options,
    current_jobs,
    current_manager,
    is_instructor,
    pause,
)
from pit.web.lessons import lessons
from pit.web.qr import qr_svg
from pit.web.roster import roster
from pit.web.rules import rules

# A QR code can be photographed, so its link does not last.
PHONE_LINK_MINUTES = 2

console = Blueprint("console", __name__, url_prefix="/console")
for tab in (lessons, roster, rules):
    console.register_blueprint(tab)


@console.before_request
def require_sign_in() -> ResponseReturnValue | None:
    """It also guards every blueprint that is nested in this one."""
    if not is_instructor(current_manager(), request.cookies):
        return render_template("signed_out.html"), 403
    return None


@console.errorhandler(FileError)
def refuse_upload(error: FileError) -> ResponseReturnValue:
    return {"message": str(error)}, 422


@console.get("")
def console_page() -> ResponseReturnValue:
    return render_template("console.html", code=read_code(request.args.get("class", "")))


@console.get("/classes/<code>/export.<format_name>")
def export(code: str, format_name: str) -> ResponseReturnValue:
    if format_name not in FORMATS or not current_manager().store.has_class(code):
        abort(404)
    job = current_jobs().exports.start(code, format_name, anonymous="anonymous" in request.args)
    file, chosen = io.BytesIO(result_of(job, pause)), FORMATS[format_name]
    response = send_file(
        file, chosen.media_type, as_attachment=True, download_name=f"pit-{code}{chosen.suffix}"
    )
    response.headers["Cache-Control"] = "no-store"
    return response


@console.post("/phone-link")
def phone_link() -> ResponseReturnValue:
    """A sign-in link at the address that phones use, which `pit link`'s is not."""
    manager = current_manager()
    with manager.store.transaction():
        token = manager.store.sign_ins.new_link(manager.clock.epoch(), PHONE_LINK_MINUTES * 60)
    url = f"{manager.network.phone_url}/sign-in/{token}"
    return {"url": url, "svg": qr_svg(url), "minutes": PHONE_LINK_MINUTES}


@console.post("/sign-out-others")
def sign_out_others() -> ResponseReturnValue:
    """It is a form and not a command, because this browser needs a new cookie."""
    manager = current_manager()
    with manager.store.transaction():
        manager.store.sign_ins.revoke_all()
        token = manager.store.sign_ins.new_browser(manager.clock.epoch())
    response = redirect(url_for(".console_page"), 303)
    response.set_cookie(INSTRUCTOR_COOKIE, token, **cookie_options())
    return response
