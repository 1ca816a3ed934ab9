"""The debrief's slides. Like the projector, they are open to whoever has the class's code."""

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from pit.debrief.slides import TOPICS, chosen_slides, slides_from
from pit.games.registry import GAMES
from pit.jobs.debriefs import version_of
from pit.web.context import current_jobs, current_manager, stored_code

debrief = Blueprint("debrief", __name__, url_prefix="/debrief")


@debrief.get("/<code>")
def slides(code: str) -> ResponseReturnValue:
    """`?topics=a,b` chooses slides and their order, and `?game=` leaves out other games' slides."""
    code, topics = stored_code(code), _chosen_topics()
    if (game := request.args.get("game")) and game not in GAMES:
        abort(400, f"Pit has no game “{game[:40]}”. Choose from: {', '.join(GAMES)}.")
    body = current_jobs().debriefs.slides(code)
    made = slides_from(body) if body else None
    return render_template(
        "debrief/slides.html",
        code=code,
        edition=version_of(body),
        all_slides=made,
        slides=chosen_slides(made or [], topics, game),
        running=_is_running(code),
    )


@debrief.get("/<code>/status")
def status(code: str) -> ResponseReturnValue:
    code, debriefs = stored_code(code), current_jobs().debriefs
    return {
        "edition": version_of(debriefs.slides(code)),
        "progress": debriefs.progress(code),
        "running": _is_running(code),
    }


def _is_running(code: str) -> bool:
    return code in current_manager().open_classes


def _chosen_topics() -> list[str]:
    typed = request.args.get("topics", "").lower().replace(",", " ").split()
    if unknown := [topic for topic in typed if topic not in TOPICS]:
        abort(400, f"The debrief has no topic “{unknown[0][:40]}”. Choose from: {', '.join(TOPICS)}.")
    return list(dict.fromkeys(typed))
