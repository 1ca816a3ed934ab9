"""The bodies that pages upload, and the files and JSON that they download."""

import gzip
import io
import re

from flask import Response, abort, request, send_file

from pit.files.exports.formats import FORMATS
from pit.files.reading.text import check_size
from pit.jobs.lane import result_of
from pit.web.context import current_jobs, pause


def body(media_type: str, limit: int, name: str) -> bytes:
    """Raises `FileError` past the `limit`. Another site's page cannot send JSON or raw bytes as its type."""
    if request.mimetype != media_type:
        abort(415)
    check_size(data := request.stream.read(limit + 1), name, limit)
    return data


def uploaded(limit: int) -> tuple[bytes, str]:
    """A file's bytes, and its name. Raises `FileError`."""
    file = request.args.get("file", "The file")
    return body("application/octet-stream", limit, file), file


def gzipped_json(packed: bytes) -> Response:
    """It is unpacked only for the rare client that takes no gzip."""
    if request.accept_encodings["gzip"]:
        return Response(packed, mimetype="application/json", headers={"Content-Encoding": "gzip"})
    return Response(gzip.decompress(packed), mimetype="application/json")


def exported(code: str, format_name: str) -> Response:
    """A class's or a course's export, once a child has made it."""
    chosen = FORMATS.get(format_name) or abort(404)
    options = {name: name in request.args for name in ("anonymous", "each_class")}
    file = io.BytesIO(result_of(current_jobs().start_export(code, format_name, **options), pause))
    response = send_file(
        file, chosen.media_type, as_attachment=True, download_name=f"pit-{code}{chosen.suffix}"
    )
    response.headers["Cache-Control"] = "no-store"
    return response


def titled_download(data: bytes, title: str, kind: str) -> Response:
    """A file named after its title. `kind` is its suffix, and the end of its media type."""
    # Letters of any alphabet, with the marks that some are spelt with.
    stem = "-".join(re.findall("[a-z0-9\u00c0-\U0010ffff]+", title.lower())) or "pit"
    return send_file(
        io.BytesIO(data), f"application/{kind}", as_attachment=True, download_name=f"{stem}.{kind}"
    )
