"""A student's own result and analysis, in any stored class.

Their cookie says whose, so there is no way to name anybody else's.
"""

from flask import Blueprint
from flask.typing import ResponseReturnValue

from pit.classroom.views import summary_view
from pit.live.server_views import course_of_class
from pit.web.context import current_jobs, current_manager, player_key, stored_class

recap = Blueprint("recap", __name__, url_prefix="/recap")

# However large the class, its waiting phones ask about 200 times a second at most.
RETRY_MS_PER_STUDENT = 5
QUICKEST_RETRY_MS = 600


@recap.get("/<code>/summary")
def own_summary(code: str) -> ResponseReturnValue:
    """What a phone shows of a class that is not open, of which its socket says nothing."""
    room = stored_class(code)
    if not room:
        return {"status": "deleted"}
    return {**summary_view(room, player_key()), "course": course_of_class(current_manager().services, room)}


@recap.get("/<code>")
@recap.get("/<code>/<int:hand>")
def own_recap(code: str, hand: int | None = None) -> ResponseReturnValue:
    """One finished hand, or all of them. 202 means that the analysis is still under way."""
    room = stored_class(code)
    student = room.student_with(player_key()) if room else None
    if not room or not student:
        return {"message": "This browser is not in that class, or the class has been deleted."}, 403
    if hand is not None and hand not in room.finished_hands:
        return {"message": f"Hand {hand} has not been played to its end."}, 404
    debriefs = current_jobs().debriefs
    found = debriefs.recap(room, student.id, hand)
    if found is None and debriefs.has_failed(code):
        return {"message": "A fault in Pit stopped this analysis. Your bank is not affected."}, 500
    if found is None:
        return {"retry_ms": max(QUICKEST_RETRY_MS, len(room.students) * RETRY_MS_PER_STUDENT)}, 202
    return dict(found)
