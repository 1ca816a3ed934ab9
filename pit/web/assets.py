"""Static files, compressed once and then served from memory: a whole hall loads them in the same minute."""

import gzip
from functools import cache

from flask import Blueprint, Response, abort, request

from pit.files.bundled import BrowserBundle, browser_bundle, media_type

assets = Blueprint("assets", __name__)

YEAR_SECONDS = 365 * 24 * 60 * 60


@assets.app_context_processor
def _bundle() -> dict[str, BrowserBundle]:
    return {"bundle": browser_bundle()}


@assets.after_app_request
def _name_the_version(response: Response) -> Response:
    """From this, a page that has no socket learns that Pit has been upgraded since it was loaded."""
    response.headers["Pit-Bundle"] = browser_bundle().version
    return response


@assets.get("/static/<path:name>")
def static_file(name: str) -> Response:
    """An address holds the bundle's version, so what it gives never changes. Other versions are not found."""
    bundle = browser_bundle()
    version, _, name = name.partition("/")
    if version != bundle.version or name not in bundle.files:
        abort(404)
    response = Response(bundle.files[name], mimetype=media_type(name))
    if request.accept_encodings["gzip"] > 0 and not name.endswith(".woff2"):
        response.data, response.content_encoding = _compressed(bundle.files[name]), "gzip"
    response.vary.add("Accept-Encoding")
    response.headers["Cache-Control"] = f"public, max-age={YEAR_SECONDS}, immutable"
    return response


@cache
def _compressed(body: bytes) -> bytes:
    return gzip.compress(body, mtime=0)
