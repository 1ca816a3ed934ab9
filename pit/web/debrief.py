"""The debrief's slides. Like the projector, they are open to whoever has the class's code."""

import gzip
import json
import zlib
from functools import lru_cache

from flask import Blueprint, abort, render_template, request
from flask.typing import ResponseReturnValue

from pit.analysis.hands import fields_of
from pit.debrief.predictions import with_predictions
from pit.debrief.slides import TOPICS, chosen_slides, slides_from
from pit.games.registry import GAMES
from pit.web.context import current_jobs, current_manager, is_instructor_of, stored_class, stored_code
from pit.web.transfers import gzipped_json

debrief = Blueprint("debrief", __name__, url_prefix="/debrief")

RETRY_MS = 300
# A hall may open the same slides at once.
KEPT = 32

Predictions = tuple[tuple[str, float], ...]


@debrief.get("/<code>")
def page(code: str) -> ResponseReturnValue:
    """`?topics=a,b` chooses slides and their order, and `?game=` leaves out other games' slides."""
    code = stored_code(code)
    may_control = _is_running(code) and is_instructor_of(code)
    return render_template(
        "debrief/slides.html", code=code, topics=_topics(), game=_game(), may_control=may_control
    )


@debrief.get("/<code>/slides.json")
def slides(code: str) -> ResponseReturnValue:
    """202 means that they are being worked out."""
    code, topics, game = stored_code(code), _topics(), _game()
    if not (cached := current_jobs().debriefs.slides(code)):
        return {"retry_ms": RETRY_MS}, 202
    return gzipped_json(_chosen(cached, topics, game, _predictions(code)))


@debrief.get("/<code>/status")
def status(code: str) -> ResponseReturnValue:
    code, debriefs = stored_code(code), current_jobs().debriefs
    cached = debriefs.slides(code)
    return {
        "edition": cached and _edition(cached, _predictions(code)),
        "progress": debriefs.progress(code),
        "running": _is_running(code),
    }


_parsed = lru_cache(KEPT)(slides_from)


@lru_cache(KEPT)
def _chosen(cached: str, topics: tuple[str, ...], game: str, predictions: Predictions) -> bytes:
    """The JSON, gzipped. Null slides could not be worked out."""
    made = _parsed(cached)
    chosen = made and with_predictions(chosen_slides(made, topics, game), dict(predictions))
    plain = json.dumps({"slides": chosen, "of_any_topic": len(made or ())}, default=fields_of).encode()
    return gzip.compress(plain, compresslevel=1)


@lru_cache(KEPT)
def _edition(cached: str, predictions: Predictions) -> str:
    """A mark of the slides' content, so that a change to the class that alters no slide fetches none."""
    return str(zlib.crc32(f"{cached}{predictions}".encode()))


def _predictions(code: str) -> Predictions:
    room = stored_class(code)
    return tuple(room.lessons.predictions().items()) if room else ()


def _is_running(code: str) -> bool:
    return code in current_manager().open_classes


def _topics() -> tuple[str, ...]:
    typed = request.args.get("topics", "").lower().replace(",", " ").split()
    if unknown := [topic for topic in typed if topic not in TOPICS]:
        abort(400, f"The debrief has no topic “{unknown[0][:40]}”. Choose from: {', '.join(TOPICS)}.")
    return tuple(dict.fromkeys(typed))


def _game() -> str:
    if (game := request.args.get("game", "")) and game not in GAMES:
        abort(400, f"Pit has no game “{game[:40]}”. Choose from: {', '.join(GAMES)}.")
    return game
