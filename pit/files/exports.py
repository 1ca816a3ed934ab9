"""A class's results as files."""

import csv
import io
import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from pit.files.results import Results

_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")
_TRADE_COLUMNS = (
    "game",
    "hand",
    "table",
    "practice",
    "ms",
    "price",
    "buyer",
    "buyer_name",
    "seller",
    "seller_name",
)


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
    rows = list(_trade_rows(results))
    columns = dict.fromkeys([*_TRADE_COLUMNS, *(column for row in rows for column in row)])
    text = io.StringIO()
    writer = csv.DictWriter(text, columns)
    writer.writeheader()
    writer.writerows({column: _inert(value) for column, value in row.items()} for row in rows)
    return text.getvalue().encode("utf-8-sig")


def _trade_rows(results: Results) -> Iterator[dict[str, Any]]:
    for hand in (each.record for each in results.hands):
        for trade in hand["trades"]:
            row = {column: hand[column] for column in ("game", "hand", "table", "practice")} | trade
            for side in ("buyer", "seller"):
                seat = hand["seats"][trade[side]]
                row |= {f"{side}_name": seat["name"], f"{side}_bot": seat["bot"]}
            yield row


def _inert(value: object) -> object:
    """Spreadsheets run a cell that starts like a formula, unless an apostrophe comes first."""
    return f"'{value}" if isinstance(value, str) and value.startswith(_FORMULA_STARTS) else value


FORMATS = {
    "json": Format(".json", "application/json", as_json),
    "csv": Format(".csv", "text/csv", as_csv),
}
