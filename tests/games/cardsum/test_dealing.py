from collections import Counter
from random import Random

import pytest

from pit.games.cardsum import BuyAt, CardSumRules, Place
from pit.games.table import Table
from tests.games.stacked import cardsum_table


def dealt(seats, seed=0, **options):
    table = Table.deal(CardSumRules(**options), seats, Random(seed))
    table.advance(table.bell_ms)
    return table.record()


def trade(table, buyer, seller, price, lots=1):
    table.do(seller, Place(round=1, side="ask", price=price, lots=lots))
    table.do(buyer, BuyAt(round=1, price=price, lots=lots))


def test_the_standard_deal():
    record = dealt(3)
    assert record["deck"] == [-6, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12]
    assert [len(seat["cards"]) for seat in record["seats"]] == [1, 1, 1]
    assert len(record["centre"]) == 3
    assert record["value"] == sum(record["centre"]) + sum(seat["cards"][0] for seat in record["seats"])


def test_every_card_is_as_likely_in_a_hand():
    rng = Random(0)
    counts = Counter(Table.deal(CardSumRules(), 3, rng).seat_view(2)["cards"][0] for _ in range(1200))
    assert len(counts) == 12
    # With 11 degrees of freedom, a fair deal exceeds 31.3 once in a thousand seeds.
    assert sum((count - 100) ** 2 / 100 for count in counts.values()) < 31.3


def test_hands_of_several_cards_and_no_centre():
    record = dealt(3, cards_each=2, centre_cards=0)
    assert ([len(seat["cards"]) for seat in record["seats"]], record["centre"]) == ([2, 2, 2], [])
    assert record["round_starts_ms"] == [0]


def test_shared_hands_are_seen_in_equal_shares_and_counted_once():
    record = dealt(301, market="book", table_size="class", private_hands=4, informed_percent=50)
    shares = Counter(seat["private_hand"] for seat in record["seats"])
    assert shares == {None: 150, 0: 38, 1: 38, 2: 38, 3: 37}
    for seat in record["seats"]:
        assert seat["cards"] == (record["private_hands"][seat["private_hand"]] if seat["informed"] else [])
    assert record["value"] == sum(record["centre"]) + sum(map(sum, record["private_hands"]))


def test_any_seat_may_be_the_uninformed_one():
    deals = [dealt(3, seed, informed_percent=67) for seed in range(20)]
    assert {tuple(len(seat["cards"]) for seat in record["seats"]) for record in deals} == {
        (0, 1, 1),
        (1, 0, 1),
        (1, 1, 0),
    }


@pytest.mark.parametrize(("percent", "seats"), [(100, [0, 1, 2]), (67, [None, None])])
def test_open_hands_do_not_say_who_is_uninformed(percent, seats):
    table = Table.deal(CardSumRules(open_hands=True, informed_percent=percent), 3, Random(0))
    assert [hand["seat"] for hand in table.public_view()["open_hands"]] == seats


@pytest.mark.parametrize(
    ("options", "seen", "mean"), [({}, [3, 7], 30.4), ({"open_hands": True}, [1, 3, 7, 12], 32.5)]
)
def test_a_seat_sees_its_cards_struck_out_and_what_they_imply(options, seen, mean):
    table = cardsum_table(market="book", hints=True, **options)
    table.wait(60)
    view = table.seat_view(0)
    assert [(card["value"], card["seen"]) for card in view["deck"] if card["seen"]] == [(v, 1) for v in seen]
    assert view["deck"][0] == {"value": -6, "name": "jack", "copies": 1, "seen": 0}
    assert view["hint"]["mean"] == mean
    assert cardsum_table().seat_view(0)["hint"] is None


def test_position_and_break_even():
    table = cardsum_table(market="book")
    trade(table, 0, 1, 31)
    trade(table, 2, 0, 33)
    flat = table.seat_view(0)
    assert (flat["position"], flat["break_even"], flat["profit_cents"]) == (0, None, 200)
    trade(table, 0, 2, 26)
    long = table.seat_view(0)
    assert (long["position"], long["break_even"], long["profit_cents"]) == (1, 24, None)
    assert [(fill["lots"], fill["counterparty"]) for fill in long["fills"]] == [(1, 1), (-1, 2), (1, 2)]


def test_each_side_pays_the_fee_on_every_lot():
    table = cardsum_table(market="book", max_lots=2, fee_cents=25)
    trade(table, 1, 0, 33, lots=2)
    assert [table.seat_view(seat)["break_even"] for seat in (0, 1)] == [32.75, 33.25]
    assert [seat["profit_cents"] for seat in table.ring_bell()["seats"]] == [1350, -1450, 0]
    assert table.seat_view(0)["bank_cents"] == 36_350


@pytest.mark.parametrize(("price", "gifts"), [(38, []), (52, [(0, 1)]), (8, [(0, 1)])])
def test_an_absurd_price_looks_like_a_gift(price, gifts):
    table = cardsum_table(market="book")
    trade(table, 0, 1, price)
    table.ring_bell()
    assert list(table.gifts()) == gifts
