"""A slide's picture, from the file that a person has to the small, plain WebP that Pit keeps."""

import hashlib
import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager

from PIL import Image, ImageOps, UnidentifiedImageError

from pit.files.reading.text import FileError, check_size

MAX_BYTES = 20 * 2**20
MOST_MEGAPIXELS = 64
MOST_KEPT_BYTES = 500 * 2**10
PROJECTOR = (1920, 1080)
MEDIA_TYPE = "image/webp"

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
_QUALITY = 88
_SAVE_AS = "Save it as a JPEG or a PNG, or take a screenshot of it."
_TOO_MANY_PIXELS = f"It has more than {MOST_MEGAPIXELS} million pixels. Save a smaller copy."
# By how they start.
_NOT_TAKEN = {
    rb"(?s).{4}ftyp(?:hei|hev|mif|msf)": "a HEIC photo, as iPhones take",
    rb"(?s).{0,1000}<svg": "an SVG drawing",
    rb"%PDF": "a PDF",
}


def name_of(picture: bytes) -> str:
    """What plans call a picture that Pit keeps."""
    return f"{hashlib.sha256(picture).hexdigest()[:32]}.webp"


def read_picture(data: bytes, file: str) -> bytes:
    """The picture upright, on white, no larger than a projector needs, and with no metadata.

    Of an animation it is the first frame. One that Pit made comes back as it is. Raises `FileError`.
    """
    image = open_picture(data, file)
    with _explained(data, file):
        image.draft(None, (max(PROJECTOR), max(PROJECTOR)))
        image.load()
        return data if _is_as_kept(image, data) else _encoded(_on_white(ImageOps.exif_transpose(image)))


def open_picture(data: bytes, file: str) -> Image.Image:
    """A picture whose kind and size have been checked, which is quick. Raises `FileError`."""
    check_size(data, file, MAX_BYTES)
    # Pillow would warn of a size that is refused here.
    with (
        _explained(data, file),
        warnings.catch_warnings(action="ignore", category=Image.DecompressionBombWarning),
    ):
        image = Image.open(io.BytesIO(data), formats=_FORMATS)
        if image.width * image.height > MOST_MEGAPIXELS * 10**6:
            raise Image.DecompressionBombError
        return image


@contextmanager
def _explained(data: bytes, file: str) -> Iterator[None]:
    try:
        yield
    except Image.DecompressionBombError:
        raise FileError(file, _TOO_MANY_PIXELS) from None
    except UnidentifiedImageError:
        raise FileError(file, _what_it_is(data)) from None
    except (OSError, SyntaxError, ValueError):
        raise FileError(file, "The picture is damaged, or only part of it is there. Save it again.") from None


def _what_it_is(data: bytes) -> str:
    for start, kind in _NOT_TAKEN.items():
        if re.match(start, data):
            return f"This is {kind}, which Pit cannot show. {_SAVE_AS}"
    return "This is not a JPEG, PNG, WebP or GIF picture, whatever its name says. Choose one that is."


def _is_as_kept(image: Image.Image, data: bytes) -> bool:
    """Whether it is small enough, and a WebP of one chunk, which has no room for metadata."""
    is_one_chunk = data[8:16] == b"WEBPVP8 " and int.from_bytes(data[16:20], "little") == len(data) - 20
    fits = image.width <= PROJECTOR[0] and image.height <= PROJECTOR[1]
    return is_one_chunk and fits and len(data) <= MOST_KEPT_BYTES


def _on_white(image: Image.Image) -> Image.Image:
    """A chart with a clear background would be lost on a dark projector."""
    if image.mode == "I;16":
        image = image.point(lambda level: level / 256)
    image = image.convert("RGBA")
    image.thumbnail(PROJECTOR)
    page = Image.new("RGB", image.size, "white")
    page.paste(image, mask=image)
    return page


def _encoded(image: Image.Image) -> bytes:
    while True:
        image.save(file := io.BytesIO(), "WEBP", quality=_QUALITY)
        if file.tell() <= MOST_KEPT_BYTES:
            return file.getvalue()
        image = ImageOps.scale(image, 0.8)
