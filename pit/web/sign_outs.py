"""Taking sign-ins back. It is a form and not a command, because this browser needs a new cookie."""

from flask import redirect, url_for
from flask.typing import ResponseReturnValue

from pit.web.console import console
from pit.web.context import INSTRUCTOR_COOKIE, cookie_options, current_host


@console.post("/sign-out-others")
def sign_out_others() -> ResponseReturnValue:
    host = current_host()
    with host.store.transaction():
        host.store.sign_ins.revoke_all()
        token = host.store.sign_ins.new_browser(host.clock.epoch())
    response = redirect(url_for(".console_page"), 303)
    response.set_cookie(INSTRUCTOR_COOKIE, token, **cookie_options())
    return response
