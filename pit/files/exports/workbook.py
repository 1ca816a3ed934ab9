"""The Excel workbook: a sheet for each tidy table, and one that explains their columns."""

import io
from collections.abc import Iterable, Iterator, Sequence
from itertools import count, islice
from typing import Any

from openpyxl import Workbook
from openpyxl.cell import WriteOnlyCell
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter

from pit.files.exports.results import Results
from pit.files.exports.tables import TABLES
from pit.games.money import CENTS

MOST_ROWS = 1_048_575
ROWS_TO_MEASURE = 300
WIDEST_COLUMN = 70
IN_CENTS = "_cents"
DOLLARS = '"$"#,##0.00;-"$"#,##0.00'
HEADER_FONT, HEADER_FILL = Font(bold=True, color="FFFFFF"), PatternFill("solid", fgColor="0F4D3A")
WRAPPED = Alignment(wrap_text=True, vertical="top")

Row = Sequence[object]


def write(results: Results) -> bytes:
    """Money is in dollars here, since people read this file. Its columns lose their `_cents`."""
    book, explained = Workbook(write_only=True), []
    for table in TABLES:
        columns = table.described(results)
        for name, rows in _split(table.name.title(), table.cells(results)):
            _add_sheet(book, name, list(columns), rows)
        explained += [[table.name.title(), key.removesuffix(IN_CENTS), text] for key, text in columns.items()]
    _add_sheet(book, "Columns", ["sheet", "column", "meaning"], explained)
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def _split(name: str, rows: Iterator[Row]) -> Iterable[tuple[str, Sequence[Row]]]:
    """Rows that one sheet cannot hold go on to `Quotes 2`, and so on."""
    yield name, list(islice(rows, MOST_ROWS))
    for number in count(2):
        if not (more := list(islice(rows, MOST_ROWS))):
            return
        yield f"{name} {number}", more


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
    text = ILLEGAL_CHARACTERS_RE.sub("", value)
    if len(text) <= WIDEST_COLUMN and not text.startswith(("=", "#")):
        return text or None
    # openpyxl would take `=1+1` for a formula, and `#N/A` for an error.
    cell = WriteOnlyCell(sheet, text)
    cell.data_type, cell.alignment, cell.quotePrefix = "s", WRAPPED, text.startswith("=")
    return cell
