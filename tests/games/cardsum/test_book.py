import json
from contextlib import suppress
from random import Random

import pytest

from pit.core.commands import Refusal
from pit.games.cardsum import BuyAt, Cancel, CardSumRules, Done, Place, SellAt
from pit.games.table import BellMoved, Table
from tests.games.stacked import cardsum_table, refused


def book_table(**options):
    return cardsum_table(cards=(7, 12, 1, 2), market="book", **options)


def bid(price, lots=1):
    return Place(round=1, side="bid", price=price, lots=lots)


def ask(price, lots=1):
    return Place(round=1, side="ask", price=price, lots=lots)


def buy(price, lots=1):
    return BuyAt(round=1, price=price, lots=lots)


def sell(price, lots=1):
    return SellAt(round=1, price=price, lots=lots)


def depth(table):
    book = table.public_view()["book"]
    return tuple([(level["price"], level["lots"]) for level in book[side]] for side in ("bids", "asks"))


def tape(table):
    return [(t["buyer"], t["seller"], t["price"], t["lots"]) for t in table.public_view()["trades"]]


def test_a_take_fills_by_price_and_then_by_time():
    table = book_table(max_lots=4)
    table.do(1, ask(32))
    table.do(2, ask(32, lots=3))
    table.do(3, ask(31))
    table.do(0, buy(33, lots=4))
    assert tape(table) == [(0, 3, 31, 1), (0, 1, 32, 1), (0, 2, 32, 2)]
    assert depth(table) == ([], [(32, 1)])


def test_a_take_never_fills_at_a_worse_price_and_leaves_nothing_behind():
    table = book_table(max_lots=3)
    table.do(1, bid(30))
    table.do(2, bid(29))
    table.do(0, sell(30, lots=3))
    with refused("quote_gone"):
        table.do(3, sell(30))
    assert (tape(table), depth(table)) == ([(1, 0, 30, 1)], ([(29, 1)], []))


def test_a_crossing_quote_trades_at_the_resting_price_and_the_rest_stands():
    table = book_table(max_lots=3)
    table.do(1, ask(30))
    table.do(0, bid(35, lots=3))
    assert (tape(table), depth(table)) == ([(0, 1, 30, 1)], ([(35, 2)], []))


def test_a_seat_keeps_one_bid_and_one_ask_of_any_width():
    table = book_table()
    for order in (bid(20), ask(50), bid(15)):
        table.do(0, order)
    assert depth(table) == ([(15, 1)], [(50, 1)])
    assert table.seat_view(0)["book"]["bid"] == {"id": 3, "price": 15, "lots": 1}


def test_a_changed_order_goes_to_the_back_of_the_line_and_a_repeat_does_not():
    table = book_table(max_lots=2)
    table.do(0, bid(30))
    table.do(1, bid(30))
    with refused("unchanged"):
        table.do(0, bid(30))
    table.do(0, bid(30, lots=2))
    table.do(2, sell(30))
    assert tape(table) == [(1, 2, 30, 1)]


def test_a_take_passes_over_the_takers_own_order():
    table = book_table()
    table.do(0, ask(30))
    table.do(1, ask(31))
    assert [table.seat_view(seat)["book"]["buy_level"] for seat in range(3)] == [1, 0, 0]
    with refused("quote_gone"):
        table.do(0, buy(30))
    table.do(0, buy(31))
    assert (tape(table), depth(table)) == ([(0, 1, 31, 1)], ([], [(30, 1)]))


def test_a_quote_that_would_rest_across_your_own_is_refused():
    table = book_table()
    table.do(0, ask(30))
    with refused("own_quote"):
        table.do(0, bid(30))


def test_only_its_owner_cancels_an_order_and_only_once():
    table = book_table()
    table.do(0, ask(30))
    with refused("not_yours"):
        table.do(1, Cancel(quote=1))
    table.do(0, Cancel(quote=1))
    with refused("quote_gone"):
        table.do(0, Cancel(quote=1))


@pytest.mark.parametrize(
    ("command", "code"),
    [(bid(10**30), "price_out_of_range"), (bid(30, lots=2), "lots_out_of_range"), (Done(), "wrong_market")],
)
def test_refusals(command, code):
    with refused(code):
        book_table().do(0, command)


def test_a_seat_that_drops_loses_its_orders():
    table = book_table()
    for seat, order in [(0, bid(20)), (0, ask(40)), (1, bid(19))]:
        table.do(seat, order)
    table.drop(0)
    assert depth(table) == ([(19, 1)], [])


def test_turning_a_card_empties_the_book_and_stops_orders_on_their_way():
    table = book_table()
    table.do(0, bid(30))
    table.wait(60)
    assert (table.public_view()["centre"], depth(table)) == ([3, None, None], ([], []))
    assert table.seat_view(0)["book"]["bid"] is None
    with refused("round_over"):
        table.do(1, bid(30))


def test_the_last_round_runs_until_the_bell_even_when_time_is_added():
    table = book_table()
    assert table.bell_ms == 240_000
    table.apply(BellMoved(300_000), 0)
    table.wait(299)
    assert table.public_view()["round_starts_ms"] == [0, 60_000, 120_000, 180_000]
    assert table.public_view()["step"] == "book"


def test_the_position_limit_binds_both_sides():
    table = book_table(position_limit=1)
    table.do(0, bid(25))
    table.do(1, ask(30))
    table.do(0, buy(30))
    assert depth(table) == ([], [])
    for seat, order in [(0, bid(25)), (1, ask(30))]:
        with refused("position_limit"):
            table.do(seat, order)


def test_anonymous_orders_are_named_only_at_the_end():
    table = book_table(anonymous=True)
    table.do(1, ask(30))
    assert table.public_view()["book"]["asks"][0]["seat"] is None
    table.do(0, buy(30))
    assert (tape(table), table.public_view()["positions"]) == ([(None, None, 30, 1)], None)
    assert table.seat_view(0)["fills"][0]["counterparty"] is None

    assert [(quote["maker"], quote["bid"], quote["ask"]) for quote in table.ring_bell()["quotes"]] == [
        (1, None, 30)
    ]
    assert tape(table) == [(0, 1, 30, 1)]


def test_the_chart_pools_each_stretch_of_trading():
    table = book_table()
    for seat, order in [(1, ask(30)), (2, ask(33)), (3, ask(35)), (0, buy(40)), (0, buy(40))]:
        table.do(seat, order)
    table.wait(2)
    table.do(0, bid(20))
    book = table.public_view()["book"]
    assert book["bars"] == [
        {"ms": 0, "round": 1, "bid": None, "ask": 35, "low": 30, "high": 33, "last": 33, "lots": 2}
    ]
    assert (book["latest_bar"]["bid"], book["latest_bar"]["last"]) == (20, None)


@pytest.mark.parametrize("seed", range(5))
def test_matching_agrees_with_a_plain_sorted_list(seed):
    rng, table = Random(seed), book_table(max_lots=3)
    resting, expected = [], []
    for _ in range(300):
        seat, sign, price, lots = (
            rng.randrange(4),
            rng.choice([1, -1]),
            rng.randint(28, 33),
            rng.randint(1, 3),
        )
        try:
            table.do(seat, (bid if sign == 1 else ask)(price, lots))
        except Refusal:
            continue
        resting = [each for each in resting if (each["seat"], each["sign"]) != (seat, sign)]
        for other in sorted(resting, key=lambda each: sign * each["price"]):
            crosses = other["sign"] != sign and sign * other["price"] <= sign * price
            if crosses and other["seat"] != seat and (filled := min(lots, other["lots"])):
                expected.append((*(seat, other["seat"])[::sign], other["price"], filled))
                lots, other["lots"] = lots - filled, other["lots"] - filled
        resting.append({"seat": seat, "sign": sign, "price": price, "lots": lots})
        resting = [each for each in resting if each["lots"]]
    assert len(expected) > 50
    assert tape(table) == expected


def one_pit(seats):
    return Table.deal(CardSumRules(market="book", table_size="class", private_hands=4), seats, Random(0))


def test_the_view_of_a_huge_busy_pit_stays_small():
    rng, table = Random(0), one_pit(2000)
    for ms in range(0, 240_000, 30):
        order = Place(round=ms // 60_000 + 1, side=rng.choice(["bid", "ask"]), price=rng.randint(25, 45))
        with suppress(Refusal):
            table.play(rng.randrange(2000), order, ms)
    view = table.public_view()
    assert view["trade_count"] > 2000
    assert view["trades"][-1]["id"] == view["trade_count"] - 1
    assert len(json.dumps(view)) < 20_000


def test_a_trade_changes_no_seats_view_but_those_of_its_parties():
    table = one_pit(30)
    table.play(5, bid(20), 0)
    table.play(1, ask(30), 0)
    before = [table.seat_view(seat) for seat in range(30)]
    table.play(0, buy(30), 1)
    assert [seat for seat in range(30) if table.seat_view(seat) != before[seat]] == [0, 1]
