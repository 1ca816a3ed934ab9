"""Hands in a fraction of the memory. A deck needs every one at once, and a hall plays thousands."""

from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Any

from pit.debrief.hands import AnalysedHand, Json

ROWS = ("seats", "trades", "beliefs")


@dataclass(frozen=True)
class CompactHand(AnalysedHand):
    """It makes the same findings. Its rows are kept once, already merged, and its quotes only as a count."""

    @property
    def seats(self) -> list[Json]:
        return self._rows("seats")

    @property
    def trades(self) -> list[Json]:
        return self._rows("trades")

    @property
    def beliefs(self) -> list[Json]:
        return self._rows("beliefs")

    @property
    def quotes_posted(self) -> int:
        return int(self.record["quotes_posted"])

    def _rows(self, name: str) -> list[Json]:
        rows: list[Json] = self.record[name]
        return rows


def compact(hand: AnalysedHand) -> CompactHand:
    record = {key: value for key, value in hand.record.items() if key != "quotes"}
    record |= {name: getattr(hand, name) for name in ROWS} | {"quotes_posted": hand.quotes_posted}
    analysis = {key: value for key, value in hand.analysis.items() if key not in ROWS}
    return CompactHand(_shrunk(record), _shrunk(analysis), hand.luck)


def _shrunk(value: Any) -> Any:
    if isinstance(value, list):
        return list(map(_shrunk, value))
    if not isinstance(value, dict):
        return _same_as_before(value)
    # The attributes of a class's instances are dicts that share one copy of their keys (PEP 412).
    shrunk = vars(_class_for(tuple(value))())
    for key, each in value.items():
        shrunk[key] = _shrunk(each)
    return shrunk


@cache
def _class_for(keys: tuple[str, ...]) -> type:
    return type("Row", (), {})


@lru_cache(maxsize=4096, typed=True)
def _same_as_before(value: object) -> object:
    """One object for a word or a number that keeps coming up."""
    return value
