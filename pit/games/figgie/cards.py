"""Figgie's suits and decks."""

from collections.abc import Sequence
from functools import cache
from itertools import permutations
from typing import Literal

Suit = Literal["spades", "clubs", "hearts", "diamonds"]
Side = Literal["bid", "offer"]
Cards = dict[Suit, int]

SUITS: tuple[Suit, ...] = ("spades", "clubs", "hearts", "diamonds")
SIDES: tuple[Side, ...] = ("bid", "offer")
SAME_COLOUR: dict[Suit, Suit] = {
    "spades": "clubs",
    "clubs": "spades",
    "hearts": "diamonds",
    "diamonds": "hearts",
}
DECK_SIZE = 40


def no_cards() -> Cards:
    return dict.fromkeys(SUITS, 0)


@cache
def decks(suit_sizes: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    """Every way to give the sizes to the suits, in the order of `SUITS`. All are equally likely."""
    return tuple(sorted(set(permutations(suit_sizes))))


def goal_of(deck: Sequence[int]) -> Suit:
    """The other suit of the longest suit's colour."""
    return SAME_COLOUR[SUITS[deck.index(max(deck))]]
