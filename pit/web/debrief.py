"""The debrief's slides. Like the projector, they are open to whoever has the class's code."""

from flask import current_app

from pit.live.debriefs import Debriefs


def current_debriefs() -> Debriefs:
    debriefs: Debriefs = current_app.extensions["debriefs"]
    return debriefs
