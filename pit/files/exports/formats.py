"""A class's results as files. A new format is a function of `Results`, and a line in `FORMATS`."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pit.analysis.hands import fields_of, record_of
from pit.classroom.grades import Grades
from pit.files.exports.csv_text import csv_text
from pit.files.exports.gradebook import Gradebook, column_name, for_canvas, for_moodle, participation_rows
from pit.files.exports.report import as_html
from pit.files.exports.results import Results
from pit.files.exports.tables import TRADES, luck_columns


@dataclass(frozen=True)
class Format:
    suffix: str
    media_type: str
    write: Callable[[Results], bytes]


def as_json(results: Results) -> bytes:
    hands = [record_of(hand) for hand in results.hands]
    for hand, record in zip(results.hands, hands, strict=True):
        for place, seat in enumerate(record["seats"]):
            seat |= {"parts_cents": hand.seats[place].parts_cents} | luck_columns(hand, place)
    document = vars(results) | {"opened": results.opened.isoformat(timespec="seconds"), "hands": hands}
    document["grades"] = list(participation_rows(results.grades))
    return json.dumps(document, ensure_ascii=False, default=fields_of).encode()


def as_csv(results: Results) -> bytes:
    """A row for each trade. The byte-order mark is what makes Excel read accents."""
    return csv_text([TRADES.described(results), *TRADES.cells(results)]).encode("utf-8-sig")


def as_xlsx(results: Results) -> bytes:
    # XlsxWriter is slow to import, and every start of Pit reads this module.
    from pit.files.exports import workbook

    return workbook.write(results)


def as_gradebook(layout: Callable[[Grades, str], Gradebook], results: Results) -> bytes:
    return layout(results.grades, column_name(results.grades.rule, results.code, results.opened)).as_bytes()


FORMATS = {
    "html": Format(".html", "text/html", as_html),
    "xlsx": Format(".xlsx", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", as_xlsx),
    "csv": Format(".csv", "text/csv", as_csv),
    "json": Format(".json", "application/json", as_json),
    "canvas": Format("-canvas.csv", "text/csv", partial(as_gradebook, for_canvas)),
    "moodle": Format("-moodle.csv", "text/csv", partial(as_gradebook, for_moodle)),
}
