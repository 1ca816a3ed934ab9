"""One hand at one table: the hand record of `docs/programming/formats.md`, and what is derived from it.

Each game extends these classes in its own `hand` module. They have slots, since a hall plays thousands of
hands and the slides need them all at once.
"""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field, fields
from functools import cache, lru_cache
from itertools import groupby
from typing import Annotated, Any, Generic, NamedTuple, Self, TypeVar

from pydantic import ConfigDict, Field, PlainSerializer, PlainValidator, TypeAdapter

from pit.games.registry import restore_rules
from pit.games.rules import Rules

Json = dict[str, Any]
"""A JSON object on its way to or from a file, the cache or a page."""

T = TypeVar("T")
Key = TypeVar("Key", bound=Hashable)
Derived = Annotated[T, Field(exclude=True)]
"""A field that the analysis fills in. It is no part of the hand record."""


@lru_cache
def _shared_rules(stored: str) -> Rules:
    return restore_rules(json.loads(stored))


Stored = Annotated[
    T, PlainValidator(lambda rules: _shared_rules(json.dumps(rules))), PlainSerializer(Rules.stored)
]
"""Rules as they were stored, which are never checked again."""


@dataclass(slots=True, kw_only=True)
class Seat:
    """A seat's player and result. `student` is whose bank it moved, and `dealt_to` who began the hand."""

    name: str
    student: int | None
    bot: str | None
    handed_over_ms: int | None
    fees_cents: int
    profit_cents: int
    dealt_to: Derived[int | None] = None
    parts_cents: Derived[dict[str, int]] = field(default_factory=dict)

    def bot_at(self, ms: int) -> str | None:
        """The bot that was playing it at a given time, if any."""
        return self.bot if ms >= (self.handed_over_ms or 0) else None

    def student_at(self, ms: int) -> int | None:
        """The student who was playing it at a given time, even if a bot went on to finish the hand."""
        return self.dealt_to if self.handed_over_ms is None or ms < self.handed_over_ms else None


@dataclass(slots=True, kw_only=True)
class Quote:
    """A posted price. It is `automatic` if Pit made it for a player who ran out of time."""

    id: int
    ms: int
    maker: int
    automatic: Derived[bool] = False


@dataclass(slots=True, kw_only=True)
class Trade(ABC):
    """A trade, with its `number` at the table from 1, and whether a `bot` was on either side.

    `Fill` explains the worths and the outcomes.
    """

    ms: int
    buyer: int
    seller: int
    price: int
    maker: int
    quote: int
    lots: Derived[int] = 1
    number: Derived[int] = 0
    bot: Derived[bool] = False
    trading_ms: Derived[int] = 0
    period: Derived[int] = 0
    buyer_worth: Derived[float] = 0
    seller_worth: Derived[float] = 0
    buyer_outcome: Derived[float] = 0
    seller_outcome: Derived[float] = 0

    @abstractmethod
    def goods(self, *, on_a_phone: bool = False) -> str:
        """What was traded, in words: `a club`."""


@dataclass(slots=True, kw_only=True)
class Belief(ABC):
    """An answer to a belief check, and the `bot` that gave it, if one did."""

    check: int
    ms: int
    round: int | None
    seat: int
    bot: Derived[str | None] = None

    @abstractmethod
    def feedback(self) -> str:
        """The answer and its score, in words for its student."""


class Period(NamedTuple):
    """A stretch of trading: its length, the time quoted on both sides, and the spread times that time."""

    ms: int
    two_sided_ms: float
    spread_ms: float


class SeatLuck(NamedTuple):
    """The luck in one seat's profit. A table's `cents` add up to zero."""

    cents: int
    cards_cents: int
    """The cards' share alone: without the worth of being an informed seat, or what matched tables showed."""
    matched: bool
    """Whether other tables played the same cards under the same rules."""


@dataclass(slots=True, kw_only=True, eq=False)
class AnalysedHand(ABC):
    """One table's hand. If its analysis `failed`, it has its record alone and is in no finding."""

    # A key that a game adds to its record must be added here, or exports would lose it.
    __pydantic_config__ = ConfigDict(extra="forbid", populate_by_name=True)

    game: str
    number: Annotated[int, Field(alias="hand")]
    table: int
    practice: bool
    dealing: str
    rules_name: str
    side: str | None
    deal: int | None
    length_ms: int
    rules: Stored[Rules]
    seats: Sequence[Seat]
    quotes: Sequence[Quote]
    trades: Sequence[Trade]
    beliefs: Sequence[Belief]
    failed: Derived[bool] = False
    quotes_posted: Derived[int] = 0
    """How many quotes players made, which is still known once `quotes` is emptied to save memory."""
    periods: Derived[Sequence[Period]] = ()
    luck: Derived[Sequence[SeatLuck]] = ()
    """Each seat's luck. It depends on the class's other tables, so `with_luck` adds it afterwards."""

    @classmethod
    def from_json(cls, values: Json) -> Self:
        """The hand of a hand record, with any derived fields that `values` also has."""
        hand: Self = adapter_of(cls).validate_python(values)
        return hand

    @property
    @abstractmethod
    def informed(self) -> set[int]:
        """The seats that knew more than the rest by the rules, if any."""

    @property
    @abstractmethod
    def outcome(self) -> str:
        """How it came out, in a few words."""

    @property
    def shared_deal(self) -> tuple[int, int] | None:
        """A key for all the class's tables that had these cards. None if it was dealt apart."""
        return (self.number, self.deal) if self.deal else None

    @property
    def company(self) -> Hashable:
        """A key that stays the same for as long as the same students sit at this table."""
        return self.table, frozenset(seat.dealt_to for seat in self.seats)

    def without_luck_cents(self, seat: int) -> int:
        return self.seats[seat].profit_cents - self.luck[seat].cents


HandT = TypeVar("HandT", bound=AnalysedHand)
TradeT_co = TypeVar("TradeT_co", bound=Trade, covariant=True)
BeliefT = TypeVar("BeliefT", bound=Belief)


def record_of(item: object) -> Json:
    """A hand, or one of its rows, as the hand record has it."""
    kind: type = type(item)
    record: Json = adapter_of(kind).dump_python(item, mode="json", by_alias=True)
    return record


def fields_of(item: Any) -> Json:
    """A dataclass's fields by name, derived ones included."""
    return {each.name: getattr(item, each.name) for each in fields(item)}


@cache
def adapter_of(kind: Any) -> TypeAdapter[Any]:
    """A type's reader and writer of JSON, built when it is first needed."""
    return TypeAdapter(kind)


def grouped(items: Iterable[T], key: Callable[[T], Key]) -> dict[Key, list[T]]:
    """The items by their keys, in the order first met."""
    groups: dict[Key, list[T]] = {}
    for item in items:
        groups.setdefault(key(item), []).append(item)
    return groups


def by_check(beliefs: Iterable[BeliefT]) -> list[list[BeliefT]]:
    """The answers to each belief check that had any."""
    return [list(answers) for _, answers in groupby(beliefs, key=lambda each: each.check)]


class Fill(NamedTuple, Generic[TradeT_co]):
    """One side of a trade. `sign` is +1 for the buyer and −1 for the seller. Money is dollars a lot."""

    trade: TradeT_co
    seat: int
    sign: int
    worth: float
    """What the cards that this seat could see made it worth."""
    outcome: float
    """What it was worth to this seat with every card face up."""

    @property
    def edge(self) -> float:
        """The gain that the seat's own cards promised, on all the lots."""
        return self.gain(self.trade.price, self.worth)

    @property
    def result(self) -> float:
        """The gain in hindsight, on all the lots."""
        return self.gain(self.trade.price, self.outcome)

    def gain(self, before: float, after: float) -> float:
        return self.sign * self.trade.lots * (after - before)


def fills_of(trades: Iterable[TradeT_co]) -> Iterator[Fill[TradeT_co]]:
    """Both sides of each trade, the buyer's first."""
    for trade in trades:
        yield Fill(trade, trade.buyer, 1, trade.buyer_worth, trade.buyer_outcome)
        yield Fill(trade, trade.seller, -1, trade.seller_worth, trade.seller_outcome)


def one_side(trades: Iterable[TradeT_co], *, makers: bool) -> list[Fill[TradeT_co]]:
    """The sides whose quotes were taken, or else the sides that took them."""
    return [fill for fill in fills_of(trades) if (fill.seat == fill.trade.maker) == makers]
