"""What a rival's prices tell of the hand that they were dealt."""

from functools import cache
from math import exp, log

import numpy as np

from pit.games.figgie.cards import DECK_SIZE, SIDES, SUITS, Side
from pit.games.figgie.odds import Weights, goal_odds_from_hand
from pit.games.figgie.rules import FiggieRules
from tests.bots.released_figgie.beliefs import hands_of, ways_to_deal
from tests.bots.released_figgie.worth import usual_worths

# In logarithms of price: how far inside a card's worth a sound player deals, and how loosely.
SHADE = 0.3
SCATTER = 0.3
WHIM_SCATTER = 0.65
# The least likelihood of a price that is too shy to cost its owner anything.
CHEAP_TALK = 0.45
# The chances that one price means nothing, and that all of a rival's are a show.
SLIP = 0.1
BLUFF = 0.1
# However often a rival repeats itself on one side of one suit, it counts as this many prices at most.
REPEATS = 2.0


class OpponentModel:
    """Weighs each possible hand of each seat: would a sound player holding it have named these prices?

    The alternatives are a player on a whim and a bluffer, so no seat's prices ever rule a hand out.
    """

    def __init__(self, rules: FiggieRules, seats: int) -> None:
        size = DECK_SIZE // seats
        self._hands = hands_of(size)
        self._priors = ways_to_deal(self._hands) / ways_to_deal(self._hands).sum()
        self._log_odds = _log_odds(rules.suit_sizes, size)
        self._log_worths = np.log(usual_worths(rules).clip(1))
        self._log_average = log(rules.pot / DECK_SIZE)
        self._log_cap = log(rules.max_price)
        self._counts = np.zeros((seats, len(SUITS), len(SIDES)))
        self._evidence = np.zeros((*self._counts.shape, len(self._hands)))

    def fit(self, suit: int, side: Side, price: int, net: int) -> Weights:
        """For each hand, how much likelier this price is from a sound player than from one on a whim.

        The player was ready to buy (`bid`) or to sell, and `net` is their bought minus sold.
        """
        sign = 1 if side == "bid" else -1
        held_without = self._hands[:, suit] + net - (side == "offer")
        worth = self._log_odds[suit] + self._log_worths.take(held_without, mode="clip")
        keenness = sign * (log(price) - np.minimum(worth - sign * SHADE, self._log_cap))
        # Whole dollars make low prices coarse.
        scatter = SCATTER * (1 + 1 / price)
        sound = np.exp(-0.5 * (keenness / scatter) ** 2) / scatter
        daring = sign * (log(price) - self._log_average)
        whim = exp(-0.5 * (daring / WHIM_SCATTER) ** 2) / WHIM_SCATTER
        # Anyone can afford a low bid or a high offer, so those prove less.
        sound = np.maximum(sound, CHEAP_TALK * (keenness < 0))
        whim = max(whim, CHEAP_TALK if daring < 0 else SLIP)
        fit: Weights = SLIP + (1 - SLIP) * sound / whim
        return fit

    def note(self, seat: int, suit: int, side: Side, price: int, net: int) -> None:
        topic = seat, suit, SIDES.index(side)
        self._evidence[topic] += np.log(self.fit(suit, side, price, net))
        self._counts[topic] += 1

    def fits(self) -> Weights:
        """A row for each seat, of how well each hand fits its prices."""
        sound = np.exp(np.einsum("ijk,ijkh->ih", REPEATS / (self._counts + REPEATS), self._evidence))
        # A whim fits every hand with 1. A bluffer acts out some hand, whichever they hold.
        fits: Weights = sound + 1 + BLUFF * (sound @ self._priors)[:, None]
        return fits


@cache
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
