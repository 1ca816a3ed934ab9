"""What a request needs to know: the server's parts, and who is asking."""

from collections.abc import Mapping
from typing import Literal, TypedDict
from urllib.parse import urlsplit
from wsgiref.types import WSGIEnvironment

from flask import abort, current_app, request

from pit.classroom.names import read_code
from pit.live.background.debriefs import Debriefs
from pit.live.background.grading import Grading
from pit.live.background.replays import Replays
from pit.live.door import Door
from pit.live.host import Host
from pit.store.sign_ins import BROWSER_SECONDS

INSTRUCTOR_COOKIE = "pit_instructor"
PLAYER_COOKIE = "pit_player"


class CookieOptions(TypedDict):
    max_age: int
    httponly: bool
    samesite: Literal["Lax"]
    secure: bool


def current_host() -> Host:
    host: Host = current_app.extensions["pit"]
    return host


def current_door() -> Door:
    door: Door = current_app.extensions["door"]
    return door


def current_debriefs() -> Debriefs:
    debriefs: Debriefs = current_app.extensions["debriefs"]
    return debriefs


def current_grading() -> Grading:
    grading: Grading = current_app.extensions["grading"]
    return grading


def current_replays() -> Replays:
    replays: Replays = current_app.extensions["replays"]
    return replays


def stored_code(typed: str) -> str:
    """The code of a stored class, or else a 404."""
    if not current_host().store.has_class(code := read_code(typed)):
        abort(404, "No class here has that code.")
    return code


def address_of(host: Host, environ: WSGIEnvironment) -> str:
    return host.network.visitor(environ.get("REMOTE_ADDR", ""), environ.get("HTTP_X_FORWARDED_FOR", ""))


def own_origin(host: Host, environ: WSGIEnvironment) -> str:
    """Pit's address as the browser has it. Some proxies pass that on as the host, and some put their own."""
    public_url, asked_for = host.network.public_url, environ.get("HTTP_HOST", "")
    if public_url and ("HTTP_X_FORWARDED_FOR" in environ or asked_for == urlsplit(public_url).netloc):
        return public_url
    return f"http://{asked_for}"


def is_own_origin(host: Host, origin: str | None, environ: WSGIEnvironment) -> bool:
    return origin is not None and origin in (own_origin(host, environ), host.network.public_url)


def is_instructor(host: Host, cookies: Mapping[str, str]) -> bool:
    """Only the cookie counts. Behind a proxy, every visitor has this computer's own address."""
    return host.store.sign_ins.is_signed_in(cookies.get(INSTRUCTOR_COOKIE, ""), host.clock.epoch())


def cookie_options() -> CookieOptions:
    secure = own_origin(current_host(), request.environ).startswith("https:")
    return {"max_age": BROWSER_SECONDS, "httponly": True, "samesite": "Lax", "secure": secure}
