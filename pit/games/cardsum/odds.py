"""What known cards imply about the sum."""

from collections import Counter
from functools import lru_cache
from math import sqrt
from typing import NamedTuple

from pit.games.cardsum.cards import Cards, Deck


class Odds(NamedTuple):
    """The sum's expected value and its standard deviation."""

    mean: float
    sd: float


@lru_cache(maxsize=8192)
def sum_odds(deck: Deck, known: Cards = ()) -> Odds:
    """The exact odds of the sum, given that the `known` cards are among those in play.

    `CardSumRules.deck` gives the deck of a table. Raises `ValueError` if it cannot hold those cards.
    """
    hidden = deck.in_play - len(known)
    if hidden < 0:
        raise ValueError(f"Only {deck.in_play} cards are in play, so {len(known)} cannot be known.")
    unseen = Counter(deck.cards)
    for value, seen in Counter(known).items():
        if value not in unseen:
            raise ValueError(f"The deck has no card worth {value}.")
        if seen > unseen[value]:
            raise ValueError(f"The deck has only {unseen[value]} worth {value}, not {seen}.")
    unseen.subtract(known)

    count, total = unseen.total(), sum(unseen.elements())
    if hidden == count:
        return Odds(float(sum(known) + total), 0.0)
    if hidden == 0:
        return Odds(float(sum(known)), 0.0)
    # Drawing without replacement. Whole numbers until the last division keep a mean of 30.5 exact.
    scatter = count * sum(value * value for value in unseen.elements()) - total * total
    variance = scatter * hidden * (count - hidden) / (count * count * (count - 1))
    return Odds((sum(known) * count + hidden * total) / count, sqrt(variance))


@lru_cache(maxsize=256)
def sum_range(deck: Deck) -> tuple[int, int]:
    """The lowest and the highest sum that the deck allows."""
    cards = deck.cards
    return sum(cards[: deck.in_play]), sum(cards[len(cards) - deck.in_play :])
