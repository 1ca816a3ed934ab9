"""The Excel workbook: a sheet for each tidy table that has rows, and one that explains their columns."""

import io
import re
from collections.abc import Iterator, Sequence
from typing import Any

from xlsxwriter import Workbook

from pit.core.money import CENTS
from pit.files.exports.tables import Sheet

MOST_ROWS = 1_048_575
ROWS_TO_MEASURE = 300
WIDEST_COLUMN = 70
IN_CENTS = "_cents"
NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
HEADER = {"bold": True, "font_color": "#FFFFFF", "bg_color": "#0F4D3A"}
DOLLARS = {"num_format": '"$"#,##0.00;-"$"#,##0.00'}
# The prefix keeps `=1+1` as text even when its cell is edited.
PROSE = {"text_wrap": True, "valign": "top", "quote_prefix": True}

Row = Sequence[Any]


def write(sheets: Sequence[Sheet]) -> bytes:
    """The workbook's bytes. People read it, so money is in dollars and columns lose their `_cents`."""
    file, explained = io.BytesIO(), []
    with Workbook(file, {"constant_memory": True}) as book:
        for sheet in sheets:
            name, columns, rows = sheet.name.title(), sheet.columns, sheet.rows
            # A class that has played nothing still gets a sheet that shows it.
            if not rows and sheet is not sheets[0]:
                continue
            for title, part in _split(name, rows):
                _add_sheet(book, title, list(columns), part)
            explained += [[name, key.removesuffix(IN_CENTS), text] for key, text in columns.items()]
        _add_sheet(book, "Columns", ["sheet", "column", "meaning"], explained)
    return file.getvalue()


def _split(name: str, rows: Sequence[Row]) -> Iterator[tuple[str, Sequence[Row]]]:
    """A table's sheets. Rows that one cannot hold go on to `Quotes 2`, and so on."""
    yield name, rows[:MOST_ROWS]
    for number, start in enumerate(range(MOST_ROWS, len(rows), MOST_ROWS), start=2):
        yield f"{name} {number}", rows[start : start + MOST_ROWS]


def _add_sheet(book: Workbook, name: str, columns: Sequence[str], rows: Sequence[Row]) -> None:
    sheet, dollars, prose = book.add_worksheet(name), book.add_format(DOLLARS), book.add_format(PROSE)
    headers = [column.removesuffix(IN_CENTS) for column in columns]
    in_cents = [column.endswith(IN_CENTS) for column in columns]
    sample = rows[:: len(rows) // ROWS_TO_MEASURE + 1]
    for place, header in enumerate(headers):
        longest = max((len(str(row[place] or "")) for row in sample), default=0)
        # The filter's button covers the end of a header, and dollars are longer than their cents.
        width = max(len(header) + 4, longest + (5 if in_cents[place] else 2))
        sheet.set_column(place, place, min(width, WIDEST_COLUMN))
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, len(rows), len(columns) - 1)
    sheet.write_row(0, 0, headers, book.add_format(HEADER))
    for line, row in enumerate(rows, start=1):
        for place, value in enumerate(row):
            if isinstance(value, str):
                _write_text(sheet, line, place, NOT_IN_XML.sub("", value), prose)
            elif isinstance(value, bool):
                sheet.write_boolean(line, place, value)
            elif value is not None and in_cents[place]:
                sheet.write_number(line, place, value / CENTS, dollars)
            elif value is not None:
                sheet.write_number(line, place, value)


def _write_text(sheet: Any, line: int, place: int, text: str, prose: Any) -> None:
    if text.startswith("<r>") and text.endswith("</r>"):
        # XlsxWriter would take it for its own markup. In pieces, it is escaped.
        sheet.write_rich_string(line, place, text[0], text[1], text[2:])
    elif text:
        sheet.write_string(line, place, text, prose if len(text) > WIDEST_COLUMN or text[0] == "=" else None)
