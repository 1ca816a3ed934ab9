"""QR codes."""

from functools import lru_cache

import qrcode
from qrcode.image.svg import SvgPathFillImage


def qr_svg(url: str) -> str:
    """It has a white background of its own, without which it would not scan on a dark page."""
    svg: str = qrcode.make(url, image_factory=SvgPathFillImage).to_string(encoding="unicode")
    return svg


join_qr_svg = lru_cache(maxsize=256)(qr_svg)
"""Drawing one takes as long as a dozen orders. A sign-in link's is not kept."""
