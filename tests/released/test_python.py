"""The released Python names."""

from random import Random

import pytest

from pit.games import Refusal, Table, cardsum, figgie
from pit.games.cardsum import CardSumRules
from pit.games.figgie import Buy, FiggieRules, Offer

MOVES = {
    figgie: {
        "Bid": {"suit": "clubs", "price": 1},
        "Offer": {"suit": "clubs", "price": 1},
        "Believe": {"suit": "clubs", "percent": 50},
        "NoBelief": {},
        **{name: {"quote": 1} for name in ("Buy", "Sell", "Cancel")},
    },
    cardsum: {
        "Quote": {"bid": 1, "ask": 3},
        "Ask": {"seat": 1},
        "Place": {"round": 1, "price": 1, "lots": 1, "side": "bid"},
        "Believe": {"sum": 1},
        **{name: {"quote": 1, "lots": 1} for name in ("Buy", "Sell")},
        **{name: {"quote": 1} for name in ("Pass", "Cancel")},
        **{name: {"round": 1, "price": 1, "lots": 1} for name in ("BuyAt", "SellAt")},
        **{name: {} for name in ("Offer", "Done", "Back", "NoBelief")},
    },
}


def test_the_manuals_hand():
    table = Table.deal(FiggieRules(trading_seconds=60), seats=4, rng=Random(1))
    suit = table.seat_view(0)["may_sell"][0]
    table.play(0, Offer(suit=suit, price=8), ms=1_000)
    table.play(1, Buy(quote=table.public_view()["suits"][suit]["offer"]["id"]), ms=2_500)
    table.advance(60_000)
    assert sum(seat["profit_cents"] for seat in table.record()["seats"]) == 0
    assert [(each["ms"], each["buyer"], each["price"]) for each in table.record()["trades"]] == [(2500, 1, 8)]


def test_the_names():
    assert list(figgie.SUITS) == ["spades", "clubs", "hearts", "diamonds"]
    for game, rules in [(figgie, FiggieRules()), (cardsum, CardSumRules())]:
        table = Table.deal(rules, seats=4, rng=Random(1))
        assert set(table.public_view()) == set(game.MarketView.__annotations__)
        assert set(table.seat_view(0)) == set(game.SeatView.__annotations__)
        for name, fields in MOVES[game].items():
            move = getattr(game, name)(**fields)
            assert {key: getattr(move, key) for key in fields} == fields


def test_a_forbidden_move_is_a_refusal():
    table = Table.deal(FiggieRules(), seats=4, rng=Random(1))
    table.play(0, figgie.Bid(suit="clubs", price=9), ms=0)
    with pytest.raises(Refusal) as refusal:
        table.play(1, figgie.Bid(suit="clubs", price=7), ms=0)
    assert refusal.value.code == "not_better"
    assert refusal.value.message


def test_a_programs_mistake_is_a_value_error():
    table, bid = Table.deal(FiggieRules(), seats=4, rng=Random(1)), figgie.Bid(suit="clubs", price=9)
    table.play(0, bid, ms=1_000)
    for mistake in [
        lambda: FiggieRules(trading_seconds=-1),
        lambda: table.play(4, bid, ms=1_000),
        lambda: table.play(1, cardsum.Done(), ms=1_000),
        lambda: table.play(1, bid, ms=999),
    ]:
        with pytest.raises(ValueError, match=r"\w"):
            mistake()
