from collections import Counter
from random import Random
from statistics import variance

import pytest
from pydantic import ValidationError

from pit.games.figgie import Bid, Buy, FiggieRules, Offer, Sell
from pit.games.figgie.dealing import payouts
from pit.games.table import Table
from tests.games.stacked import figgie_table

PARTNER = {"spades": "clubs", "clubs": "spades", "hearts": "diamonds", "diamonds": "hearts"}


def settled(rng, seats=4, **options):
    table = Table.deal(FiggieRules(**options), seats, rng)
    table.advance(table.bell_ms)
    return table


@pytest.fixture(scope="module")
def records():
    rng = Random(1)
    return [settled(rng).record() for _ in range(2400)]


def test_the_twelve_decks_are_equally_likely(records):
    counts = Counter(tuple(record["deck"].values()) for record in records)
    assert len(counts) == 12
    assert all(sorted(deck) == [8, 10, 10, 12] for deck in counts)
    # With 11 degrees of freedom, a fair deal exceeds 31.3 once in a thousand seeds.
    assert sum((count - 200) ** 2 / 200 for count in counts.values()) < 31.3


def test_the_goal_partners_the_longest_suit_and_is_short_one_time_in_three(records):
    assert all(record["deck"][PARTNER[record["goal"]]] == 12 for record in records)
    short = sum(record["deck"][record["goal"]] == 8 for record in records)
    assert short / len(records) == pytest.approx(1 / 3, abs=0.03)


def test_the_deck_is_shuffled_card_by_card(records):
    held = [record["seats"][0]["dealt"][PARTNER[record["goal"]]] for record in records]
    hypergeometric = 10 * (12 / 40) * (28 / 40) * (30 / 39)
    assert variance(held) == pytest.approx(hypergeometric, rel=0.1)


@pytest.mark.parametrize(("seats", "pot", "cards", "ante"), [(4, 200, 10, 5000), (5, 400, 8, 8000)])
def test_cards_and_antes_are_shared_evenly(seats, pot, cards, ante):
    record = settled(Random(2), seats, pot=pot).record()
    assert {(sum(each["dealt"].values()), each["ante_cents"]) for each in record["seats"]} == {(cards, ante)}


def test_other_suit_sizes_are_dealt():
    assert sorted(settled(Random(3), suit_sizes=(16, 12, 8, 4)).record()["deck"].values()) == [4, 8, 12, 16]


@pytest.mark.parametrize(
    ("options", "goal_cards", "paid"),
    [
        ({}, [5, 3, 2, 0], [15_000, 3000, 2000, 0]),
        ({}, [4, 2, 1, 1], [16_000, 2000, 1000, 1000]),
        ({}, [1, 4, 1, 4], [1000, 9000, 1000, 9000]),
        ({}, [3, 3, 3, 1], [6334, 6333, 6333, 1000]),
        ({}, [1, 3, 3, 3], [1000, 6334, 6333, 6333]),
        ({}, [2, 2, 2, 2, 2], [4000] * 5),
        ({"pot": 300}, [3, 1, 3, 3], [9667, 1000, 9667, 9666]),
        ({"card_value": 20}, [5, 3, 2, 0], [10_000, 6000, 4000, 0]),
        ({"majority_bonus": False}, [4, 2, 2, 0], [10_000, 5000, 5000, 0]),
        ({"majority_bonus": False, "suit_sizes": (13, 9, 9, 9)}, [0, 3, 3, 3], [0, 6667, 6667, 6666]),
    ],
)
def test_payouts(options, goal_cards, paid):
    assert payouts(FiggieRules(**options), goal_cards) == paid


@pytest.mark.parametrize(
    ("fee", "profits"), [(0, [9700, -2200, -3500, -4000]), (25, [9650, -2225, -3525, -4000])]
)
def test_profit_is_the_payout_and_the_trades_less_the_ante_and_fees(fee, profits):
    table = figgie_table(fee_cents=fee)
    table.do(1, Offer(suit="clubs", price=8))
    table.do(0, Buy(quote=1))
    table.do(2, Bid(suit="spades", price=5))
    table.do(0, Sell(quote=2))
    record = table.ring_bell()

    assert [seat["profit_cents"] for seat in record["seats"]] == profits
    assert [trade["maker"] for trade in record["trades"]] == [1, 2]
    assert table.public_view()["result"]["goal"] == "clubs"


@pytest.mark.parametrize("insider", ["colour", "goal"])
def test_one_seat_is_tipped_off_and_named_at_the_payout(insider):
    named = set()
    for seed in range(30):
        table = settled(Random(seed), insider=insider)
        result = table.public_view()["result"]
        goal = result["goal"]
        told = [goal] if insider == "goal" else [suit for suit in PARTNER if suit in (goal, PARTNER[goal])]
        tips = [table.seat_view(seat)["tip"] for seat in range(4)]
        assert tips == [told if seat == result["insider"] else None for seat in range(4)]
        named.add(result["insider"])
    assert named == {0, 1, 2, 3}


@pytest.mark.parametrize(
    ("options", "says"),
    [
        ({"suit_sizes": (12, 10, 10, 10)}, "suit_sizes: These sum to 42"),
        ({"suit_sizes": (12, 12, 8, 8)}, "suit_sizes: The longest suit"),
        ({"pot": 210}, "pot: Tables of 4 and of 5"),
        ({"card_value": 21}, r"pot: 10 goal cards at \$21 need \$210"),
        ({"open_hands": True, "anonymous": True}, "anonymous: Open hands"),
        ({"trading_seconds": 9}, "trading_seconds"),
        ({"trading_seconds": 3601}, "trading_seconds"),
    ],
)
def test_rules_that_cannot_work_are_refused(options, says):
    with pytest.raises(ValidationError, match=says):
        FiggieRules(**options)


@pytest.mark.parametrize("seats", [3, 6])
def test_a_table_has_four_or_five_seats(seats):
    with pytest.raises(ValueError, match="seat 4 to 5"):
        Table.deal(FiggieRules(), seats, Random(0))


@pytest.mark.parametrize(("price", "gifts"), [(25, []), (60, [(0, 1)])])
def test_an_absurd_price_looks_like_a_gift(price, gifts):
    table = figgie_table()
    table.do(1, Offer(suit="clubs", price=price))
    table.do(0, Buy(quote=1))
    assert list(table.gifts()) == gifts


@pytest.mark.parametrize(
    ("options", "sizes", "tells_of_ties"),
    [
        ({}, "12, 10, 10 and 8 cards", True),
        ({"suit_sizes": (7, 14, 9, 10)}, "14, 10, 9 and 7 cards", True),
        ({"majority_bonus": False}, "12, 10, 10 and 8 cards", False),
    ],
)
def test_the_rules_give_the_suit_sizes_and_what_a_tie_does(options, sizes, tells_of_ties):
    words = " ".join(FiggieRules(**options).how_to_play())
    assert sizes in words
    assert ("**tie**" in words) == tells_of_ties
