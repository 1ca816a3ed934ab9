from itertools import combinations
from random import Random
from statistics import fmean, pstdev

import pytest

from pit.games.cardsum import CardSumRules
from pit.games.cardsum.cards import Deck
from pit.games.cardsum.odds import sum_odds, sum_range

STANDARD = CardSumRules().deck(seats=3)


def test_fair_values_of_the_standard_game():
    assert (sum_odds(STANDARD).mean, sum_odds(STANDARD, (7, 3)).mean) == (30.5, 30.4)


def test_one_suit_dealt_out_whole_always_sums_to_61():
    assert sum_odds(STANDARD._replace(in_play=12)) == (61, 0)


@pytest.mark.parametrize("seed", range(30))
def test_odds_agree_with_listing_every_deal(seed):
    rng = Random(seed)
    suit, suits = tuple(rng.choices(range(-9, 10), k=rng.randint(2, 5))), rng.randint(1, 2)
    deck = Deck(suit, suits, rng.randint(1, len(suit) * suits))
    cards, seen = rng.sample(deck.cards, len(deck.cards)), rng.randint(0, deck.in_play)
    sums = [sum(cards[:seen]) + sum(rest) for rest in combinations(cards[seen:], deck.in_play - seen)]
    assert sum_odds(deck, tuple(cards[:seen])) == pytest.approx((fmean(sums), pstdev(sums)))

    every = [sum(deal) for deal in combinations(cards, deck.in_play)]
    assert sum_range(deck) == (min(every), max(every))


@pytest.mark.parametrize(
    ("known", "says"),
    [((11,), "has no card worth 11"), ((7, 7), "has only 1 worth 7, not 2"), (tuple(range(1, 8)), "Only 6")],
)
def test_impossible_cards_are_named(known, says):
    with pytest.raises(ValueError, match=says):
        sum_odds(STANDARD, known)
