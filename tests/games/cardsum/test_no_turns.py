"""Card sum with no turns, only asking."""

from collections import Counter

import pytest

from pit.games.cardsum import Ask, Buy, CardSumRules, Done, Pass, Quote
from pit.games.options import read_rules
from pit.games.registry import restore_rules
from pit.games.rules import RulesError
from tests.cli.running import json_lines, printed
from tests.games.stacked import cardsum_table


def floor(table):
    return table.public_view()["floor"]


def test_a_round_opens_on_the_floor_and_a_market_has_to_be_asked_for():
    table = cardsum_table(turns=False)
    assert (table.public_view()["step"], floor(table)["turns_left"]) == ("floor", [])
    assert not any(table.seat_view(seat)["floor"]["quote"] for seat in range(3))

    table.do(0, Ask(seat=2))
    table.do(2, Quote(bid=29, ask=31))
    table.do(0, Buy(quote=1))
    table.do(1, Pass(quote=1))
    for seat in range(3):
        table.do(seat, Done())

    market = table.public_view()
    assert (market["round"], market["step"], market["positions"]) == (2, "floor", [1, 0, -1])


def test_a_hand_in_which_nobody_asks_ends_with_no_market():
    table = cardsum_table(turns=False, floor_seconds=20)
    table.advance(80_000)

    assert table.record()["quotes"] == []
    assert table.ms == table.rules.usual_seconds(3) * 1000 == 80_000


def test_the_floor_cannot_be_left_out_too():
    with pytest.raises(RulesError, match="floor_seconds: With no turns"):
        read_rules({"game": "cardsum", "turns": False, "floor_seconds": 0})


def test_stored_rules_without_the_option_have_turns():
    stored = CardSumRules().stored()
    del stored["turns"]

    assert restore_rules(stored).stored() == CardSumRules(turns=True).stored()


def test_the_words_promise_no_turn():
    rules = CardSumRules(turns=False)

    assert "turn," not in " ".join(rules.how_to_play())
    assert "When asked, you must" in " ".join(rules.how_to_play())
    assert [line.split("**")[1] for line in rules.twists()] == ["No turns:"]


def test_bots_ask_for_as_many_markets_as_turns_would_give_and_the_class_is_debriefed(tmp_path):
    play = ("simulate", "cardsum", "--rules", "kitchen-table", "--bots", "noise,counter,reader", "--seed", 1)
    records = json_lines(*play, "--hands", 4, "--save", "--data", tmp_path)

    for record in records:
        assert None not in {quote["asker"] for quote in record["quotes"]}
        a_round = Counter(quote["round"] for quote in record["quotes"])
        assert all(3 <= a_round[number] <= 6 for number in range(1, 5))
        assert record["trades"]
    assert "No turns" in printed("export", "latest", "--data", tmp_path, "--format", "html", "-o", "-")


def test_bots_that_waited_for_a_student_offer_markets_to_trade_again(rig):
    rig.console.do("choose_rules", rules={"game": "cardsum", "turns": False, "floor_seconds": 200})
    (phone,) = rig.students(1)
    rig.deal()
    phone.drop()
    rig.wait(9000)
    owing = rig.room.hand.tables[1].engine.state.public.venue.owes_market
    assert owing == {0, 1, 2}

    phone = rig.phone(phone.connection.key)
    rig.wait(25_000)

    assert owing == {phone.seat["seat"]}
