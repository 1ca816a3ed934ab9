"""The replay of finished hands. Like the projector, it is open to whoever has the class's code."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from pit.jobs.replays import NothingToReplay
from pit.web.context import current_jobs, is_instructor_of, stored_class, stored_code
from pit.web.transfers import gzipped_json

replay = Blueprint("replay", __name__, url_prefix="/replay")

MOST_DIGITS = 6
RETRY_MS = 700


@replay.get("/<code>")
def page(code: str) -> ResponseReturnValue:
    return render_template("replay.html", code=stored_code(code))


@replay.get("/<code>/film.json")
def steps(code: str) -> ResponseReturnValue:
    """202 means that it is being made. With `?story`, it is that seat's trades in a summed-up replay."""
    urgent = is_instructor_of(code)
    if not (room := stored_class(code)):
        return {"message": "No class here has that code."}, 404
    try:
        hand, table, or_first = _number("hand"), _number("table"), "or_first" in request.args
        seat = _number("story")
        made = current_jobs().replays.get(room, hand, table, or_first=or_first, urgent=urgent)
    except NothingToReplay as nothing:
        return {"message": str(nothing)}, 404
    if made is None:
        return {"retry_ms": RETRY_MS}, 202
    if seat is not None and seat >= len(made.stories):
        return {"message": f"This replay has no story for seat {seat}."}, 404
    return gzipped_json(made.replay if seat is None else made.stories[seat])


def _number(name: str) -> int | None:
    if not (given := request.args.get(name)):
        return None
    if not given.isdecimal() or len(given) > MOST_DIGITS:
        raise NothingToReplay(f"The {name} in this address should be a number, such as 1.")
    return int(given)
