"""The page that a request gets when it fails."""

import logging

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue
from werkzeug.exceptions import HTTPException, InternalServerError, ServiceUnavailable, TooManyRequests

from pit.core.commands import Refusal
from pit.store import StoreError

log = logging.getLogger(__name__)
errors = Blueprint("errors", __name__)

RETRY_SECONDS = 3


@errors.app_errorhandler(HTTPException)
def _explain(error: HTTPException) -> tuple[str, int]:
    return render_template("error.html", error=error), error.code or 500


@errors.app_errorhandler(Refusal)
def _ask_to_wait(refusal: Refusal) -> ResponseReturnValue:
    page, status = _explain(TooManyRequests(refusal.message))
    return page, status, {"Retry-After": str(RETRY_SECONDS), "Refresh": str(RETRY_SECONDS)}


@errors.app_errorhandler(Exception)
def _internal_error(error: Exception) -> ResponseReturnValue:
    """Flask's own report would name the path, and a path can be a sign-in link."""
    if isinstance(error, StoreError):
        log.error("%s", error)
        return _explain(
            ServiceUnavailable("Pit cannot use its database. The window that it runs in says why.")
        )
    log.error("A fault in Pit stopped a request for %s.", request.url_rule, exc_info=error)
    return _explain(InternalServerError("A fault in Pit stopped this page. Nothing is lost."))
