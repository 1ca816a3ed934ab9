"""What a request needs to know: the running class, and who is asking."""

from collections.abc import Mapping
from typing import Literal, TypedDict

from flask import current_app, request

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


def is_instructor(host: Host, cookies: Mapping[str, str]) -> bool:
    """Only the cookie counts. Behind a proxy, every visitor has this computer's own address."""
    return host.store.sign_ins.is_signed_in(cookies.get(INSTRUCTOR_COOKIE, ""), host.clock.epoch())


def cookie_options() -> CookieOptions:
    secure = current_host().network.public_url == f"https://{request.host}"
    return {"max_age": BROWSER_SECONDS, "httponly": True, "samesite": "Lax", "secure": secure}
