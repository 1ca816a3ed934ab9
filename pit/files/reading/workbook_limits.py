"""The limits of a workbook, which are checked on its bytes. Parsing 50 MB of XML can take a minute."""

import io
import zipfile
from collections import Counter

from pit.files.reading.text import FileError

MAX_UNPACKED_BYTES = 50 * 2**20
EXCEL_ROWS = 2**20

# Each is past what Excel allows, or what a roster of the largest size has.
_MOST = {
    "sheets": (500, (b"<sheet ",)),
    "rows in a sheet": (EXCEL_ROWS, (b"<row ", b"<row>", b"<row/")),
    "cells, counting empty ones": (2_500_000, (b"<c ", b"<c>", b"<c/")),
    "different texts": (1_100_000, (b"<si>", b"<si/")),
    "cell formats": (150_000, (b"<xf ", b"<xf>", b"<xf/")),
    "XML tags": (8_000_000, (b"<",)),
}
# A row is parsed whole, at some hundreds of bytes a tag. Excel has 16,384 columns.
_MOST_TAGS_IN_A_ROW = 500_000
_FIX = "Save the sheet with the students as CSV."


def check_workbook(data: bytes, file: str) -> None:
    """Raises `FileError`, or whatever a damaged zip does."""
    found = Counter[str]()
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
            limit = f"{MAX_UNPACKED_BYTES // 2**20} MB"
            raise FileError(file, f"It unpacks to more than the limit of {limit}. {_FIX}")
        for member in archive.infolist():
            with archive.open(member) as part:
                xml = part.read(member.file_size)
            del found["rows in a sheet"]
            for what, (most, starts) in _MOST.items():
                found[what] += sum(map(xml.count, starts))
                if found[what] > most:
                    raise FileError(file, f"It has more than the limit of {most:,} {what}. {_FIX}")
            if b"<sheetData" in xml and any(
                row.count(b"<") > _MOST_TAGS_IN_A_ROW for row in xml.split(b"<row")
            ):
                raise FileError(file, f"A row in it is far wider than Excel allows. {_FIX}")
