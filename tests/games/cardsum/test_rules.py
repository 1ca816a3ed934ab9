from dataclasses import astuple
from random import Random

import pytest
from pydantic import ValidationError

from pit.games.cardsum import CardSumRules
from pit.games.table import Table
from tests.games.random_play import random_rules

ONE_PIT = {"market": "book", "table_size": "class", "private_hands": 4}


@pytest.mark.parametrize(
    ("options", "sizes"),
    [
        ({}, (3, 3, 5)),
        ({"table_size": 5}, (3, 5, 5)),
        ({"table_size": 8}, (3, 8, 8)),
        ({"table_size": 20, "market": "book"}, (3, 20, 22)),
        ({"suits": 1, "cards_each": 2}, (3, 3, 4)),
        ({"table_size": 5, "private_hands": 4}, (4, 5, 5)),
        (ONE_PIT, (4, 2000, 2000)),
        (ONE_PIT | {"informed_percent": 25}, (14, 2000, 2000)),
    ],
)
def test_table_sizes(options, sizes):
    assert astuple(CardSumRules(**options).table_sizes) == sizes


@pytest.mark.parametrize(("seats", "suits"), [(3, 1), (5, 1), (6, 2), (13, 2), (14, 3)])
def test_auto_suits_leave_a_third_of_the_deck(seats, suits):
    assert CardSumRules(market="book").deck(seats).suits == suits


@pytest.mark.parametrize(
    ("options", "says"),
    [
        (
            {"table_size": 9, "market": "book", "suits": 1},
            "suits: The deal takes 12 cards and the deck has 12",
        ),
        (ONE_PIT | {"private_hands": 9, "suits": 1}, "suits: The deal takes 12 cards"),
        ({"table_size": 9}, "table_size: .* set the market to book"),
        (ONE_PIT | {"market": "request"}, "market: .* Set the market to book"),
        (ONE_PIT | {"private_hands": "each"}, "private_hands: .* Give a number"),
        ({"anonymous": True}, "anonymous: .* Set the market to book"),
        ({"private_hands": 4}, "private_hands: 4 hands need 4 informed players, and 3 seats have only 3"),
        (ONE_PIT | {"informed_percent": 1}, "private_hands: .* inform more players"),
        ({"cards": (5, 5)}, "cards: These are all alike"),
        ({"centre_cards": 9}, "centre_cards"),
        ({"table_size": 2}, "table_size"),
    ],
)
def test_rules_that_cannot_work_are_refused_with_a_fix(options, says):
    with pytest.raises(ValidationError, match=says):
        CardSumRules(**options)


def test_valid_rules_can_be_dealt_at_every_size_they_allow():
    rng = Random(0)
    for _ in range(200):
        rules = random_rules("cardsum", rng)
        sizes = rules.table_sizes
        assert sizes.smallest <= sizes.preferred <= sizes.largest
        for seats in range(sizes.smallest, min(sizes.largest, sizes.smallest + 14) + 1):
            state = Table.deal(rules, seats, rng).state
            assert state.public.deck.in_play < len(state.public.deck.cards)
            assert set(state.secret.drawn.hand_seen) - {None} == set(range(len(state.secret.drawn.hands)))


@pytest.mark.parametrize(
    ("options", "usual", "longest"),
    [
        ({}, 300, 480),
        ({"hand_seconds": 120}, 120, 120),
        (ONE_PIT, 240, 240),
        ({"floor_seconds": 0}, 180, 480),
    ],
)
def test_the_usual_and_the_longest_hand(options, usual, longest):
    rules = CardSumRules(**options)
    assert (rules.usual_seconds(3), rules.longest_seconds) == (usual, longest)


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({}, "Each player gets one hidden card, and 3 cards lie face down in the centre."),
        ({"cards_each": 2, "centre_cards": 0}, "Each player gets 2 hidden cards."),
        ({"private_hands": 1, "centre_cards": 1}, "sees the same hidden card, and one card lies face down"),
        ({"private_hands": 2, "cards_each": 3}, "Each player sees one of 2 hands of 3 hidden cards"),
        (ONE_PIT | {"informed_percent": 50}, "Some players see one of 4 hidden cards"),
        ({"cards": (*range(1, 16), 20, -10)}, "Cards count 1 to 15, 20 and −10."),
        ({"spread": 6, "spread_rule": "at_most"}, "up to 6 apart, such as 29–35"),
        ({"table_size": 6}, "it has 1 to 2 of each card"),
        (ONE_PIT | {"round_seconds": 300}, "The bell ends the hand after 8 minutes"),
    ],
)
def test_the_rules_in_words(options, says):
    rules = CardSumRules(**options)
    assert says in " ".join([*rules.summary(), *rules.how_to_play(), *rules.twists()])
