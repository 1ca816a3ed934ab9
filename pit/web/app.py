"""The Flask application."""

import time
from collections.abc import Callable

from flask import Flask, Response, render_template
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException

from pit.files.bundled import TEMPLATES
from pit.live.debriefs import Debriefs
from pit.live.grading import Grading
from pit.live.host import Host
from pit.web import lessons, roster, rules  # noqa: F401 - they nest their routes in the console
from pit.web.assets import assets
from pit.web.console import console
from pit.web.debrief import debrief
from pit.web.pages import pages
from pit.web.recap import recap
from pit.web.replay import replay

# Safari 15 does not count WebSockets as 'self'. Charts and bars carry their own inline styles.
CONTENT_SECURITY_POLICY = (
    "default-src 'self'; connect-src 'self' ws: wss:; style-src 'self' 'unsafe-inline'; "
    "base-uri 'none'; form-action 'self'; frame-ancestors 'self'"
)


def create_app(host: Host, pause: Callable[[float], object] = time.sleep) -> Flask:
    """`pause` is the server's way to sleep, which lets its other tasks run."""
    app = Flask("pit", template_folder=TEMPLATES, static_folder=None)
    app.extensions["pit"] = host
    app.extensions["debriefs"] = Debriefs(host.store.folder, host.clock, pause)
    app.extensions["grading"] = Grading(host.store.folder, host.clock, pause)
    for blueprint in (assets, pages, console, debrief, recap, replay):
        app.register_blueprint(blueprint)
    app.after_request(_protect)
    app.register_error_handler(HTTPException, _explain)
    return app


def _protect(response: Response) -> Response:
    response.headers.setdefault("Content-Security-Policy", CONTENT_SECURITY_POLICY)
    response.headers.setdefault("Cache-Control", "no-store")
    response.headers["X-Content-Type-Options"] = "nosniff"
    response.headers["Referrer-Policy"] = "same-origin"
    return response


def _explain(error: HTTPException) -> ResponseReturnValue:
    return render_template("error.html", error=error), error.code or 500
