import pytest

from pit.games.cardsum import Ask, Back, Buy, Done, Offer, Pass, Place, Quote, Sell
from tests.games.stacked import cardsum_table, refused


def floor(table):
    return table.public_view()["floor"]


def step(table):
    view = table.public_view()
    return view["step"], view["deadline_ms"]


def maker(table):
    return floor(table)["called"]["maker"]


def quote(table, bid=29):
    """The called seat makes a market, whose id is returned."""
    table.do(maker(table), Quote(bid=bid, ask=bid + 2))
    return floor(table)["markets"][-1]["id"]


def all_pass(table):
    for seat in floor(table)["waiting"]:
        table.do(seat, Pass(quote=floor(table)["open"]["id"]))


def quiet_markets(table, count=3):
    """Play markets on which nobody trades, and return their makers."""
    makers = []
    for _ in range(count):
        makers.append(maker(table))
        quote(table)
        all_pass(table)
    return makers


@pytest.fixture
def open_floor():
    table = cardsum_table()
    quiet_markets(table)
    return table


def test_four_rounds_rotate_the_first_maker_and_turn_a_card_each():
    table = cardsum_table(floor_seconds=0)
    rounds = [(table.public_view()["centre"], quiet_markets(table)) for _ in range(4)]
    assert rounds == [
        ([None, None, None], [0, 1, 2]),
        ([3, None, None], [1, 2, 0]),
        ([3, -6, None], [2, 0, 1]),
        ([3, -6, 9], [0, 1, 2]),
    ]
    assert table.public_view()["result"]["value"] == 26


def test_a_market_is_firm_for_everyone_and_closes_when_all_have_answered():
    table = cardsum_table()
    market = quote(table)
    table.do(1, Buy(quote=market))
    assert step(table) == ("answer", 10_000)
    table.do(2, Buy(quote=market))

    assert table.public_view()["positions"] == [-2, 1, 1]
    assert [trade["price"] for trade in table.public_view()["trades"]] == [31, 31]
    assert maker(table) == 1


def test_each_other_seat_answers_once():
    table = cardsum_table()
    market = quote(table)
    table.do(1, Pass(quote=market))
    assert floor(table)["passed"] == [1]
    with refused("already_answered"):
        table.do(1, Sell(quote=market))
    with refused("own_quote"):
        table.do(0, Buy(quote=market))


def test_a_late_answer_does_not_land_on_the_next_market():
    table = cardsum_table()
    market = quote(table)
    table.wait(10)
    quote(table)
    with refused("quote_gone"):
        table.do(2, Buy(quote=market))


def test_only_the_called_seat_quotes():
    with refused("not_your_turn"):
        cardsum_table().do(1, Quote(bid=29, ask=31))


@pytest.mark.parametrize(
    ("options", "good", "bad"),
    [({}, [2], [-2, 0, 1, 3]), ({"spread": 4, "spread_rule": "at_most"}, [1, 4], [0, 5])],
)
def test_the_spread(options, good, bad):
    for width in bad:
        with refused("wrong_spread"):
            cardsum_table(**options).do(0, Quote(bid=30, ask=30 + width))
    for width in good:
        table = cardsum_table(**options)
        table.do(0, Quote(bid=30, ask=30 + width))
        assert floor(table)["open"]["ask"] == 30 + width


def test_prices_cover_the_possible_sums_widened_by_the_spread():
    table = cardsum_table()
    assert table.public_view()["prices"] == {"low": 7, "high": 54, "bid": 29, "ask": 31}
    for bid in (6, 53):
        with refused("price_out_of_range"):
            quote(table, bid)
    quote(table, 7)
    all_pass(table)
    quote(table, 52)
    assert floor(table)["open"]["ask"] == 54


def test_prices_can_be_negative():
    table = cardsum_table(centre=())
    table.do(1, Sell(quote=quote(table, -5)))
    assert table.ring_bell()["seats"][0]["profit_cents"] == 2500


def test_the_floor_is_shut_during_turns():
    table = cardsum_table()
    for command in (Ask(seat=2), Offer(), Done()):
        with refused("floor_closed"):
            table.do(1, command)


def test_requests_are_served_in_order_with_one_waiting_a_seat(open_floor):
    table = open_floor
    table.do(2, Ask(seat=1))
    table.do(1, Ask(seat=0))
    table.do(0, Offer())
    table.do(2, Ask(seat=0))
    with refused("already_asked"):
        table.do(1, Offer())
    quiet_markets(table, 4)
    made = [(market["asker"], market["maker"]) for market in floor(table)["markets"][3:]]
    assert made == [(2, 1), (1, 0), (0, 0), (2, 0)]


@pytest.mark.parametrize("seat", [0, 3, -1])
def test_a_seat_asks_only_the_others(open_floor, seat):
    with refused("no_such_seat"):
        open_floor.do(0, Ask(seat=seat))


def test_a_round_ends_when_all_are_done_and_a_new_market_takes_that_back(open_floor):
    table = open_floor
    table.do(0, Done())
    table.do(1, Done())
    table.do(2, Offer())
    quiet_markets(table, 1)
    table.do(2, Done())
    table.do(1, Done())
    assert step(table) == ("floor", 30_000)
    table.do(0, Done())
    assert table.public_view()["round"] == 2


def test_requests_accepted_before_the_floor_closes_are_finished(open_floor):
    table = open_floor
    table.wait(29)
    table.do(0, Ask(seat=1))
    table.do(1, Ask(seat=2))
    table.wait(1)
    with refused("floor_closed"):
        table.do(2, Offer())
    assert (table.public_view()["round"], quiet_markets(table, 2)) == (1, [1, 2])
    assert table.public_view()["round"] == 2


def test_an_idle_floor_closes_by_itself(open_floor):
    open_floor.wait(30)
    assert open_floor.public_view()["round_starts_ms"] == [0, 30_000]


@pytest.mark.parametrize(
    ("options", "rounds_played", "prices"),
    [({}, 0, (29, 31)), ({}, 2, (21, 23)), ({"spread": 5}, 0, (28, 33)), ({"open_hands": True}, 0, (32, 34))],
)
def test_a_slow_maker_gets_an_automatic_market_from_the_public_cards(options, rounds_played, prices):
    table = cardsum_table(floor_seconds=0, **options)
    quiet_markets(table, 3 * rounds_played)
    table.wait(20)
    market = floor(table)["open"]
    assert (market["bid"], market["ask"], market["automatic"]) == (*prices, True)


def test_two_timeouts_running_make_a_seat_away_until_it_comes_back():
    table = cardsum_table(floor_seconds=0)
    table.wait(20)
    all_pass(table)
    table.do(2, Pass(quote=quote(table)))
    assert floor(table)["away"] == []
    table.wait(10)
    assert floor(table)["away"] == [0]
    with refused("away"):
        table.do(0, Buy(quote=quote(table)))

    all_pass(table)
    assert quiet_markets(table, 3) == [1, 2, 2]
    table.do(0, Back())
    assert quiet_markets(table, 2) == [1, 0]


def test_acting_in_time_forgives_a_timeout():
    table = cardsum_table()
    table.wait(20)
    all_pass(table)
    quiet_markets(table, 1)
    table.do(1, Pass(quote=quote(table)))
    table.wait(10)
    assert floor(table)["away"] == []


def test_a_seat_that_was_away_makes_a_market_before_it_takes_a_price():
    table = cardsum_table()
    table.drop(1)
    table.reconnect(1)
    with refused("owes_market") as caught:
        table.do(1, Buy(quote=quote(table)))
    assert table.seat_view(1)["buy"] == {"lots": 0, "why_not": caught.value.message}
    all_pass(table)

    quiet_markets(table, 1)
    table.do(1, Buy(quote=quote(table)))
    assert table.seat_view(1)["position"] == 1


def test_nobody_is_asked_for_a_market_that_the_asker_may_not_trade_on(open_floor):
    open_floor.drop(1)
    open_floor.reconnect(1)
    assert open_floor.seat_view(1)["floor"]["ask"] == []
    with refused("owes_market"):
        open_floor.do(1, Ask(seat=0))

    open_floor.do(1, Offer())
    quiet_markets(open_floor, 1)
    open_floor.do(1, Ask(seat=0))
    open_floor.do(1, Buy(quote=quote(open_floor)))


def test_an_automatic_market_does_not_pay_that_debt():
    table = cardsum_table()
    table.drop(1)
    table.reconnect(1)
    quiet_markets(table, 1)
    table.wait(20)
    all_pass(table)
    with refused("owes_market"):
        table.do(1, Buy(quote=quote(table)))


def test_nobody_waits_for_a_seat_that_drops():
    table = cardsum_table(cards=(7, 12, 1, 2))
    table.drop(0)
    table.do(2, Pass(quote=quote(table)))
    table.drop(3)
    assert quiet_markets(table, 1) == [2]
    with refused("maker_away"):
        table.do(1, Ask(seat=3))
    table.do(1, Done())
    table.do(2, Done())
    assert table.public_view()["round"] == 2


def test_a_request_of_a_seat_that_drops_lapses(open_floor):
    table = open_floor
    table.do(0, Offer())
    table.do(1, Ask(seat=2))
    table.drop(2)
    quiet_markets(table, 1)
    assert step(table) == ("floor", 30_000)


def test_a_market_stays_firm_when_its_maker_drops():
    table = cardsum_table()
    market = quote(table)
    table.drop(0)
    table.do(1, Sell(quote=market))
    assert table.seat_view(0)["position"] == 1


def test_a_deserted_table_waits_for_its_players():
    table = cardsum_table()
    for seat in (2, 1, 0):
        table.drop(seat)
    table.wait(400)
    assert (table.public_view()["round"], step(table)) == (1, ("deserted", None))
    table.reconnect(2)
    assert (maker(table), step(table)) == (2, ("quote", 420_000))


def test_the_bell_turns_every_card_and_settles():
    table = cardsum_table(hand_seconds=10)
    table.do(1, Buy(quote=quote(table)))
    table.wait(10)
    view = table.public_view()
    assert (view["step"], view["centre"]) == ("settled", [3, -6, 9])
    assert view["result"]["profits_cents"] == [500, -500, 0]
    assert not any(table.seat_view(2)["floor"].values())


def test_lots_and_the_position_limit_bind_takers_but_not_the_maker():
    table = cardsum_table(max_lots=3, position_limit=2)
    market = quote(table)
    for lots, code in [(0, "lots_out_of_range"), (4, "lots_out_of_range"), (3, "position_limit")]:
        with refused(code):
            table.do(1, Buy(quote=market, lots=lots))
    table.do(1, Buy(quote=market, lots=2))
    table.do(2, Buy(quote=market, lots=2))
    assert table.seat_view(0)["position"] == -4

    market = quote(table)
    with refused("position_limit"):
        table.do(0, Sell(quote=market))
    table.do(0, Buy(quote=market))
    assert table.seat_view(0)["position"] == -3


def test_there_is_no_book():
    with refused("wrong_market"):
        cardsum_table().do(0, Place(round=1, side="bid", price=30))


def test_the_record_marks_automatic_markets_and_passes():
    table = cardsum_table(hand_seconds=30)
    table.wait(21)
    table.do(1, Sell(quote=1))
    table.wait(1)
    table.do(2, Pass(quote=1))
    record = table.ring_bell()

    when = {"round": 1, "automatic": True, "maker": 0, "lots": 1}
    assert record["quotes"] == [
        {"id": 1, "ms": 20_000, "ended_ms": 22_000, "asker": None, "bid": 29, "ask": 31, **when}
    ]
    assert record["trades"] == [{"ms": 21_000, "buyer": 0, "seller": 1, "price": 29, "quote": 1, **when}]
    assert record["passes"] == [{"ms": 22_000, "round": 1, "quote": 1, "seat": 2, "late": False}]
    assert [seat["cards"] for seat in record["seats"]] == [[7], [12], [1]]
