"""What a roster's cell looks like, and undoing what spreadsheets do to one."""

import re
from collections.abc import Iterable

from pit.classroom.names import tidy

MAX_CELL_LENGTH = 500

# What a spreadsheet makes of an ID that it takes for a number.
ROUNDED = re.compile(r"\d[.,]\d+[Ee]\+\d+")
IN_THOUSANDS = re.compile(r"[1-9]\d{0,2}([,. '’])\d{3}(?:\1\d{3})*")

_EMAIL = re.compile(r"[^@\s]+@[^@\s]+\.[^@\s]+")
_AS_ISSUED = r"(?=(?:\D*\d){3})#?[A-Za-z]{0,8}[\d ./-]+[A-Za-z]{0,3}"
_ID = re.compile(f"{_AS_ISSUED}|{IN_THOUSANDS.pattern}|{ROUNDED.pattern}")
_DATE = re.compile(r"\d{4}([./-])\d\d?\1\d\d?|\d\d?([./-])\d\d?\2(\d\d){1,2}")
_PHONE_OR_DECIMAL = re.compile(r"\d{3}[ ./-]\d{3}[ .-]\d{4}|(\d\d[ .]){4}\d\d|\d+\.\d\d?")
_NAME = re.compile(r"[^\d@]*[^\W\d_][^\d@]*")
# The ways in which people and programs stop a spreadsheet from taking an ID for a number, or fail to.
_KEPT_AS_TEXT = re.compile(r"""="(.*)"|'(\d.*)|(\d{1,3}(?:[,. ]\d{3})+|\d+)[.,]00?""")
_NOTHING = {"-", "–", "—", "n/a", "#n/a"}


def clean(cell: str) -> str:
    # Whatever is longer is refused if its column is used, so there is no need to tidy all of it.
    text = tidy(cell.strip()[: 2 * MAX_CELL_LENGTH])
    if kept := _KEPT_AS_TEXT.fullmatch(text):
        text = kept[kept.lastindex or 0]
    return "" if text.casefold() in _NOTHING else text


def is_email(cell: str) -> bool:
    return bool(_EMAIL.fullmatch(cell))


def is_id(cell: str) -> bool:
    return bool(_ID.fullmatch(cell)) and not _DATE.fullmatch(cell)


def is_surely_id(cell: str) -> bool:
    """Unlike a mark, a room or a phone number."""
    return is_id(cell) and sum(map(str.isalnum, cell)) >= 5 and not _PHONE_OR_DECIMAL.fullmatch(cell)


def is_identifier(cell: str) -> bool:
    return is_email(cell) or is_id(cell)


def is_name(cell: str) -> bool:
    return bool(_NAME.fullmatch(cell))


def thousands_marks(ids: Iterable[str]) -> set[str]:
    """The marks that only group digits. Beside 012.345 the point in 123.456 is part of the ID."""
    grouping: set[str] = set()
    issued: set[str] = set()
    for each in ids:
        if grouped := IN_THOUSANDS.fullmatch(each):
            grouping.add(grouped[1])
        elif is_id(each):
            issued.update(each)
    return grouping - issued
