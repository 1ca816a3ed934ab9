"""Static files inside a page that has to open with no server."""

import re
from base64 import b64encode
from pathlib import Path

from pit.files.bundled import MEDIA_TYPES, STATIC

# The file that a module imports, or that a style sheet names.
_REFERENCE = re.compile(r'(?:(?<=from ")|(?<=import ")|(?<=url\("))\.\.?/[^"]+')


def embedded(name: str | Path) -> str:
    """The text of a script or a style sheet, with each file that it refers to inside it."""
    path = STATIC / name
    return _REFERENCE.sub(lambda found: data_url(path.parent / found[0]), path.read_text(encoding="utf-8"))


def data_url(name: str | Path) -> str:
    path = (STATIC / name).resolve()
    # Vendored libraries are already whole.
    body = path.read_bytes() if path.parent.parent.name == "vendor" else embedded(path).encode()
    return f"data:{MEDIA_TYPES[path.suffix]};base64,{b64encode(body).decode()}"
