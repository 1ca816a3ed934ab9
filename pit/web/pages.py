"""The pages that need no sign-in."""

from flask import Blueprint, Response, abort, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue

from pit.classroom.names import JOIN_CODE_LENGTH, read_code
from pit.files.browser_bundle import browser_bundle
from pit.store.sign_ins import new_token
from pit.tunnel import proof
from pit.web.context import (
    INSTRUCTOR_COOKIE,
    PLAYER_COOKIE,
    cookie_options,
    current_limits,
    current_manager,
    current_visitor,
    is_instructor,
)
from pit.web.qr import qr_svg

pages = Blueprint("pages", __name__)


@pages.get("/healthz")
def health() -> ResponseReturnValue:
    return Response("ok\n", mimetype="text/plain")


@pages.get(f"{proof.PATH}/<challenge>")
def tunnel_proof(challenge: str) -> ResponseReturnValue:
    if not (tunnel := current_manager().network.tunnel):
        abort(404)
    return tunnel.prover.answer(challenge, request.headers.get("X-Forwarded-For", ""))


@pages.get("/")
def front_door() -> ResponseReturnValue:
    if code := read_code(request.args.get("code", "")):
        return redirect(url_for(".phone", code=code))
    return render_template("front_door.html", instructor=is_instructor(current_manager(), request.cookies))


@pages.get("/join/<code>")
def phone(code: str) -> ResponseReturnValue:
    code, manager = read_code(code), current_manager()
    if not manager.store.has_class(code):
        return render_template("front_door.html", wrong_code=code[:20]), 404
    response = make_response(render_template("phone.html", code=code))
    if PLAYER_COOKIE not in request.cookies:
        response.set_cookie(PLAYER_COOKIE, new_token(), **cookie_options())
    return response


@pages.get("/offline-worker.js")
def offline_worker() -> ResponseReturnValue:
    """A service worker needs an address that stays the same, and is above the pages that it serves."""
    return Response(browser_bundle().files["offline-worker.js"], mimetype="text/javascript")


@pages.get("/join/<code>/qr.svg")
def qr_code(code: str) -> ResponseReturnValue:
    """Any code will do, since a page may ask for that of a class that has just been put away."""
    if len(code) != JOIN_CODE_LENGTH:
        abort(404)
    return Response(qr_svg(current_manager().network.join_url(code)), mimetype="image/svg+xml")


@pages.get("/projector/<code>")
def projector(code: str) -> ResponseReturnValue:
    """The code in the address keeps strangers from reading it off this page."""
    return render_template("projector.html", code=read_code(code))


@pages.get("/sign-in/<token>")
def sign_in(token: str) -> ResponseReturnValue:
    manager, to_console = current_manager(), redirect(url_for("console.console_page"))
    sign_ins, now = manager.store.sign_ins, manager.clock.epoch()
    # Link checkers look with HEAD, and must not use the link up.
    if request.method != "HEAD" and sign_ins.is_link(token, now):
        with manager.store.transaction():
            if browser_token := sign_ins.redeem(token, now):
                to_console.set_cookie(INSTRUCTOR_COOKIE, browser_token, **cookie_options())
                return to_console
    if is_instructor(manager, request.cookies):
        return to_console
    current_limits().note_wrong_link(current_visitor().address)
    return render_template("signed_out.html", link_spent=True), 403
