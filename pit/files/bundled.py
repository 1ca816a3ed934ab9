"""The templates, lesson plans and browsers' files that come with Pit."""

import hashlib
from base64 import b64encode
from collections.abc import Mapping
from functools import cache
from pathlib import Path, PurePath

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries them inside the package, and a checkout beside it.
_ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent

TEMPLATES = _ROOT / "templates"
STATIC = _ROOT / "static"
LESSON_PLANS = _ROOT / "lesson_plans"

# Not from `mimetypes`, which on Windows takes whatever other programs have left in the registry.
MEDIA_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml", ".woff2": "font/woff2"}


class BrowserBundle:
    """The scripts, style sheets and font that browsers load, as `npm run bundle` built them."""

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.files = files
        # One hash for all of the files, so that they can name each other by relative addresses.
        self.version = hashlib.sha256(b"".join(files[name] for name in sorted(files))).hexdigest()[:12]

    def url(self, name: str) -> str:
        return f"/static/{self.version}/{name}"

    def text(self, name: str) -> str:
        return self.files[name].decode()

    def data_url(self, name: str) -> str:
        return f"data:{media_type(name)};base64,{b64encode(self.files[name]).decode()}"


def media_type(name: str) -> str:
    return MEDIA_TYPES[PurePath(name).suffix]


@cache
def browser_bundle() -> BrowserBundle:
    """Read once, so that a Pit that is upgraded while it runs keeps serving the code that matches it."""
    paths = [path for path in (STATIC / "dist").iterdir() if path.suffix in MEDIA_TYPES]
    return BrowserBundle({path.name: path.read_bytes() for path in paths})
