"""One hand at one table, with its analysis."""

import json
import sys
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import Any, NamedTuple

Json = dict[str, Any]


class Fill(NamedTuple):
    """One side of a trade. `sign` is +1 for the buyer and −1 for the seller. Money is dollars a lot."""

    trade: Json
    seat: int
    sign: int
    worth: float
    """What the cards that this seat could see made it worth."""
    outcome: float
    """What it was worth to this seat with every card face up."""

    @property
    def lots(self) -> int:
        return int(self.trade["lots"])

    @property
    def edge(self) -> float:
        """The gain that the seat's own cards promised, on all the lots."""
        return self.gain(self.trade["price"], self.worth)

    @property
    def result(self) -> float:
        """The gain in hindsight, on all the lots."""
        return self.gain(self.trade["price"], self.outcome)

    def gain(self, before: float, after: float) -> float:
        return self.sign * self.lots * (after - before)


def buying(trade: Json) -> Fill:
    return Fill(trade, trade["buyer"], 1, trade["buyer_worth"], trade["buyer_outcome"])


def selling(trade: Json) -> Fill:
    return Fill(trade, trade["seller"], -1, trade["seller_worth"], trade["seller_outcome"])


def making(trade: Json) -> Fill:
    """The side whose quote was taken."""
    return buying(trade) if trade["maker"] == trade["buyer"] else selling(trade)


def taking(trade: Json) -> Fill:
    return selling(trade) if trade["maker"] == trade["buyer"] else buying(trade)


def fills_of(trades: Iterable[Json]) -> Iterator[Fill]:
    return (side(trade) for trade in trades for side in (buying, selling))


class SeatLuck(NamedTuple):
    """The luck in one seat's profit. A table's `cents` add up to zero."""

    cents: int
    cards_cents: int
    """The cards' share alone: without the worth of being an informed seat, or what matched tables showed."""
    matched: bool
    """Whether other tables played the same cards under the same rules."""


@dataclass(frozen=True)
class AnalysedHand:
    """Both are JSON. The `seats`, `trades` and `beliefs` of `analysis` line up with those of `record`."""

    record: Json
    analysis: Json
    luck: tuple[SeatLuck, ...] = ()
    """By seat. It depends on the class's other tables, so `pit.debrief.luck.with_luck` adds it afterwards."""

    @property
    def game(self) -> str:
        return str(self.record["game"])

    @property
    def rules(self) -> Json:
        rules: Json = self.record["rules"]
        return rules

    @property
    def failed(self) -> bool:
        """Whether its analysis did. It then has its record alone, and is in no finding."""
        return "failed" in self.analysis

    @property
    def deal(self) -> tuple[int, int] | None:
        """The same for all the class's tables that had these cards. None if it was dealt apart."""
        return (self.record["hand"], self.record["deal"]) if self.record["deal"] else None

    @property
    def company(self) -> Hashable:
        """The same for as long as the same students sit at this table."""
        return self.record["table"], frozenset(self.analysis["students"])

    @cached_property
    def variant(self) -> str:
        """The same for hands that were played under the same rules, whatever those were called."""
        return sys.intern(json.dumps(self.rules, sort_keys=True))

    @cached_property
    def seats(self) -> list[Json]:
        return self._merged("seats")

    @cached_property
    def trades(self) -> list[Json]:
        """Each also says whether a `bot` was on either side."""
        return [
            trade | {"bot": any(self.bot_at(trade[side], trade["ms"]) for side in ("buyer", "seller"))}
            for trade in self._merged("trades")
        ]

    @cached_property
    def beliefs(self) -> list[Json]:
        """Each also names the `bot` that gave it, if one did."""
        return [each | {"bot": self.bot_at(each["seat"], each["ms"])} for each in self._merged("beliefs")]

    @property
    def checks(self) -> list[list[Json]]:
        """The answers to each belief check that had any."""
        return [list(answers) for _, answers in groupby(self.beliefs, key=lambda each: each["check"])]

    @property
    def quotes_posted(self) -> int:
        """By players, and not by Pit for one who ran out of time."""
        return sum(not quote.get("automatic") for quote in self.record["quotes"])

    def number_of(self, trade: Json) -> int:
        """Which of `trades` it is, from 1. Two fills of one order can be alike in every field."""
        return next(number for number, each in enumerate(self.trades, start=1) if each is trade)

    def without_luck_cents(self, seat: int) -> int:
        return int(self.record["seats"][seat]["profit_cents"]) - self.luck[seat].cents

    def luck_of(self, seat: int) -> dict[str, int | None]:
        """A seat's luck and its profit without it, as exports name them."""
        return {
            "luck_cents": None if self.failed else self.luck[seat].cents,
            "without_luck_cents": None if self.failed else self.without_luck_cents(seat),
        }

    def bot_at(self, seat: int, ms: int) -> str | None:
        """The bot that was playing a seat at a given time, if any."""
        who = self.record["seats"][seat]
        return who["bot"] if ms >= (who["handed_over_ms"] or 0) else None

    def student_at(self, seat: int, ms: int) -> int | None:
        """The student who was playing a seat at a given time, even if a bot went on to finish the hand."""
        handed_over_ms = self.record["seats"][seat]["handed_over_ms"]
        return self.analysis["students"][seat] if handed_over_ms is None or ms < handed_over_ms else None

    def _merged(self, name: str) -> list[Json]:
        return [one | other for one, other in zip(self.record[name], self.analysis[name], strict=True)]
