"""What every request passes on its way in, and every response on its way out."""

import base64
import hashlib
import re

from flask import Blueprint, Response, abort, request

from pit.classroom.names import read_code
from pit.files.bundled import browser_bundle
from pit.web.context import (
    current_limits,
    current_manager,
    current_visitor,
    is_instructor_of,
    is_own_origin,
    player_key,
)

guards = Blueprint("guards", __name__)

# The one script that is written into the page, since it has to run when no other has arrived.
_RECOVERY_HASH = base64.b64encode(hashlib.sha256(browser_bundle().files["recover.js"]).digest()).decode()
_PLAIN_ORIGIN = re.compile(r"https?://[\w.-]+(:\d+)?", re.ASCII)


@guards.before_app_request
def _refuse_other_sites() -> None:
    """SameSite cookies are not enough: another port or subdomain counts as the same site."""
    changing = request.method not in ("GET", "HEAD", "OPTIONS")
    if changing and request.origin and not is_own_origin(current_manager(), request.origin, request.environ):
        abort(403, "That request came from another site.")


@guards.before_app_request
def _limit_guesses() -> None:
    if (code := (request.view_args or {}).get("code")) is not None:
        current_limits().check_code(
            current_visitor().address,
            read_code(code),
            key=player_key(),
            instructor=is_instructor_of(read_code(code)),
        )


@guards.after_app_request
def _protect(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", _policy())
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    return response


def _policy() -> str:
    """Safari 15 does not count WebSockets as 'self'. Charts carry inline styles, and are saved as data."""
    origin = current_visitor().origin
    socket = origin.replace("http", " ws", 1) if _PLAIN_ORIGIN.fullmatch(origin) else ""
    return (
        f"default-src 'self'; script-src 'self' 'sha256-{_RECOVERY_HASH}'; connect-src 'self'{socket}; "
        "img-src 'self' data:; style-src 'self' 'unsafe-inline'; object-src 'none'; base-uri 'none'; "
        "form-action 'self'; frame-ancestors 'self'"
    )
