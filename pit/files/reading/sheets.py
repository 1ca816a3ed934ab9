"""Rows of text from a CSV file, an Excel workbook or a web page, however it was saved."""

import csv
import io
import re
import warnings
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import closing, suppress
from itertools import islice, starmap
from typing import Any, NamedTuple

from pit.files.reading.text import OLD_OR_LOCKED_OFFICE, ZIP, FileError, check_size, read_text
from pit.files.reading.web_page import is_web_page, tables_in
from pit.files.reading.workbook_limits import EXCEL_ROWS, check_workbook

MAX_BYTES = 5 * 2**20
MAX_ROWS = 10_000
MAX_COLUMNS = 100
# Titles, a header and totals do not count towards `MAX_ROWS`.
SPARE_ROWS = 50

# In a tie the comma loses, since names like "Okafor, Ada" hold one.
_SEPARATORS = "\t;|,"
_SEPARATOR_LINE = re.compile(r'\A\s*"?sep=(.)"?[,;\t]*$', re.IGNORECASE | re.MULTILINE)
_SAMPLE_CHARACTERS = 50_000
_SAVE_AGAIN = "Save it as CSV, or as an .xlsx workbook with no password."


class Row(NamedTuple):
    line: int
    cells: list[str]


class Sheet(NamedTuple):
    """A CSV file, a sheet of a workbook or a table of a web page. `rows` are those with something in them."""

    title: str
    rows: list[Row]
    encoding: str = "utf-8"


def read_sheets(data: bytes, file: str) -> list[Sheet]:
    """The content tells the kind of file, since names are often wrong. Raises `FileError`."""
    check_size(data, file, MAX_BYTES)
    if data.startswith(OLD_OR_LOCKED_OFFICE):
        raise FileError(file, f"This is an old Excel or Word file, or one with a password. {_SAVE_AGAIN}")
    if data.startswith(ZIP):
        return _workbook_sheets(data, file)
    text, encoding = read_text(data, file)
    if is_web_page(text):
        if text.lower().count("<tr") > MAX_ROWS + SPARE_ROWS:
            raise too_many_rows(file)
        return [
            Sheet(f"Table {number}", _filled(starmap(Row, enumerate(rows, start=1)), file), encoding)
            for number, rows in enumerate(tables_in(text, file, MAX_COLUMNS), start=1)
        ]
    return [Sheet("", _filled(_text_rows(text, file), file), encoding)]


def too_many_rows(file: str) -> FileError:
    return FileError(file, f"It has more than the limit of {MAX_ROWS:,} rows. Keep only this class's.")


def _filled(rows: Iterable[Row], file: str) -> list[Row]:
    kept = list(islice((row for row in rows if any(map(str.strip, row.cells))), MAX_ROWS + SPARE_ROWS + 1))
    if len(kept) > MAX_ROWS + SPARE_ROWS:
        raise too_many_rows(file)
    return kept


def _text_rows(text: str, file: str) -> Iterator[Row]:
    if declared := _SEPARATOR_LINE.match(text):
        separator, text = declared[1], "\n" * declared[0].count("\n") + text[declared.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda each: _regular_rows(text.lstrip()[:_SAMPLE_CHARACTERS], each))
    if separator != " ":
        text = re.sub(f'" +(?=[{re.escape(separator)}\n]|$)', '"', text)
    line = 1
    try:
        reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
        for cells in reader:
            if cells:
                yield Row(line, cells[:MAX_COLUMNS])
            line = reader.line_num + 1
    except (csv.Error, ValueError):
        problem = "A cell here is far too long, or has a quotation mark that is out of place. Mend the line."
        raise FileError(file, problem, line) from None


def _regular_rows(sample: str, separator: str) -> int:
    """How many rows this separator splits into the same number of cells."""
    rows = csv.reader(io.StringIO(sample), delimiter=separator, skipinitialspace=True)
    return max(Counter(len(cells) for cells in rows if len(cells) > 1).values(), default=0)


def _workbook_sheets(data: bytes, file: str) -> list[Sheet]:
    # Imported here because it takes a tenth of a second, which every other command would pay.
    import openpyxl

    try:
        check_workbook(data, file)
        with (
            warnings.catch_warnings(action="ignore"),
            closing(openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)) as book,
        ):
            return _visible_sheets(book, file)
    except FileError:
        raise
    # A damaged workbook can raise nearly anything, from the zip, the XML or openpyxl.
    except Exception:
        raise FileError(file, f"This is not an Excel workbook, or it is damaged. {_SAVE_AGAIN}") from None


def _visible_sheets(book: Any, file: str) -> list[Sheet]:
    """A sheet that is too long spoils the workbook only if it is the first."""
    first, *others = (sheet for sheet in book.worksheets if sheet.sheet_state == "visible")
    sheets = [Sheet(first.title, _filled(_sheet_rows(first), file))]
    for sheet in others:
        with suppress(FileError):
            sheets.append(Sheet(sheet.title, _filled(_sheet_rows(sheet), file)))
    return sheets


def _sheet_rows(sheet: Any) -> Iterator[Row]:
    # Some programs state a sheet's size wrongly.
    sheet.reset_dimensions()
    previous = None
    for line, cells in enumerate(islice(sheet.iter_rows(max_col=MAX_COLUMNS), EXCEL_ROWS), start=1):
        # Every row of a gap is the same object, and a gap can be a million rows long.
        if cells is not previous:
            yield Row(line, ["" if cell.value is None else _shown(cell) for cell in cells])
        previous = cells


def _shown(cell: Any) -> str:
    """A cell as Excel shows it, where that matters to an ID: 123 in the format 00000 is 00123."""
    value = cell.value
    if type(value) in (int, float) and value == int(value):
        return str(int(value)).zfill(len(cell.number_format) if set(cell.number_format) == {"0"} else 0)
    return "" if cell.data_type == "e" else str(value)
