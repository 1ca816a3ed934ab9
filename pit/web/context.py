"""What a request needs to know: the server's parts, and who is asking."""

from collections.abc import Mapping
from typing import Literal, TypedDict
from wsgiref.types import WSGIEnvironment

from flask import abort, current_app, request

from pit.classroom.names import read_code
from pit.classroom.room import Classroom
from pit.jobs.runner import Jobs
from pit.live.access_limits import AccessLimits
from pit.live.manager import ClassManager
from pit.network.addresses import Visitor
from pit.store.sign_ins import BROWSER_SECONDS

INSTRUCTOR_COOKIE = "pit_instructor"
PLAYER_COOKIE = "pit_player"


class CookieOptions(TypedDict):
    max_age: int
    httponly: bool
    samesite: Literal["Lax"]
    secure: bool


def current_manager() -> ClassManager:
    manager: ClassManager = current_app.extensions["pit"]
    return manager


def current_limits() -> AccessLimits:
    limits: AccessLimits = current_app.extensions["limits"]
    return limits


def current_jobs() -> Jobs:
    return current_manager().jobs


def console_class() -> Classroom:
    """The class of the console that is asking: the one in `?class=`, or else the default one."""
    code = read_code(request.args.get("class", "")) or current_manager().default.code
    return stored_class(code) or abort(404, "That class has been deleted.")


def stored_class(code: str) -> Classroom | None:
    """A class to read from. One that is not running comes without its tables."""
    session = current_manager().running.get(code)
    return session.room if session else current_jobs().debriefs.stored_class(code)


def pause(seconds: float) -> None:
    """Sleep, and let the server's other tasks run."""
    current_app.extensions["pause"](seconds)


def stored_code(typed: str) -> str:
    """The code of a stored class, or else a 404."""
    if not current_manager().store.has_class(code := read_code(typed)):
        abort(404, "No class here has that code.")
    return code


def current_visitor() -> Visitor:
    return current_manager().network.visitor(request.environ)


def is_own_origin(manager: ClassManager, origin: str | None, environ: WSGIEnvironment) -> bool:
    return origin is not None and origin in (
        manager.network.visitor(environ).origin,
        manager.network.public_url,
    )


def is_instructor(manager: ClassManager, cookies: Mapping[str, str]) -> bool:
    """Only the cookie counts. Behind a proxy, every visitor has this computer's own address."""
    return manager.store.sign_ins.is_signed_in(cookies.get(INSTRUCTOR_COOKIE, ""), manager.clock.epoch())


def cookie_options() -> CookieOptions:
    secure = current_visitor().origin.startswith("https:")
    return {"max_age": BROWSER_SECONDS, "httponly": True, "samesite": "Lax", "secure": secure}
