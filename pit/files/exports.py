"""A class's results as files. A new format is a function of `Results`, and a line in `FORMATS`."""

import csv
import io
import json
from collections.abc import Callable
from dataclasses import dataclass

from pit.files.report import as_html
from pit.files.results import Results
from pit.files.tables import TRADES

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")


@dataclass(frozen=True)
class Format:
    suffix: str
    media_type: str
    write: Callable[[Results], bytes]


def as_json(results: Results) -> bytes:
    hands = [hand.record | {"seats": hand.seats} for hand in results.hands]
    document = vars(results) | {"opened": results.opened.isoformat(timespec="seconds"), "hands": hands}
    return json.dumps(document, ensure_ascii=False).encode()


def as_csv(results: Results) -> bytes:
    """A row for each trade. The byte-order mark is what makes Excel read accents."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(TRADES.described(results))
    writer.writerows(map(_inert, row) for row in TRADES.cells(results))
    return text.getvalue().encode("utf-8-sig")


def as_xlsx(results: Results) -> bytes:
    # openpyxl is slow to import, and every start of Pit reads this module.
    from pit.files import workbook

    return workbook.write(results)


def _inert(value: object) -> object:
    """Spreadsheets run a cell that starts like a formula, unless an apostrophe comes first."""
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value


FORMATS = {
    "html": Format(".html", "text/html", as_html),
    "xlsx": Format(".xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", as_xlsx),
    "csv": Format(".csv", "text/csv", as_csv),
    "json": Format(".json", "application/json", as_json),
}
