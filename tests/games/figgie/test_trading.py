import pytest

from pit.games.figgie import Bid, Buy, Cancel, Offer, Sell
from tests.games.stacked import figgie_table, refused


def standing(table):
    """Each best quote's price, by suit and side."""
    return {
        (suit, side): quotes[side]["price"]
        for suit, quotes in table.public_view()["suits"].items()
        for side in ("bid", "offer")
        if quotes[side]
    }


def tape(table):
    return [(t["buyer"], t["seller"], t["suit"], t["price"]) for t in table.public_view()["trades"]]


def test_a_trade_moves_one_card_and_its_price_in_public():
    table = figgie_table()
    table.do(1, Offer(suit="clubs", price=8))
    table.do(0, Buy(quote=1))

    assert tape(table) == [(0, 1, "clubs", 8)]
    assert [table.seat_view(seat)["cards"]["clubs"] for seat in (0, 1)] == [3, 2]
    accounts = table.public_view()["accounts"][:2]
    assert [(each["bank_cents"], each["card_count"], each["net"]["clubs"]) for each in accounts] == [
        (29_200, 11, 1),
        (30_800, 9, -1),
    ]


@pytest.mark.parametrize(("max_price", "price"), [(99, 0), (99, 100), (99, -5), (20, 21), (99, 10**30)])
def test_a_price_out_of_range_is_refused(max_price, price):
    with refused("price_out_of_range"):
        figgie_table(max_price=max_price).do(0, Bid(suit="clubs", price=price))


def test_both_ends_of_the_price_range_can_be_quoted():
    table = figgie_table()
    table.do(0, Bid(suit="clubs", price=1))
    table.do(0, Offer(suit="clubs", price=99))
    assert standing(table) == {("clubs", "bid"): 1, ("clubs", "offer"): 99}


@pytest.mark.parametrize(("quote", "worse"), [(Bid, 6), (Offer, 8)])
def test_a_quote_must_strictly_improve(quote, worse):
    table = figgie_table()
    table.do(0, quote(suit="clubs", price=7))
    for price in (7, worse):
        with refused("not_better"):
            table.do(1, quote(suit="clubs", price=price))
    with refused("not_better") as own:
        table.do(0, quote(suit="clubs", price=7))
    assert "of 7 is already the best" in own.value.message


def test_a_replaced_quote_does_not_come_back():
    table = figgie_table()
    table.do(0, Bid(suit="clubs", price=7))
    table.do(1, Bid(suit="clubs", price=8))
    table.do(1, Cancel(quote=2))
    assert standing(table) == {}


@pytest.mark.parametrize(
    ("resting", "crossing", "price", "parties"),
    [(Offer, Bid, 7, (1, 0)), (Offer, Bid, 20, (1, 0)), (Bid, Offer, 7, (0, 1)), (Bid, Offer, 2, (0, 1))],
)
def test_a_quote_that_meets_or_crosses_trades_at_the_resting_price(resting, crossing, price, parties):
    table = figgie_table()
    table.do(0, resting(suit="hearts", price=7))
    table.do(1, crossing(suit="hearts", price=price))
    assert tape(table) == [(*parties, "hearts", 7)]
    assert standing(table) == {}


@pytest.mark.parametrize("command", [Buy(quote=1), Bid(suit="clubs", price=7), Bid(suit="clubs", price=9)])
def test_nobody_trades_with_themselves(command):
    table = figgie_table()
    table.do(0, Offer(suit="clubs", price=7))
    with refused("own_quote"):
        table.do(0, command)


def test_offering_or_selling_needs_the_card():
    table = figgie_table()
    table.do(0, Offer(suit="diamonds", price=5))
    table.do(1, Buy(quote=1))
    table.do(1, Bid(suit="diamonds", price=3))

    assert "diamonds" not in table.seat_view(0)["may_sell"]
    for command in (Offer(suit="diamonds", price=9), Offer(suit="diamonds", price=3), Sell(quote=2)):
        with refused("no_card"):
            table.do(0, command)


def test_an_offer_goes_with_its_owners_last_card():
    table = figgie_table(clear_after_trade="filled")
    table.do(0, Offer(suit="diamonds", price=9))
    table.do(1, Bid(suit="diamonds", price=3))
    table.do(0, Sell(quote=2))
    assert standing(table) == {}


def test_a_player_may_end_with_no_cards():
    table = figgie_table()
    for suit, held in table.seat_view(0)["cards"].items():
        for _ in range(held):
            table.do(1, Bid(suit=suit, price=2))
            table.do(0, Offer(suit=suit, price=2))
    seat = table.ring_bell()["seats"][0]
    assert (sum(seat["held"].values()), seat["profit_cents"]) == (0, -3000)


@pytest.mark.parametrize(
    ("rule", "left"),
    [("all", set()), ("suit", {("hearts", "bid")}), ("filled", {("hearts", "bid"), ("clubs", "bid")})],
)
def test_what_a_trade_cancels(rule, left):
    table = figgie_table(clear_after_trade=rule)
    table.do(1, Offer(suit="clubs", price=8))
    table.do(2, Bid(suit="clubs", price=3))
    table.do(3, Bid(suit="hearts", price=4))
    table.do(0, Buy(quote=1))
    assert set(standing(table)) == left


def test_a_stale_take_is_refused_though_another_quote_has_the_same_price():
    table = figgie_table()
    table.do(1, Offer(suit="clubs", price=8))
    table.do(2, Buy(quote=1))
    table.do(1, Offer(suit="clubs", price=8))
    with refused("quote_gone") as caught:
        table.do(0, Buy(quote=1))
    assert (caught.value.message, caught.value.seat) == ("Seat 2 bought it first.", 2)


def test_a_bid_cannot_be_bought():
    table = figgie_table()
    table.do(1, Bid(suit="clubs", price=8))
    with refused("quote_gone"):
        table.do(0, Buy(quote=1))


def test_only_its_owner_cancels_a_quote_and_only_once():
    table = figgie_table()
    table.do(1, Bid(suit="clubs", price=8))
    with refused("not_yours"):
        table.do(0, Cancel(quote=1))
    table.do(1, Cancel(quote=1))
    with refused("quote_gone"):
        table.do(1, Cancel(quote=1))


def test_a_player_who_drops_loses_their_quotes_and_keeps_their_cards():
    table = figgie_table()
    table.do(0, Bid(suit="clubs", price=8))
    table.do(1, Bid(suit="hearts", price=2))
    table.drop(0)
    assert standing(table) == {("hearts", "bid"): 2}
    assert sum(table.seat_view(0)["cards"].values()) == 10


def test_without_a_cash_limit_a_bank_may_go_below_zero():
    table = figgie_table(bank_cents=5000)
    table.do(0, Bid(suit="clubs", price=30))
    table.do(1, Sell(quote=1))
    assert table.seat_view(0)["bank_cents"] == -3000


def test_a_cash_limit_refuses_what_the_bank_does_not_cover_with_the_fee():
    table = figgie_table(bank_cents=6000, cash_limit=True, fee_cents=1)
    table.do(1, Offer(suit="hearts", price=10))
    assert table.seat_view(0)["max_bid"] == 9
    for command in (Bid(suit="clubs", price=10), Buy(quote=1)):
        with refused("no_cash"):
            table.do(0, command)


def test_a_bid_goes_when_the_bank_no_longer_covers_it():
    table = figgie_table(bank_cents=6000, cash_limit=True, clear_after_trade="filled")
    table.do(0, Bid(suit="clubs", price=7))
    table.do(0, Bid(suit="spades", price=6))
    table.do(1, Offer(suit="hearts", price=4))
    table.do(0, Buy(quote=3))
    assert standing(table) == {("spades", "bid"): 6}


def test_anonymous_trades_are_named_only_at_the_bell():
    table = figgie_table(anonymous=True)
    table.do(1, Offer(suit="clubs", price=8))
    assert table.public_view()["suits"]["clubs"]["offer"]["seat"] is None
    table.do(0, Buy(quote=1))
    with refused("quote_gone") as caught:
        table.do(2, Buy(quote=1))

    assert caught.value.seat is None
    assert table.public_view()["accounts"] is None
    assert tape(table) == [(None, None, "clubs", 8)]
    assert table.ring_bell()["quotes"][0]["maker"] == 1
    assert tape(table) == [(0, 1, "clubs", 8)]


def test_open_hands_follow_the_trades():
    table = figgie_table(open_hands=True)
    table.do(1, Offer(suit="clubs", price=8))
    table.do(0, Buy(quote=1))
    hands = table.public_view()["open_hands"]
    assert hands == [table.seat_view(seat)["cards"] for seat in range(4)]
    assert figgie_table().public_view()["open_hands"] is None


def test_a_hint_gives_the_odds_from_the_dealt_hand():
    odds = figgie_table(hints=True).seat_view(0)["odds"]
    assert odds == {"spades": 0.185, "clubs": 0.494, "hearts": 0.135, "diamonds": 0.185}
    assert figgie_table().seat_view(0)["odds"] is None


@pytest.mark.parametrize("options", [{}, {"insider": "colour"}])
def test_with_open_hands_a_hint_counts_every_hand(options):
    table = figgie_table(hints=True, open_hands=True, **options)
    for seat in range(4):
        assert table.seat_view(seat)["odds"] == {"spades": 0, "clubs": 1, "hearts": 0, "diamonds": 0}


@pytest.mark.parametrize(("options", "seconds"), [({}, 240), ({"trading_seconds": 10}, 10)])
def test_trading_stops_at_the_bell(options, seconds):
    table = figgie_table(**options)
    table.wait(seconds - 0.001)
    table.do(0, Bid(suit="clubs", price=8))
    table.wait(0.001)
    with refused("hand_over"):
        table.do(1, Sell(quote=1))


def test_the_record_says_when_and_how_each_quote_ended():
    table = figgie_table()
    moves = [
        (0, Bid(suit="clubs", price=3)),
        (1, Bid(suit="clubs", price=4)),
        (2, Bid(suit="hearts", price=2)),
        (2, Cancel(quote=3)),
        (2, Bid(suit="spades", price=2)),
        (0, Sell(quote=2)),
        (3, Bid(suit="spades", price=1)),
    ]
    for seat, move in moves:
        table.wait(1)
        table.do(seat, move)
    assert [(each["ms"], each["ended_ms"], each["ended"]) for each in table.ring_bell()["quotes"]] == [
        (1000, 2000, "beaten"),
        (2000, 6000, "traded"),
        (3000, 4000, "withdrawn"),
        (5000, 6000, "cleared"),
        (7000, table.bell_ms, "bell"),
    ]
