"""The files that the console's tabs upload, and the TOML files that they download."""

import io
import re

from flask import Response, abort, request, send_file


def body(media_type: str, limit: int) -> bytes:
    """Up to a byte more than `limit`. Another site's page cannot send JSON or raw bytes as its media type."""
    if request.mimetype != media_type:
        abort(415)
    return request.stream.read(limit + 1)


def uploaded(limit: int) -> tuple[bytes, str]:
    """A file's bytes, and its name."""
    return body("application/octet-stream", limit), request.args.get("file", "The file")


def toml_download(text: str, title: str) -> Response:
    # Letters of any alphabet, with the marks that some are spelt with.
    stem = "-".join(re.findall("[a-z0-9\u00c0-\U0010ffff]+", title.lower())) or "pit"
    return send_file(
        io.BytesIO(text.encode()), "application/toml", as_attachment=True, download_name=f"{stem}.toml"
    )
