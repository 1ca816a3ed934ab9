"""What a rival's prices tell of the hand that they were dealt."""

from functools import lru_cache
from itertools import product
from math import exp, log

import numpy as np

from pit.bots.figgie.beliefs import hands_of, ways_to_deal
from pit.bots.figgie.trader import SIGN
from pit.bots.figgie.worth import usual_worths
from pit.games.figgie.cards import DECK_SIZE, SIDES, SUITS, Side
from pit.games.figgie.odds import Weights, goal_odds_from_hand
from pit.games.figgie.rules import FiggieRules

# In logarithms of price: how far inside a card's worth a sound player deals, and how loosely.
SHADE = 0.25
SCATTER = 0.35
WHIM_SCATTER = 0.65
# Anyone can afford a low bid or a high offer, so such a price fits as well as any. If it fitted less, a
# player could talk a suit up at no risk.
SHY_FIT = 1 / SCATTER
# The chances that one price means nothing, and that all of a rival's are a show.
SLIP = 0.1
BLUFF = 0.1
# However often a rival repeats itself on one side of one suit, it counts as this many prices at most.
REPEATS = 7.0

TOPICS = {topic: place for place, topic in enumerate(product(range(len(SUITS)), SIDES))}


class OpponentModel:
    """Weighs each possible hand of each seat: would a sound player holding it have named these prices?

    The alternatives are a player on a whim and a bluffer, so no seat's prices ever rule a hand out.
    """

    def __init__(self, rules: FiggieRules, seats: int) -> None:
        self.prices = _price_model(rules, DECK_SIZE // seats)
        self._counts = [[0] * len(TOPICS) for _ in range(seats)]
        self._evidence = np.zeros((seats, len(TOPICS), len(self.prices.priors)))

    def note(self, seat: int, suit: int, side: Side, price: int, net: int) -> None:
        topic = TOPICS[suit, side]
        evidence = self._evidence[seat, topic]
        evidence += self.prices.log_fit(suit, side, price, net)
        self._counts[seat][topic] += 1

    def fits(self) -> Weights:
        """A row for each seat, of how well each hand fits its prices."""
        weights = REPEATS / (np.array(self._counts) + REPEATS)
        sound = np.exp(weights[:, None] @ self._evidence)[:, 0]
        # A whim fits every hand with 1. A bluffer acts out some hand, whichever they hold.
        fits: Weights = sound + 1 + BLUFF * (sound @ self.prices.priors)[:, None]
        return fits


class PriceModel:
    """The prices that a sound player names with each hand of one size, whose chances are `priors`."""

    def __init__(self, rules: FiggieRules, size: int) -> None:
        self._rules, self._hands = rules, hands_of(size)
        self.priors = ways_to_deal(self._hands) / ways_to_deal(self._hands).sum()
        self._log_odds = _log_odds(rules.suit_sizes, size)
        self._log_worths = np.log(usual_worths(rules).clip(1))
        self.log_fit = lru_cache(maxsize=2048)(self._log_fit)

    def _log_fit(self, suit: int, side: Side, price: int, net: int) -> Weights:
        """For each hand, the log of how much likelier this price is from a sound player than on a whim.

        The player was ready to buy (`bid`) or to sell, and `net` is their bought minus sold.
        """
        sign, held_without = SIGN[side], self._hands[:, suit] + net - (side == "offer")
        worth = self._log_odds[suit] + self._log_worths.take(held_without, mode="clip")
        keenness = sign * (log(price) - np.minimum(worth - sign * SHADE, log(self._rules.max_price)))
        # Whole dollars make low prices coarse.
        scatter = SCATTER * (1 + 1 / price)
        sound = np.where(keenness < 0, SHY_FIT, np.exp(-0.5 * (keenness / scatter) ** 2) / scatter)
        daring = sign * log(price * DECK_SIZE / self._rules.pot)
        whim = SHY_FIT if daring < 0 else max(SLIP, exp(-0.5 * (daring / WHIM_SCATTER) ** 2) / WHIM_SCATTER)
        logs: Weights = np.log(SLIP + (1 - SLIP) * sound / whim)
        return logs


# All the bots under one set of rules share a model, since they meet the same prices again and again.
_price_model = lru_cache(maxsize=4)(PriceModel)


def _log_odds(suit_sizes: tuple[int, ...], size: int) -> Weights:
    """By suit and then by hand, how likely its holder thinks that suit is to be the goal."""
    odds = np.zeros((len(SUITS), len(hands_of(size))))
    for index, hand in enumerate(hands_of(size).tolist()):
        if all(count <= most for count, most in zip(sorted(hand), sorted(suit_sizes), strict=True)):
            odds[:, index] = list(
                goal_odds_from_hand(suit_sizes, dict(zip(SUITS, hand, strict=True))).values()
            )
    logs: Weights = np.log(odds.clip(0.01))
    return logs
