"""What a rival's prices tell of the hand that they were dealt."""

from functools import lru_cache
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
# The chances that one price means nothing, and that all of a rival's are a show.
SLIP = 0.1
BLUFF = 0.1
# However often a rival repeats itself on one side of one suit, it counts as this many prices at most.
REPEATS = 7.0


class OpponentModel:
    """Weighs each possible hand of each seat: would a sound player holding it have named these prices?

    The alternatives are a player on a whim and a bluffer, so no seat's prices ever rule a hand out.
    """

    def __init__(self, rules: FiggieRules, seats: int) -> None:
        self._rules, self._size = rules, DECK_SIZE // seats
        ways = ways_to_deal(hands_of(self._size))
        self._priors = ways / ways.sum()
        self._counts = np.zeros((seats, len(SUITS) * len(SIDES)))
        self._evidence = np.zeros((*self._counts.shape, len(ways)))

    def log_fit(self, suit: int, side: Side, price: int, net: int) -> Weights:
        """For each hand, the log of how much likelier this price is from a sound player than on a whim.

        The player was ready to buy (`bid`) or to sell, and `net` is their bought minus sold.
        """
        return _log_fit(self._rules, self._size, suit, side, price, net)

    def note(self, seat: int, suit: int, side: Side, price: int, net: int) -> None:
        topic = seat, suit * len(SIDES) + SIDES.index(side)
        self._evidence[topic] += self.log_fit(suit, side, price, net)
        self._counts[topic] += 1

    def fits(self) -> Weights:
        """A row for each seat, of how well each hand fits its prices."""
        sound = np.exp(np.einsum("st,sth->sh", REPEATS / (self._counts + REPEATS), self._evidence))
        # A whim fits every hand with 1. A bluffer acts out some hand, whichever they hold.
        fits: Weights = sound + 1 + BLUFF * (sound @ self._priors)[:, None]
        return fits


# Every bot at a table reads the same prices, and every table has much the same ones.
@lru_cache(maxsize=4096)
def _log_fit(rules: FiggieRules, size: int, suit: int, side: Side, price: int, net: int) -> Weights:
    sign, held_without = SIGN[side], hands_of(size)[:, suit] + net - (side == "offer")
    worth = _log_odds(rules.suit_sizes, size)[suit] + _log_worths(rules).take(held_without, mode="clip")
    keenness = sign * (log(price) - np.minimum(worth - sign * SHADE, log(rules.max_price)))
    # Whole dollars make low prices coarse.
    scatter = SCATTER * (1 + 1 / price)
    # Anyone can afford a low bid or a high offer, so a shy price fits in full. If it fitted less, a player
    # could talk a suit up at no risk.
    sound = np.where(keenness < 0, 1 / SCATTER, np.exp(-0.5 * (keenness / scatter) ** 2) / scatter)
    daring = sign * log(price * DECK_SIZE / rules.pot)
    whim = 1 / SCATTER if daring < 0 else max(SLIP, exp(-0.5 * (daring / WHIM_SCATTER) ** 2) / WHIM_SCATTER)
    logs: Weights = np.log(SLIP + (1 - SLIP) * sound / whim)
    return logs


@lru_cache(maxsize=64)
def _log_worths(rules: FiggieRules) -> Weights:
    logs: Weights = np.log(usual_worths(rules).clip(1))
    return logs


@lru_cache(maxsize=64)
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
