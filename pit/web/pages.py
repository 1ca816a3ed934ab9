"""The pages that need no sign-in, and the QR codes that lead to them."""

from functools import lru_cache

import qrcode
from flask import Blueprint, Response, abort, make_response, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from qrcode.image.svg import SvgPathFillImage

from pit.classroom.names import JOIN_CODE_LENGTH, read_code
from pit.files.bundled import browser_bundle
from pit.files.lessons.pictures import MEDIA_TYPE
from pit.library.pictures import PictureLibrary
from pit.live.course_visits import greeting
from pit.store.sign_ins import new_token
from pit.tunnel import proof
from pit.web.assets import YEAR_SECONDS
from pit.web.context import (
    INSTRUCTOR_COOKIE,
    PLAYER_COOKIE,
    access_of,
    cookie_options,
    current_limits,
    current_manager,
    current_visitor,
    player_key,
    when_ready,
)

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
def home() -> ResponseReturnValue:
    if code := read_code(request.args.get("code", "")):
        # Right or wrong, since only the page that it leads to counts guesses.
        return redirect(url_for(".phone", code=code))
    return _code_form(instructor=access_of(current_manager(), request.cookies))


def _code_form(**context: object) -> str:
    """A browser that is in a class may have come here by the Back button, so it is shown the way back."""
    key = player_key()
    rooms = (session.room for session in current_manager().running.values() if not session.room.ended)
    own = [room.code for room in rooms if (student := room.student_with(key)) and student.status == "in"]
    return render_template("home.html", own_class=own[-1] if own else None, **context)


@pages.get("/join/<code>")
def phone(code: str) -> ResponseReturnValue:
    code, manager = read_code(code), current_manager()
    if code in manager.store.courses:
        return redirect(url_for("course.results_page", code=code))
    if not manager.store.has_class(code):
        return _code_form(wrong_code=code[:20], typed=request.referrer is not None), 404
    response = make_response(render_template("phone.html", code=code, known=_greeting(code)))
    if PLAYER_COOKIE not in request.cookies:
        response.set_cookie(PLAYER_COOKIE, new_token(), **cookie_options())
    return response


def _greeting(code: str) -> dict[str, object] | None:
    """What a class's course knows of this browser."""
    manager, key = current_manager(), player_key()
    course = manager.store.courses.course_of(code)
    profile = manager.store.courses.profiles.proved_by(course, key) if course else None
    session = when_ready(lambda: manager.find_in_turns(code)) if profile else None
    return greeting(session.room, profile) if profile and session and not session.room.rehearsal else None


@pages.get("/offline-worker.js")
def offline_worker() -> ResponseReturnValue:
    """A service worker needs an address that stays the same, and is above the pages that it serves."""
    return Response(browser_bundle().files["offline-worker.js"], mimetype="text/javascript")


@pages.get("/join/<code>/qr.svg")
def qr_code(code: str) -> ResponseReturnValue:
    """Any code will do, since a page may ask for that of a class that has just been put away."""
    if len(code) != JOIN_CODE_LENGTH:
        abort(404)
    return Response(join_qr_svg(current_manager().network.join_url(code)), mimetype="image/svg+xml")


@pages.get("/projector/<code>")
def projector(code: str) -> ResponseReturnValue:
    """The code in the address keeps strangers from reading it off this page."""
    return render_template("projector.html", code=read_code(code))


@pages.get("/pictures/<name>")
def picture(name: str) -> ResponseReturnValue:
    """A slide's picture. Its name is its digest, which cannot be guessed and always gives the same."""
    pictures = PictureLibrary(current_manager().store)
    if name not in pictures:
        abort(404)
    headers = {"Cache-Control": f"private, max-age={YEAR_SECONDS}, immutable"}
    return Response(pictures[name], mimetype=MEDIA_TYPE, headers=headers)


@pages.get("/sign-in/<token>")
def sign_in(token: str) -> ResponseReturnValue:
    manager, to_console = current_manager(), redirect(url_for("console.console_page"))
    sign_ins, now = manager.store.sign_ins, manager.clock.epoch()
    link, own = sign_ins.of_link(token, now), access_of(manager, request.cookies)
    is_owner = own is not None and own.is_owner
    # The owner's trying it must not cost them their sign-in. Mail scanners open links, but submit no form.
    if link and not link.is_owner and (is_owner or "ask" in request.args):
        title = manager.store.courses.settings(link.course).title
        return render_template("invitation.html", title=title, is_owner=is_owner)
    # Link checkers look with HEAD, and must not use the link up.
    if request.method != "HEAD" and link:
        with manager.store.transaction():
            if browser_token := sign_ins.redeem(token, now):
                to_console.set_cookie(INSTRUCTOR_COOKIE, browser_token, **cookie_options())
                return to_console
    if own:
        return to_console
    current_limits().note_wrong_link(current_visitor().address)
    return render_template("signed_out.html", link_spent=True), 403


def qr_svg(url: str) -> str:
    """It has a white background of its own, without which it would not scan on a dark page."""
    svg: str = qrcode.make(url, image_factory=SvgPathFillImage).to_string(encoding="unicode")
    return svg


join_qr_svg = lru_cache(maxsize=256)(qr_svg)
"""Drawing one takes as long as a dozen orders. A sign-in link's is not kept."""
