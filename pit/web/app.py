"""The Flask application."""

import time

from flask import Flask

from pit.files.bundled import TEMPLATES
from pit.jobs.lane import Pause
from pit.live.access_limits import AccessLimits
from pit.live.manager import ClassManager
from pit.web.assets import assets
from pit.web.console import console
from pit.web.course import course
from pit.web.debrief import debrief
from pit.web.errors import errors
from pit.web.guards import guards
from pit.web.pages import pages
from pit.web.recap import recap
from pit.web.replay import replay


def create_app(manager: ClassManager, pause: Pause = time.sleep) -> Flask:
    app = Flask("pit", template_folder=TEMPLATES, static_folder=None)
    # People type these addresses, and some end them with a slash.
    app.url_map.strict_slashes = False
    app.extensions["pit"] = manager
    app.extensions["limits"] = AccessLimits(manager)
    app.extensions["pause"] = pause
    for blueprint in (guards, errors, assets, pages, console, course, debrief, recap, replay):
        app.register_blueprint(blueprint)
    return app
