"""What Figgie adds to an analysed hand."""

from collections.abc import Sequence
from dataclasses import dataclass

from pit.analysis.hands import AnalysedHand, Belief, Derived, Quote, Seat, Stored, Trade
from pit.analysis.wording import fraction
from pit.games.figgie.cards import SUITS, Cards, Side, Suit
from pit.games.figgie.rules import FiggieRules
from pit.games.figgie.state import Ending

SUIT_CHARACTERS = {"spades": "♠", "clubs": "♣", "hearts": "♥", "diamonds": "♦"}
BLIND_GUESS = 1 / len(SUITS)
BLIND_BRIER = 1 - BLIND_GUESS


@dataclass(slots=True, kw_only=True)
class FiggieSeat(Seat):
    dealt: Cards
    held: Cards
    ante_cents: int
    payout_cents: int


@dataclass(slots=True, kw_only=True)
class FiggieQuote(Quote):
    suit: Suit
    side: Side
    price: int
    ended_ms: int
    ended: Ending


@dataclass(slots=True, kw_only=True)
class FiggieTrade(Trade):
    suit: Suit

    def goods(self, *, on_a_phone: bool = False) -> str:
        return SUIT_CHARACTERS[self.suit] if on_a_phone else f"a {self.suit.removesuffix('s')}"


@dataclass(slots=True, kw_only=True)
class FiggieBelief(Belief):
    suit: Suit
    percent: int
    right: Derived[bool] = False
    brier: Derived[float] = 0

    def chance(self, suit: Suit) -> float:
        """The chance that it gives a suit. A phone asks about one, so the other three share what is left."""
        sure = self.percent / 100
        return sure if suit == self.suit else (1 - sure) / (len(SUITS) - 1)

    def feedback(self) -> str:
        return (
            f"You were {self.percent}% sure of {SUIT_CHARACTERS[self.suit]}, "
            f"{'rightly' if self.right else 'wrongly'}. Brier score {fraction(self.brier)}, "
            f"where 0 is perfect and a blind guess gets {fraction(BLIND_BRIER)}."
        )


@dataclass(slots=True, kw_only=True, eq=False)
class FiggieHand(AnalysedHand):
    rules: Stored[FiggieRules]
    seats: Sequence[FiggieSeat]
    quotes: Sequence[FiggieQuote]
    trades: Sequence[FiggieTrade]
    beliefs: Sequence[FiggieBelief]
    goal: Suit
    deck: Cards
    insider: int | None
    best_guess: Derived[float] = 0
    """How often a player would be right by backing the suit that their dealt cards favour."""

    @property
    def informed(self) -> set[int]:
        return set() if self.insider is None else {self.insider}

    @property
    def outcome(self) -> str:
        return f"Goal: {self.goal} ({self.deck[self.goal]} cards)"
