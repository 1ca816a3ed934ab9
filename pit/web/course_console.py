"""What the console's Course tab reads and downloads. Changes are commands, apart from a new sign-in link."""

from functools import partial

from flask import Blueprint, Response, request
from flask.typing import ResponseReturnValue

from pit.classroom.instructor.setup import MAX_TITLE_LENGTH
from pit.classroom.names import tidy
from pit.course.enrolment import adds_and_drops
from pit.jobs.lane import POLL_SECONDS, JobStopped
from pit.store.sign_ins import INVITATION_SECONDS
from pit.web.context import current_jobs, current_manager, pause, stored_course, when_ready
from pit.web.roster import read_upload
from pit.web.transfers import exported

courses = Blueprint("courses", __name__, url_prefix="/courses")


@courses.get("/<code>")
def report(code: str) -> ResponseReturnValue:
    """Names and IDs come only with `?names`. With `?has`, a revision that stands is not sent again."""
    asker = object()
    try:
        while not (views := current_jobs().terms.views(stored_course(code), asker)):
            pause(POLL_SECONDS)
    except JobStopped:
        return {"message": "Pit could not read this course's hands just now. Try again."}, 503
    if request.args.get("has") == str(views.revision):
        return {"unchanged": True}
    return Response(
        views.with_names if "names" in request.args else views.summary, mimetype="application/json"
    )


@courses.post("/<code>/upload")
def upload(code: str) -> ResponseReturnValue:
    """Say what a file holds, and whom it would add and drop. It waits for `use_course_roster`."""
    read, preview = read_upload(code := stored_course(code))
    work, count = current_jobs().course_work, partial(adds_and_drops, people=read.students)
    adds, drops = when_ready(lambda: work.result(count, stored_course(code), count, rows=len(read.students)))
    return preview | {"adds": adds, "drops": drops}


@courses.get("/<code>/export.<format_name>")
def export(code: str, format_name: str) -> ResponseReturnValue:
    return exported(stored_course(code), format_name)


@courses.post("/<code>/invitations")
def invite(code: str) -> ResponseReturnValue:
    """It is no command, because the answer to one is stored, and a link must not be."""
    manager, label = current_manager(), tidy(request.args.get("label", ""))[:MAX_TITLE_LENGTH]
    with manager.store.transaction():
        token = manager.store.sign_ins.invite(
            stored_course(code), label or "Assistant", manager.clock.epoch()
        )
    return {
        "url": f"{manager.network.phone_url}/sign-in/{token}?ask",
        "days": INVITATION_SECONDS // (24 * 3600),
    }
