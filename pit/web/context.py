"""What a request needs to know: the server's parts, and who is asking."""

from collections.abc import Callable, Mapping
from typing import Literal, TypedDict, TypeVar
from wsgiref.types import WSGIEnvironment

from flask import abort, current_app, request

from pit.classroom.names import read_code
from pit.classroom.room import Classroom
from pit.core.commands import NotReady
from pit.jobs.runner import Jobs
from pit.library.lessons import PlanLibrary
from pit.live.access_limits import AccessLimits
from pit.live.manager import ClassManager
from pit.network.addresses import Visitor
from pit.store import ClassGone
from pit.store.sign_ins import BROWSER_SECONDS, Access, key_of

INSTRUCTOR_COOKIE = "pit_instructor"
PLAYER_COOKIE = "pit_player"
RETRY_SECONDS = 0.005

T = TypeVar("T")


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


def plan_library() -> PlanLibrary:
    return PlanLibrary(current_manager().store)


def console_class() -> Classroom:
    """The class of the console that is asking: the one in `?class=`, or else its default one."""
    manager, access = current_manager(), current_access()
    default = manager.default if access.is_owner else manager.class_for(access.course)
    code = read_code(request.args.get("class", "")) or (default.code if default else "")
    return stored_class(code) or abort(404, "That class has been deleted.")


def stored_class(code: str) -> Classroom | None:
    """A class to read from. One that is not running comes without its tables."""
    try:
        return when_ready(lambda: current_manager().room_in_turns(code))
    except ClassGone:
        return None


def when_ready(ask: Callable[[], T]) -> T:
    """What `ask` gives, once it has stopped raising `NotReady`."""
    while True:
        try:
            return ask()
        except NotReady:
            pause(RETRY_SECONDS)


def pause(seconds: float) -> None:
    """Sleep, and let the server's other tasks run."""
    current_app.extensions["pause"](seconds)


def stored_code(typed: str) -> str:
    """The code of a stored class, or else a 404."""
    if not current_manager().store.has_class(code := read_code(typed)):
        abort(404, "No class here has that code.")
    return code


def stored_course(typed: str) -> str:
    """The code of a stored course, or else a 404."""
    if (code := read_code(typed)) not in current_manager().store.courses:
        abort(404, "No course here has that code.")
    return code


def current_visitor() -> Visitor:
    return current_manager().network.visitor(request.environ)


def player_key() -> str:
    """The key of this browser's token, by which classes and courses know a student."""
    return key_of(request.cookies.get(PLAYER_COOKIE, ""))


def is_own_origin(manager: ClassManager, origin: str | None, environ: WSGIEnvironment) -> bool:
    return origin is not None and origin in (
        manager.network.visitor(environ).origin,
        manager.network.public_url,
    )


def access_of(manager: ClassManager, cookies: Mapping[str, str]) -> Access | None:
    """Only the cookie counts. Behind a proxy, every visitor has this computer's own address."""
    return manager.store.sign_ins.of_browser(cookies.get(INSTRUCTOR_COOKIE, ""), manager.clock.epoch())


def current_access() -> Access:
    return access_of(current_manager(), request.cookies) or abort(403)


def reaches(manager: ClassManager, access: Access | None, code: str) -> bool:
    """Whether a sign-in is good for the class, or the course, that has this code."""
    return access is not None and access.course in ("", code, manager.store.courses.course_of(code))


def is_instructor_of(code: str) -> bool:
    return reaches(current_manager(), access_of(current_manager(), request.cookies), code)


def cookie_options() -> CookieOptions:
    secure = current_visitor().origin.startswith("https:")
    return {"max_age": BROWSER_SECONDS, "httponly": True, "samesite": "Lax", "secure": secure}
