"""The Excel workbook: a sheet for each tidy table that has rows, and one that explains their columns."""

import io
import re
from collections.abc import Iterator, Sequence
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from pit.files.exports.results import Results
from pit.files.exports.tables import STANDINGS, TABLES
from pit.games.money import CENTS

MOST_ROWS = 1_048_575
ROWS_TO_MEASURE = 300
WIDEST_COLUMN = 70
IN_CENTS = "_cents"
# openpyxl's own list lacks the last two, and one of them makes the whole file unreadable.
NOT_IN_XML = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\ufffe\uffff]")
DOLLARS = '"$"#,##0.00;-"$"#,##0.00'
HEADER_FONT, HEADER_FILL = Font(bold=True, color="FFFFFF"), PatternFill("solid", fgColor="0F4D3A")
WRAPPED = Alignment(wrap_text=True, vertical="top")

Row = Sequence[object]


def write(results: Results) -> bytes:
    """Money is in dollars here, since people read this file. Its columns lose their `_cents`."""
    book, explained = Workbook(write_only=True), []
    for table in TABLES:
        name, columns, rows = table.name.title(), table.described(results), list(table.cells(results))
        # A class that has played nothing still gets a sheet that shows it.
        if not rows and table is not STANDINGS:
            continue
        for title, part in _split(name, rows):
            _add_sheet(book, title, list(columns), part)
        explained += [[name, key.removesuffix(IN_CENTS), text] for key, text in columns.items()]
    _add_sheet(book, "Columns", ["sheet", "column", "meaning"], explained)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _split(name: str, rows: Sequence[Row]) -> Iterator[tuple[str, Sequence[Row]]]:
    """Rows that one sheet cannot hold go on to `Quotes 2`, and so on."""
    yield name, rows[:MOST_ROWS]
    for number, start in enumerate(range(MOST_ROWS, len(rows), MOST_ROWS), start=2):
        yield f"{name} {number}", rows[start : start + MOST_ROWS]


def _add_sheet(book: Workbook, name: str, columns: Sequence[str], rows: Sequence[Row]) -> None:
    sheet = book.create_sheet(name)
    headers = [column.removesuffix(IN_CENTS) for column in columns]
    in_cents = [column.endswith(IN_CENTS) for column in columns]
    for place, header in enumerate(headers):
        longest = max(
            (len(str(row[place] or "")) for row in rows[:: len(rows) // ROWS_TO_MEASURE + 1]), default=0
        )
        # The filter's button covers the end of a header, and dollars are longer than their cents.
        width = max(len(header) + 4, longest + (5 if in_cents[place] else 2))
        sheet.column_dimensions[get_column_letter(place + 1)].width = min(width, WIDEST_COLUMN)
    sheet.freeze_panes = "A2"
    sheet.auto_filter.ref = f"A1:{get_column_letter(len(columns))}{len(rows) + 1}"

    top = [WriteOnlyCell(sheet, header) for header in headers]
    for cell in top:
        cell.font, cell.fill = HEADER_FONT, HEADER_FILL
    sheet.append(top)
    for row in rows:
        sheet.append([_typed(sheet, value, cents) for value, cents in zip(row, in_cents, strict=True)])


def _typed(sheet: Any, value: Any, in_cents: bool) -> Any:
    if in_cents and value is not None:
        cell = WriteOnlyCell(sheet, value / CENTS)
        cell.number_format = DOLLARS
        return cell
    if not isinstance(value, str):
        return value
    text = NOT_IN_XML.sub("", value)
    if len(text) <= WIDEST_COLUMN and not text.startswith(("=", "#")):
        return text or None
    # openpyxl would take `=1+1` for a formula, and `#N/A` for an error.
    cell = WriteOnlyCell(sheet, text)
    cell.data_type, cell.alignment, cell.quotePrefix = "s", WRAPPED, text.startswith("=")
    return cell
