"""The weakest Figgie bot."""

from math import sqrt

from pit.bots.figgie.trader import FiggieSight, Limits, Trader
from pit.core.money import CENTS
from pit.games.figgie.cards import DECK_SIZE, SUITS, Suit

WHIM = 0.35
MARGIN = 1.15


class Noise(Trader):
    """Trades one suit at a time on a whim, at prices between an average card's and the suit's last."""

    def limits(self, sight: FiggieSight) -> dict[Suit, Limits]:
        rules, suit = sight.rules, self.rng.choice(SUITS)
        average = min(rules.pot / DECK_SIZE, rules.max_price / 2)
        last = next(
            (each["price"] for each in reversed(sight.market["trades"]) if each["suit"] == suit), average
        )
        worth = sqrt(average * last) * self.rng.lognormvariate(0, WHIM)
        fee = rules.fee_cents / CENTS
        return {suit: Limits(worth / MARGIN - fee, worth * MARGIN + fee)}
