"""A command is done once or not at all, and always gets an answer."""

import pytest


@pytest.fixture
def table(rig):
    """A seller with an offer up, and three others."""
    seller, *others = rig.students(4)
    rig.deal()
    suit = seller.seat["may_sell"][0]
    seller.do("offer", suit=suit, price=9)
    return seller, others, seller.market["suits"][suit]["offer"]["id"]


def test_two_takers_in_one_step_make_one_trade(rig, table):
    seller, (first, second, _), quote = table
    won, lost = first.post("buy", quote=quote), second.post("buy", quote=quote)
    rig.writer.step()
    assert first.answers[won]["ok"]
    assert second.answers[lost]["message"] == f"{first.views['me']['name']} bought it first."
    assert len(seller.market["trades"]) == 1


def test_a_repeat_gets_the_first_answer_even_after_a_restart(rig, table):
    _, (buyer, *_), quote = table
    buyer.post("buy", id="once", quote=quote)
    assert buyer.ask("buy", id="once", quote=quote) == {"id": "once", "ok": True}
    rig.restart()
    again = rig.phone(buyer.connection.key)
    assert again.ask("buy", id="once", quote=quote) == {"id": "once", "ok": True}
    assert len(again.market["trades"]) == 1


def test_a_repeat_of_a_refused_command_stays_refused(rig, table):
    seller, *_ = table
    rig.console.do("pause")
    first = seller.ask("bid", id="early", suit="clubs", price=2)
    rig.console.do("resume")
    assert seller.ask("bid", id="early", suit="clubs", price=2) == first


def test_two_students_may_use_the_same_id(table):
    _, (one, other, _), _ = table
    one.do("bid", id="1", suit="clubs", price=2)
    other.do("bid", id="1", suit="clubs", price=3)
    assert one.market["suits"]["clubs"]["bid"]["price"] == 3


def test_a_stale_move_is_refused(rig, table):
    seller, *_ = table
    rig.wait(6000)
    late = seller.ask("bid", ms=0, suit="clubs", price=2)
    assert (late["code"], late["message"].startswith("Your bid took")) == ("too_late", True)
    rig.console.do("bell")
    rig.deal()
    assert seller.refusal("bid", hand=1, suit="clubs", price=2) == "stale_hand"


@pytest.mark.parametrize(
    "message",
    [
        None,
        "bid",
        [],
        {"type": "ready"},
        {"id": 7, "type": "ready"},
        {"id": "x" * 65, "type": "ready"},
        {"id": "a"},
        {"id": "a", "type": ["bid"]},
        {"id": "a", "type": "deal"},
        {"id": "a", "type": "bid", "suit": "clubs", "price": 5},
        {"id": "a", "hand": "1", "type": "bid", "suit": "clubs", "price": 5},
        {"id": "a", "hand": 1, "type": "bid", "suit": "cups", "price": 5},
        {"id": "a", "hand": 1, "type": "bid", "suit": "clubs", "price": 5.5},
        {"id": "a", "hand": 1, "type": "bid", "suit": "clubs", "price": True},
        {"id": "a", "hand": 1, "type": "bid", "suit": "clubs", "price": 5, "seat": 2},
        {"id": "a", "hand": 1, "type": "done"},
    ],
)
def test_a_malformed_command_gets_a_reason_and_changes_nothing(rig, table, message):
    seller, *_ = table
    log = list(rig.store.table_logs(rig.room.code, 1)[1])
    rig.writer.receive(seller.connection.id, message)
    rig.writer.step()
    (answer,) = seller.answers.values()
    assert (answer["ok"], answer["code"]) == (False, "malformed")
    assert answer["message"].endswith(".")
    assert list(rig.store.table_logs(rig.room.code, 1)[1]) == log


def test_the_projector_without_a_sign_in_is_read_only(rig, table):
    assert rig.projector().refusal("pause") == "signed_out"


def test_a_flood_slows_its_sender_alone(rig, table):
    flooder, (other, *_), _ = table
    sent = [flooder.post("ready") for _ in range(100)]
    other.do("ready")
    assert flooder.answers[sent[-1]]["code"] == "too_fast"
    rig.wait(1000)
    flooder.do("ready")
