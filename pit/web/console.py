"""The pages and downloads that need the instructor's sign-in."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from pit.classroom.names import read_code
from pit.files.reading.text import FileError
from pit.live.course_limit import OWNER_ONLY
from pit.web.context import (
    INSTRUCTOR_COOKIE,
    access_of,
    cookie_options,
    current_access,
    current_manager,
    reaches,
)
from pit.web.course_console import courses
from pit.web.lesson_editor import lesson_editor
from pit.web.lessons import lessons
from pit.web.pages import qr_svg
from pit.web.roster import roster
from pit.web.rules import rules
from pit.web.transfers import exported

# A QR code can be photographed, so its link does not last.
PHONE_LINK_MINUTES = 2
# What a sign-in that is limited to a course may use, for that course. Any other route is the owner's.
OPEN_TO_A_COURSE = {
    f"console.{endpoint}"
    for endpoint in (
        *("console_page", "export", "phone_link", "roster.report"),
        *("courses.report", "courses.upload", "courses.export"),
        *("rules.catalogue", "rules.preview_draft", "rules.upload", "rules.download"),
        *("lessons.catalogue", "lessons.download", "lessons.guide", "lessons.handout"),
        "lessons.written_answers",
    )
}

console = Blueprint("console", __name__, url_prefix="/console")
for tab in (courses, lessons, lesson_editor, roster, rules):
    console.register_blueprint(tab)


@console.before_request
def require_sign_in() -> ResponseReturnValue | None:
    """It also guards every blueprint that is nested in this one."""
    manager = current_manager()
    if not (access := access_of(manager, request.cookies)):
        return render_template("signed_out.html"), 403
    named = filter(None, ((request.view_args or {}).get("code"), request.args.get("class")))
    may = request.endpoint in OPEN_TO_A_COURSE and all(
        reaches(manager, access, read_code(each)) for each in named
    )
    if access.is_owner or may:
        return None
    if request.endpoint == "console.console_page":
        # The class may have been taken out of the course since its address was bookmarked.
        return redirect(url_for("console.console_page"))
    return {"message": OWNER_ONLY.message}, 403


@console.errorhandler(FileError)
def refuse_upload(error: FileError) -> ResponseReturnValue:
    return {"message": str(error)}, 422


@console.get("")
def console_page() -> ResponseReturnValue:
    return render_template("console.html", code=read_code(request.args.get("class", "")))


@console.get("/classes/<code>/export.<format_name>")
def export(code: str, format_name: str) -> ResponseReturnValue:
    if not current_manager().store.has_class(code):
        abort(404)
    return exported(code, format_name)


@console.post("/phone-link")
def phone_link() -> ResponseReturnValue:
    """A sign-in link at the address that phones use, which `pit link`'s is not."""
    manager = current_manager()
    with manager.store.transaction():
        token = manager.store.sign_ins.new_link(
            manager.clock.epoch(), PHONE_LINK_MINUTES * 60, current_access()
        )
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
