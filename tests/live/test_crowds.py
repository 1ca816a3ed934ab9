"""What the phones of one large pit are sent."""

import json
from random import Random

import pytest

from tests.benchmarks.crowd import ONE_PIT, book_order

STEP_MS, SECONDS = 20, 3


def trade(rig, phones, orders_a_second):
    rng, engine = Random(1), rig.room.hand.tables[1].engine
    for _ in range(SECONDS * 1000 // STEP_MS):
        for phone in phones:
            if rng.random() < orders_a_second * STEP_MS / 1000 / len(phones):
                phone.post(**book_order(engine.public_view(), None, rng))
        rig.wait(STEP_MS)


@pytest.mark.parametrize(("seats", "orders_a_second"), [(30, 18), (100, 600)])
def test_a_phone_gets_under_five_kilobytes_a_second_and_is_right_once_trading_stops(
    rig, seats, orders_a_second
):
    phones, projector = rig.students(seats), rig.projector()
    rig.console.do("choose_rules", rules=ONE_PIT)
    rig.deal()
    watcher, *traders = phones
    watcher.heard.clear()
    trade(rig, traders, orders_a_second)
    sent = sum(len(json.dumps(json.loads(each), separators=(",", ":"))) for each in watcher.heard)
    assert 1000 < sent / SECONDS < 5000

    rig.wait(1500)
    engine = rig.room.hand.tables[1].engine
    market = engine.public_view()
    assert market["trades"]
    assert projector.views["floor"]["1"]["market"] == market
    for phone in phones:
        tape = phone.market["trades"]
        assert phone.market == {**market, "trades": market["trades"][-len(tape) :]}
        assert phone.seat == engine.seat_view(phone.seat["seat"])


def test_in_a_quiet_pit_a_trade_is_sent_at_once(rig):
    seller, buyer, watcher, *_ = rig.students(20)
    rig.console.do("choose_rules", rules=ONE_PIT)
    rig.deal()
    seller.do("place", round=1, side="ask", price=30)
    rig.wait(1000)
    buyer.do("buy_at", round=1, price=30)
    assert [each["price"] for each in watcher.market["trades"]] == [30]
