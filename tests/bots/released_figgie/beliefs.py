"""From how well each possible hand fits each rival, to the chance of each deck."""

from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Self

import numpy as np

from pit.games.figgie.cards import SUITS, Cards, Suit, decks, goal_of
from pit.games.figgie.odds import FACTORIALS, Counts, Weights, splits


def hands_of(size: int) -> Counts:
    """Every hand of this many cards, one a row."""
    return splits(size, len(SUITS), size)


def ways_to_deal(hands: Counts) -> Weights:
    """In proportion, the number of orders in which each hand's suits can come."""
    ways: Weights = 1 / FACTORIALS[hands].prod(axis=1)
    return ways


def row_of(cards: Cards) -> Counts:
    return np.array([cards[suit] for suit in SUITS])


@dataclass(frozen=True)
class Belief:
    """One entry for each deck. `dealt` is each rival's likely goal cards, give or take `doubt`."""

    chances: Weights
    goals: Counts
    goal_sizes: Counts
    dealt: Weights
    doubt: Weights

    def tilted(self, by_deck: Weights) -> Self:
        """The belief after further evidence, whose likelihood is given for each deck."""
        chances = self.chances * by_deck
        return replace(self, chances=chances / chances.sum())


class Deals:
    """The ways to deal the cards that one seat cannot see to its three or four rivals."""

    def __init__(self, suit_sizes: tuple[int, ...], hand: Cards, possible: Collection[Suit]) -> None:
        mine = row_of(hand)
        size = int(mine.sum())
        kept = [deck for deck in decks(suit_sizes) if goal_of(deck) in possible and (mine <= deck).all()]
        sizes = np.array(kept)
        self.hands = hands_of(size)
        self._goals = np.array([SUITS.index(goal_of(deck)) for deck in kept])
        self._goal_sizes = sizes[np.arange(len(kept)), self._goals]
        self._unseen = sizes - mine
        self._unseen_goals = self._goal_sizes - mine[self._goals]
        self._deck_ways = FACTORIALS[sizes].prod(axis=1)
        self._hand_ways = ways_to_deal(self.hands)

        # Cards are coded with a digit a suit, so that the code of two hands together is the sum of theirs.
        base = 2 * size + 1
        places = np.array([base**2, base, 1, 0])
        self._codes, self._code_count = self.hands @ places, base**3
        # Whatever part of a deck the first two rivals hold, the others hold the rest.
        first = hands_of(2 * size)
        rest = self._unseen[:, None] - first
        self._deck, part = np.nonzero(rest.min(axis=2) >= 0)
        self._first_codes, self._rest_codes = first[part] @ places, rest[self._deck, part] @ places

    def believe(self, fits: Weights) -> Belief:
        """Apply Bayes' rule, given for each rival a row that says how well each of `hands` fits its play."""
        weights = fits * self._hand_ways
        weights /= weights.sum(axis=1, keepdims=True)
        ways = self._together(weights[:2])[self._first_codes] * self._together(weights[2:])[self._rest_codes]
        chances = np.bincount(self._deck, ways, len(self._goals)) * self._deck_ways

        mean = weights @ self.hands
        variance = (weights @ self.hands**2 - mean**2).clip(1e-9).T[self._goals]
        mean = mean.T[self._goals]
        # The goal cards must add up, and those left over most likely lie with whoever is least known.
        left_over = self._unseen_goals - mean.sum(axis=1)
        dealt = mean + variance * (left_over / variance.sum(axis=1))[:, None]
        doubt = np.sqrt(variance.mean(axis=1))
        return Belief(chances / chances.sum(), self._goals, self._goal_sizes, dealt, doubt)

    def hand_chances(self) -> Weights:
        """A row for each deck, of the chance that any one rival was dealt each of `hands`."""
        left = self._unseen[:, None] - self.hands
        ways = self._hand_ways * (left.min(axis=2) >= 0) / FACTORIALS[left.clip(0)].prod(axis=2)
        chances: Weights = ways / ways.sum(axis=1, keepdims=True)
        return chances

    def _together(self, weights: Weights) -> Weights:
        """The weight of one or two rivals' cards in all, by code."""
        codes, products = np.zeros(1, dtype=int), np.ones(1)
        for row in weights:
            (live,) = row.nonzero()
            codes = (codes[:, None] + self._codes[live]).ravel()
            products = (products[:, None] * row[live]).ravel()
        return np.bincount(codes, products, self._code_count).astype(float, copy=False)
