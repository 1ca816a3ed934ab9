"""What the cards prove about the goal suit.

A seat's sales prove a minimum that it was dealt. Given one hand and the other seats' minimums, a deck's
chance is in proportion to the number of ways to deal it so that the hand is that one and every minimum is
met. Nothing here reads what prices give away.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass
from functools import cache, lru_cache
from math import comb, factorial, prod

import numpy as np
from numpy.typing import NDArray

from pit.core.money import CENTS
from pit.games.figgie.cards import DECK_SIZE, SAME_COLOUR, SUITS, Cards, Suit, decks, goal_of, no_cards
from pit.games.figgie.rules import FiggieRules

Counts = NDArray[np.int64]
Weights = NDArray[np.float64]

HAND_SIZES = (10, 8)
FACTORIALS: Weights = np.array([factorial(n) for n in range(DECK_SIZE + 1)], dtype=float)


class ImpossibleCards(ValueError):
    """A hand, minimums or tip that no deal could have produced."""


class Tally:
    """Each seat's bought minus sold (`nets`), and the most that it has been down (`minimums`), by suit."""

    def __init__(self, seats: int) -> None:
        self.nets = [no_cards() for _ in range(seats)]
        self.minimums = [no_cards() for _ in range(seats)]

    def trade(self, buyer: int, seller: int, suit: Suit) -> None:
        self.nets[buyer][suit] += 1
        self.nets[seller][suit] -= 1
        self.minimums[seller][suit] = max(self.minimums[seller][suit], -self.nets[seller][suit])


@dataclass(frozen=True)
class DeckOdds:
    """One deck. A row of `dealt` is the goal cards dealt to each other seat, and `chances` has one a row."""

    deck: tuple[int, ...]
    goal: Suit
    dealt: Counts
    chances: Weights


@dataclass(frozen=True)
class Odds:
    """The joint chances of the deck and of the other seats' goal cards, as one seat sees them."""

    decks: tuple[DeckOdds, ...]

    @property
    def goal(self) -> dict[Suit, float]:
        """The chance that each suit is the goal."""
        chances = dict.fromkeys(SUITS, 0.0)
        for each in self.decks:
            chances[each.goal] += float(each.chances.sum())
        return chances

    def expected_payout_cents(self, rules: FiggieRules, held: Cards, nets: Sequence[Cards]) -> float:
        """What a seat that holds `held` expects if trading stops now, with ties split exactly.

        `nets` is each other seat's bought minus sold, in the order in which their minimums were given.
        """
        dollars = 0.0
        for each in self.decks:
            mine, size = held[each.goal], each.deck[SUITS.index(each.goal)]
            if not rules.majority_bonus:
                dollars += each.chances.sum() * rules.pot * mine / size
                continue
            theirs = each.dealt + [net[each.goal] for net in nets]
            share = (theirs.max(axis=1) <= mine) / (1 + (theirs == mine).sum(axis=1))
            bonus = rules.pot - rules.card_value * size
            dollars += each.chances @ (rules.card_value * mine + bonus * share)
        return float(dollars * CENTS)


def goal_odds_from_hand(
    suit_sizes: tuple[int, ...], hand: Cards, possible: Collection[Suit] = SUITS
) -> dict[Suit, float]:
    """The chance that each suit is the goal, given one dealt hand and that the goal is among `possible`."""
    weights = dict.fromkeys(SUITS, 0)
    for deck in decks(suit_sizes):
        if (goal := goal_of(deck)) in possible:
            weights[goal] += prod(comb(size, hand[suit]) for suit, size in zip(SUITS, deck, strict=True))
    if not (total := sum(weights.values())):
        raise _no_deck(suit_sizes, possible)
    return {suit: weight / total for suit, weight in weights.items()}


@lru_cache(maxsize=1024)
def best_guess(suit_sizes: tuple[int, ...], lengths: tuple[int, ...]) -> float:
    """The chance that a hand with suits of these lengths, in any order, favours the goal."""
    return max(goal_odds_from_hand(suit_sizes, dict(zip(SUITS, lengths, strict=True))).values())


def odds_for(
    suit_sizes: tuple[int, ...],
    hand: Cards,
    minimums: Sequence[Cards] = (),
    possible: Collection[Suit] = SUITS,
) -> Odds:
    """What a dealt `hand` and the other seats' `minimums` prove, if the goal is among `possible`.

    The size of the hand tells the size of the table, and seats missing from `minimums` have sold nothing.
    Under open hands, give their dealt hands as their minimums. Raises `ImpossibleCards`.
    """
    mine, *theirs = (tuple(cards[suit] for suit in SUITS) for cards in (hand, *minimums))
    if any(count < 0 for cards in (mine, *theirs) for count in cards):
        raise ImpossibleCards("A number of cards cannot be negative.")
    if (size := sum(mine)) not in HAND_SIZES:
        raise ImpossibleCards(f"A hand has 10 cards at a table of 4, or 8 at a table of 5, not {size}.")
    if len(theirs) > (others := DECK_SIZE // size - 1):
        raise ImpossibleCards(
            f"A hand of {size} has {others} opponents, but {len(theirs)} floors were given."
        )
    if (most := max(map(sum, theirs), default=0)) > size:
        raise ImpossibleCards(f"One opponent's floors add up to {most} cards, but each was dealt {size}.")
    theirs += [(0,) * len(SUITS)] * (others - len(theirs))
    return _odds(suit_sizes, mine, tuple(theirs), frozenset(possible))


@cache
def splits(cards: int, parts: int, most: int) -> Counts:
    """Every way to split some cards into parts of at most `most` each, one a row."""
    grid = np.indices((most + 1,) * parts).reshape(parts, -1).T
    rows: Counts = grid[grid.sum(axis=1) == cards]
    return rows


@dataclass(frozen=True)
class _Sharing:
    """The ways to share one suit among the other seats: each one's cards, its code and its weight."""

    dealt: Counts
    codes: Counts
    weights: Weights


class _Deals:
    """Counts the ways to deal the unseen cards so that every minimum is met.

    A sharing's code has a digit for each seat, the cards that it gets above its minimum, in a base too large
    for four suits to carry. So the hands come out full just when the suits' codes add up to `full`.
    The last seat needs no digit, as it gets what is left.
    """

    def __init__(self, hand: tuple[int, ...], minimums: Counts) -> None:
        self.hand, self.minimums = hand, minimums
        self.room = sum(hand) - minimums.sum(axis=1)
        self.places = np.append(np.cumprod([1, *(len(SUITS) * self.room[:-2] + 1)]), 0)
        self.full = int(self.room @ self.places)
        self.sharing = cache(self._sharing)
        self.colour = cache(self._colour)

    def ways(self, deck: tuple[int, ...], goal: Suit) -> tuple[Counts, Weights]:
        """Each sharing of the goal suit, and in proportion the number of deals of this deck that have it."""
        suits = {suit: (index, deck[index]) for index, suit in enumerate(SUITS)}
        goals, longest = self.sharing(*suits.pop(goal)), self.sharing(*suits.pop(SAME_COLOUR[goal]))
        wanted = (self.full + 1 - goals.codes)[:, None] - longest.codes
        rest = self.colour(*suits.values()).take(wanted, mode="clip") @ longest.weights
        return goals.dealt, goals.weights * rest

    def _sharing(self, suit: int, size: int) -> _Sharing:
        minimums = self.minimums[:, suit]
        extra = splits(size - self.hand[suit] - int(minimums.sum()), len(minimums), sum(self.hand))
        extra = extra[(extra <= self.room).all(axis=1)]
        dealt = extra + minimums
        return _Sharing(dealt, extra @ self.places, FACTORIALS[size] / FACTORIALS[dealt].prod(axis=1))

    def _colour(self, one: tuple[int, int], other: tuple[int, int]) -> Weights:
        """Two suits' weights by their code plus one, so that a code below zero clips to no weight."""
        first, second = self.sharing(*one), self.sharing(*other)
        codes = (first.codes + 1)[:, None] + second.codes
        weights = first.weights[:, None] * second.weights
        return np.bincount(codes.ravel(), weights.ravel(), self.full + 2).astype(float, copy=False)


@lru_cache(maxsize=256)
def _odds(
    suit_sizes: tuple[int, ...],
    hand: tuple[int, ...],
    minimums: tuple[tuple[int, ...], ...],
    possible: frozenset[Suit],
) -> Odds:
    deals = _Deals(hand, np.array(minimums))
    found = []
    for deck in decks(suit_sizes):
        if (goal := goal_of(deck)) in possible:
            dealt, ways = deals.ways(deck, goal)
            if ways.any():
                found.append((deck, goal, dealt, ways))
    if not found:
        raise _no_deck(suit_sizes, possible)
    total = sum(ways.sum() for *_, ways in found)
    return Odds(tuple(DeckOdds(deck, goal, dealt, ways / total) for deck, goal, dealt, ways in found))


def _no_deck(suit_sizes: tuple[int, ...], possible: Collection[Suit]) -> ImpossibleCards:
    sizes = ", ".join(map(str, sorted(suit_sizes, reverse=True)))
    tip = "" if len(possible) == len(SUITS) else " and fits the tip"
    return ImpossibleCards(f"No deck with suits of {sizes} holds all of these cards{tip}.")
