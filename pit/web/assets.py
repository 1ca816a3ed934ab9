"""Static files, compressed once and then served from memory: a whole hall loads them in the same minute."""

import gzip
import hashlib
import os
from functools import lru_cache
from pathlib import Path

from flask import Blueprint, Response, abort, request
from werkzeug.security import safe_join
from werkzeug.wrappers import Response as BaseResponse

from pit.files.bundled import MEDIA_TYPES, STATIC

assets = Blueprint("assets", __name__)


@assets.get("/static/<path:name>")
def static_file(name: str) -> BaseResponse:
    path = Path(safe_join(str(STATIC), name) or "")
    # Unlike `Path.is_file`, this does not raise for a name that is too long.
    if path.suffix not in MEDIA_TYPES or not os.path.isfile(path):  # noqa: PTH113
        abort(404)
    compressed = request.accept_encodings["gzip"] > 0 and path.suffix != ".woff2"
    body, tag = _read(path, path.stat().st_mtime_ns, compressed)
    response = Response(body, mimetype=MEDIA_TYPES[path.suffix])
    if compressed:
        response.content_encoding = "gzip"
    response.vary.add("Accept-Encoding")
    response.cache_control.no_cache = True
    response.set_etag(tag)
    return response.make_conditional(request)


@lru_cache(maxsize=512)
def _read(path: Path, modified_ns: int, compressed: bool) -> tuple[bytes, str]:
    body = gzip.compress(path.read_bytes(), mtime=0) if compressed else path.read_bytes()
    return body, hashlib.sha256(body).hexdigest()[:16]
