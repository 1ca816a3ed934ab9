"""What a card-sum bot thinks of the sum, in the terms that both forms of market need."""

from functools import cache
from math import ceil, sqrt
from statistics import pstdev
from typing import NamedTuple

from pit.bots.bot import Sight
from pit.core.money import CENTS
from pit.games.cardsum import CardSumRules
from pit.games.cardsum.cards import SIGN, Cards, Side
from pit.games.cardsum.odds import sum_odds
from pit.games.cardsum.view import MarketView, SeatView

CardSumSight = Sight[CardSumRules, MarketView, SeatView]

# A gain of this many hand swings a lot is worth the largest trade allowed.
FULL_SIZE_GAIN = 0.5
# In hand swings: how far each full-size trade of the round moves a counter's prices against another.
LEAN = 0.12


class Opinion(NamedTuple):
    """A bot trades for `margin` or more on the right side of `value`, after fees."""

    value: float
    margin: float

    def gain(self, rules: CardSumRules, side: Side, price: int) -> float:
        """What buying (on the bid side) or selling a lot at this price makes beyond the margin."""
        return SIGN[side] * (self.value - price) - self.margin - rules.fee_cents / CENTS

    def lots(self, sight: CardSumSight, side: Side, price: int) -> int:
        """How many lots to buy or sell at this price: more for a better one, and none for a poor one."""
        wanted = sight.rules.max_lots * self.gain(sight.rules, side, price) / FULL_SIZE_GAIN
        return max(0, min(ceil(wanted / swing(sight.rules)), allowance(sight, side)))


def fair_value(sight: CardSumSight) -> float:
    """The expected sum, given the cards that the seat has seen."""
    known = tuple(card["value"] for card in sight.seat["deck"] for _ in range(card["seen"]))
    return sum_odds(sight.rules.deck(sight.seats), known).mean


def allowance(sight: CardSumSight, side: Side) -> int:
    return sight.seat["buy" if side == "bid" else "sell"]["lots"]


def swing(rules: CardSumRules) -> float:
    """About how much one hand's sum varies. Bots measure prices in this, so they suit any deck."""
    return _deviation(rules.cards) * sqrt(rules.cards_each)


@cache
def _deviation(cards: Cards) -> float:
    return pstdev(cards)
