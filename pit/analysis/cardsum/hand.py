"""What card sum adds to an analysed hand."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from pit.analysis.hands import AnalysedHand, Belief, Derived, Quote, Seat, Stored, Trade
from pit.analysis.wording import count, number
from pit.games.cardsum.cards import Side
from pit.games.cardsum.rules import CardSumRules


@dataclass(slots=True, kw_only=True)
class CardSumSeat(Seat):
    cards: tuple[int, ...]
    informed: bool
    private_hand: int | None
    position: int


@dataclass(slots=True, kw_only=True)
class CardSumQuote(Quote):
    round: int
    asker: int | None
    bid: int | None
    ask: int | None
    automatic: bool
    lots: int
    ended_ms: int

    @property
    def prices(self) -> dict[Side, int]:
        """Its bid and its ask. An order in a book has only one of them."""
        both: dict[Side, int | None] = {"bid": self.bid, "ask": self.ask}
        return {side: price for side, price in both.items() if price is not None}


@dataclass(slots=True, kw_only=True)
class CardSumTrade(Trade):
    """A trade, with the expected sum on the face-up cards, on both sides' cards too, and on everyone's."""

    round: int
    lots: int
    automatic: bool
    public_value: Derived[float] = 0
    pair_value: Derived[float] = 0
    pooled_value: Derived[float] = 0
    other_side: Derived[int | None] = None
    """The price at which its taker could have traded the other way, if there was one."""

    def goods(self, *, on_a_phone: bool = False) -> str:
        return count(self.lots, "lot")


@dataclass(slots=True, kw_only=True)
class CardSumBelief(Belief):
    sum: int
    error: Derived[int] = 0

    def feedback(self) -> str:
        result = f"{number(self.error, 0)} away from the sum" if self.error else "exactly right"
        return f"After round {self.round} you guessed {number(self.sum, 0)}: {result}."


@dataclass(slots=True, kw_only=True)
class Pass:
    ms: int
    round: int
    quote: int
    seat: int
    late: bool


class Lean(NamedTuple):
    """The `prices` that makers quoted while they held one `position`, and how far those leaned in `total`."""

    position: int
    prices: int
    total: float


@dataclass(slots=True, kw_only=True, eq=False)
class CardSumHand(AnalysedHand):
    rules: Stored[CardSumRules]
    seats: Sequence[CardSumSeat]
    quotes: Sequence[CardSumQuote]
    trades: Sequence[CardSumTrade]
    beliefs: Sequence[CardSumBelief]
    centre: list[int]
    value: int
    deck: tuple[int, ...]
    private_hands: list[list[int]]
    round_starts_ms: list[int]
    passes: Sequence[Pass]
    public_values: Derived[Sequence[float]] = ()
    pooled_values: Derived[Sequence[float]] = ()
    leans: Derived[Sequence[Lean]] = ()

    @property
    def informed(self) -> set[int]:
        seats = {place for place, seat in enumerate(self.seats) if seat.informed}
        return seats if len(seats) < len(self.seats) else set()

    @property
    def outcome(self) -> str:
        return f"Sum: {number(self.value, 0)}"
