"""The debrief's slides. Like the projector, they are open to whoever has the class's code."""

import json

from flask import Blueprint, abort, current_app, render_template, request
from flask.typing import ResponseReturnValue

from pit.classroom.names import read_code
from pit.debrief.deck import TOPICS, chosen_slides
from pit.debrief.hands import Json
from pit.games.registry import GAMES
from pit.live.debriefs import Debriefs, edition_of
from pit.web.context import current_host

debrief = Blueprint("debrief", __name__, url_prefix="/debrief")


def current_debriefs() -> Debriefs:
    debriefs: Debriefs = current_app.extensions["debriefs"]
    return debriefs


@debrief.get("/<code>")
def slides(code: str) -> ResponseReturnValue:
    """`?topics=a,b` chooses slides and their order, and `?game=` leaves out other games' slides."""
    code, topics = _stored_class(code), _chosen_topics()
    if (game := request.args.get("game")) and game not in GAMES:
        abort(400, f"Pit has no game “{game[:40]}”. Choose from: {', '.join(GAMES)}.")
    body = current_debriefs().deck(code)
    deck: list[Json] | None = json.loads(body or "null")
    chosen = chosen_slides(deck or [], topics, game)
    return render_template(
        "debrief/slides.html", code=code, edition=edition_of(body), deck=deck, slides=chosen
    )


@debrief.get("/<code>/status")
def status(code: str) -> ResponseReturnValue:
    code, debriefs = _stored_class(code), current_debriefs()
    return {"edition": debriefs.edition(code), "progress": debriefs.progress(code)}


def _stored_class(typed: str) -> str:
    if not current_host().store.has_class(code := read_code(typed)):
        abort(404, "There is no class with that code.")
    return code


def _chosen_topics() -> list[str]:
    typed = request.args.get("topics", "").lower().replace(",", " ").split()
    if unknown := [topic for topic in typed if topic not in TOPICS]:
        abort(400, f"The debrief has no topic “{unknown[0][:40]}”. Choose from: {', '.join(TOPICS)}.")
    return list(dict.fromkeys(typed))
