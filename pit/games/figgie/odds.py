"""What the cards prove about the goal suit."""

from collections.abc import Collection
from math import comb, prod

from pit.games.figgie.cards import SUITS, Cards, Suit, decks, goal_of


def goal_odds_from_hand(
    suit_sizes: tuple[int, ...], hand: Cards, possible: Collection[Suit] = SUITS
) -> dict[Suit, float]:
    """The chance that each suit is the goal, given one dealt hand and that the goal is among `possible`."""
    weights = dict.fromkeys(SUITS, 0)
    for deck in decks(suit_sizes):
        if (goal := goal_of(deck)) in possible:
            weights[goal] += prod(comb(size, hand[suit]) for suit, size in zip(SUITS, deck, strict=True))
    total = sum(weights.values())
    return {suit: weight / total for suit, weight in weights.items()}
