"""Bots in a class."""

from pit.bots.figgie import LEVELS
from pit.bots.simulation import Simulation
from pit.catalog import levels_of
from pit.classroom.events import NO_TABLE, Entry
from pit.classroom.records import hand_record, settled_tables
from pit.classroom.room import Classroom
from pit.core.events import decode
from pit.games.cardsum import CardSumRules
from pit.games.figgie import FiggieRules, Sell
from pit.games.figgie.events import Quoted, Traded
from tests.settled import settled_in


def public_events(rig, kind):
    return [(ms, event) for ms, event in rig.room.hand.tables[1].engine.history if isinstance(event, kind)]


def test_one_student_plays_at_once_against_labelled_bots(rig):
    (phone,) = rig.students(1)
    rig.deal()
    rig.wait(120_000)
    assert [player["bot"] for player in phone.views["table"]["players"]] == [False, True, True, True]
    assert phone.market["trades"]


def test_a_new_class_keeps_steady_over_a_restart(rig):
    rig.students(1)
    rig.restart()
    assert rig.room.settings.bot_level == "steady"


def test_a_class_that_was_stored_without_a_level_keeps_counter():
    opened = decode("class.opened", 1, '{"code": "KMXR4", "rehearsal": false}')
    room = Classroom()
    room.restore([Entry(0, NO_TABLE, 0, opened)])
    assert room.settings.bot_level == "counter"


def test_even_a_bot_that_takes_every_bid_is_no_quicker_than_a_thumb(rig, monkeypatch):
    def pounce(self, sight):
        bid = sight.market["suits"]["clubs"]["bid"]
        return Sell(quote=bid["id"]) if bid else None

    monkeypatch.setattr(LEVELS["steady"], "act", pounce)
    (phone,) = rig.students(1)
    rig.deal()
    for _ in range(4):
        phone.do("bid", suit="clubs", price=20)
        rig.wait(6000)
    delays = [
        sold - bid
        for (bid, _), (sold, _) in zip(public_events(rig, Quoted), public_events(rig, Traded), strict=True)
    ]
    assert len(delays) == 4
    assert min(delays) >= 1000


def test_bots_sit_out_a_pause_and_carry_on_after_a_restart(rig):
    rig.console.do("add_bots", count=4)
    rig.deal()
    rig.wait(20_000)
    before = public_events(rig, Quoted)
    rig.restart()
    rig.wait(60_000)
    assert public_events(rig, Quoted) == before
    rig.console.do("resume")
    rig.wait(20_000)
    assert len(public_events(rig, Quoted)) > len(before)


def test_bots_wait_for_a_table_whose_students_are_all_away(rig):
    rig.console.do("choose_rules", rules={"game": "cardsum"})
    (phone,) = rig.students(1)
    rig.deal()
    phone.drop()
    rig.wait(300_000)
    back = rig.phone(phone.connection.key)
    assert (back.views["table"]["state"], back.market["round"]) == ("playing", 1)


def test_bots_wait_too_for_a_student_who_is_skipped_for_being_slow(rig):
    rig.console.do("choose_rules", rules={"game": "cardsum"})
    (phone,) = rig.students(1)
    rig.deal()
    rig.wait(300_000)
    assert phone.market["round"] == 1
    phone.do("back")
    rig.wait(10_000)
    assert all(rig.room.hand.tables[1].engine.present)
    assert phone.market["floor"]["away"] == []


def test_a_seat_handed_to_a_bot_does_not_count_for_its_student(rig):
    absent, *_ = rig.students(4)
    rig.deal()
    assert rig.console.refusal("hand_to_bot", student=1) == "still_here"
    absent.drop()
    rig.wait(3000)
    rig.console.do("hand_to_bot", student=1)
    rig.wait(30_000)
    assert public_events(rig, Quoted)

    back = rig.phone(absent.connection.key)
    assert back.refusal("bid", suit="clubs", price=99) == "not_seated"
    rig.console.do("bell")
    (settled,) = settled_in(rig.store, rig.room)
    seat = hand_record(rig.room, settled)["seats"][0]
    assert (seat["student"], seat["bot"]) == (None, "steady")
    assert (back.views["me"]["bank_cents"], back.views["me"]["rank"]) == (35_000, None)


def test_a_bot_that_fails_stops_its_table_alone(rig, monkeypatch):
    monkeypatch.setattr(LEVELS["noise"], "act", lambda self, sight: 1 / 0)
    rig.console.do("add_bots", count=5, level="noise")
    rig.console.do("add_bots", count=5)
    rig.deal()
    rig.wait(5000)
    assert [table["state"] for table in rig.console.views["floor"].values()] == ["stopped", "playing"]


def test_only_a_rehearsal_runs_fast(rig):
    assert rig.console.refusal("configure", speed=10) == "not_a_rehearsal"
    rig.console.do("new_class", bots=30)
    rig.console.do("configure", speed=10)
    rig.console.do("deal")
    rig.wait(24_500)
    view = rig.console.views["class"]
    assert (view["rehearsal"], view["phase"], len(rig.room.ranks)) == (True, "results", 30)


def simulated(rules, hands=1):
    simulation = Simulation(
        rules, "Test", ["steady"] * rules.table_sizes.preferred, levels_of(rules.game), seed=1
    )
    return [each.table.engine.record() for log in simulation.play(hands) for each in settled_tables(log)]


def test_bots_that_may_choose_their_spread_choose_one_that_trades():
    records = simulated(CardSumRules(spread=20, spread_rule="at_most"), hands=5)
    assert len({quote["ask"] - quote["bid"] for each in records for quote in each["quotes"]}) > 2
    assert sum(len(each["trades"]) for each in records) > 10


def test_bots_answer_belief_checks_with_what_they_know():
    (figgie,) = simulated(FiggieRules(open_hands=True, belief_checks=1))
    assert [(each["suit"], each["percent"]) for each in figgie["beliefs"]] == [(figgie["goal"], 100)] * 5
    (card_sum,) = simulated(CardSumRules(belief_checks=2))
    assert [each["round"] for each in card_sum["beliefs"]] == [2, 2, 2, 3, 3, 3]
