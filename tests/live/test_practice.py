"""Solo practice, through the writer."""

import sqlite3
from contextlib import closing

import pytest

from pit.classroom import hand_runner
from pit.classroom.small_class import PracticeClass
from pit.files.rules.presets import presets
from pit.live import practice, session
from tests.live import lessons


@pytest.fixture
def phone(rig):
    rig.console.do("configure", solo_practice=True)
    return rig.students(1)[0]


def practising(phone):
    return phone.views["class"].get("solo", False)


def stored(rig):
    with closing(sqlite3.connect(rig.store.path)) as connection:
        return [line for line in connection.iterdump() if not line.startswith('INSERT INTO "new_receipts"')]


def test_a_practice_hand_is_played_out_and_leaves_no_trace(rig, phone):
    rig.console.do("choose_rules", rules={"game": "figgie", "trading_seconds": 60})
    others = [rig.console, rig.projector(), *rig.students(1)]
    rig.wait(3000)
    before, heard, own = stored(rig), [list(each.heard) for each in others], dict(phone.views)

    phone.do("start_practice")
    assert practising(phone)
    assert [player["bot"] for player in phone.views["table"]["players"]] == [False, True, True, True]
    phone.do("bid", suit="clubs", price=60)
    rig.wait(60_000)
    assert phone.views["table"]["state"] == "settled"
    assert phone.market["trades"]
    assert phone.views["me"]["bank_cents"] == 35_000
    phone.do("stop_practice")

    assert phone.views == own
    assert stored(rig) == before
    assert [each.heard for each in others] == heard


@pytest.mark.parametrize("preset", presets())
def test_every_preset_can_be_practised(rig, phone, preset):
    rules = presets()[preset].rules.stored()
    rig.console.do("choose_rules", rules=rules)
    phone.do("start_practice")
    dealt = phone.market
    rig.wait(22_000)
    assert phone.views["class"]["hand"]["rules"]["options"] == rules
    assert phone.views["table"]["state"] == "playing"
    assert phone.market != dealt


def test_it_needs_leave_a_place_in_the_class_and_a_gap_between_hands(rig, phone):
    assert rig.phone().refusal("start_practice") == "not_joined"
    assert rig.projector().refusal("start_practice") == "signed_out"
    rig.console.do("configure", solo_practice=False)
    assert phone.refusal("start_practice") == "no_practice"
    rig.console.do("configure", solo_practice=True)
    rig.deal()
    assert phone.refusal("start_practice") == "no_practice"
    rig.console.do("bell")
    phone.do("start_practice")


def test_it_gives_way_to_the_deal_and_a_late_move_stays_out_of_the_real_hand(rig, phone):
    phone.do("start_practice")
    number = phone.views["class"]["hand"]["number"]
    rig.console.do("deal")
    assert (practising(phone), phone.views["class"]["phase"]) == (False, "countdown")
    rig.wait(5000)
    assert phone.refusal("bid", hand=number, suit="clubs", price=60) == "stale_hand"
    assert phone.seat["own_quotes"] == []
    phone.do("bid", suit="clubs", price=60)


@pytest.mark.parametrize(
    "command",
    [
        {"type": "configure", "solo_practice": False},
        {"type": "choose_rules", "rules": {"game": "cardsum"}},
        {"type": "remove", "student": 1},
        {"type": "new_class"},
        {"type": "end_class"},
    ],
    ids=lambda command: command["type"],
)
def test_the_instructor_can_cut_it_short(rig, phone, command):
    phone.do("start_practice")
    rig.console.do(**command)
    rig.wait()
    assert not practising(phone)


def test_a_repeat_changes_nothing_and_bad_moves_are_explained(rig, phone):
    phone.do("start_practice")
    cards, first = phone.seat["dealt"], phone.views["table"]["hand"]
    phone.do("start_practice")
    assert (phone.seat["dealt"], phone.views["table"]["hand"]) == (cards, first)
    for _ in range(2):
        phone.do("bid", id="once", suit="clubs", price=7)
    assert phone.refusal("bid", suit="clubs", price=7) == "not_better"
    assert phone.refusal("bid", suit="cups", price=7) == "malformed"
    phone.do("stop_practice")
    phone.do("start_practice")
    assert phone.refusal("bid", hand=first, suit="clubs", price=7) == "stale_hand"
    assert "too_fast" in {phone.ask("cancel", quote=1)["code"] for _ in range(40)}


def test_it_survives_a_reload_but_not_a_long_absence(rig, phone):
    phone.do("start_practice")
    phone.drop()
    rig.wait(3000)
    again = rig.phone(phone.connection.key)
    assert again.seat["dealt"] == phone.seat["dealt"]
    again.do("bid", suit="clubs", price=60)
    again.drop()
    rig.wait(practice.ABANDONED_MS + 3000)
    assert not practising(rig.phone(phone.connection.key))


def test_there_is_room_for_only_so_many_bots(rig, phone, monkeypatch):
    monkeypatch.setattr(practice, "MOST_BOTS", 5)
    (second,) = rig.students(1)
    phone.do("start_practice")
    assert second.refusal("start_practice") == "practice_full"
    phone.do("stop_practice")
    second.do("start_practice")


def test_on_a_slow_computer_each_step_does_a_little_and_everyone_gets_a_turn(rig, phone, monkeypatch):
    phones = [phone, *rig.students(5)]
    advance = hand_runner.advance

    def slowly(room, ms, rng):
        rig.clock.run(session.BUDGET_MS * isinstance(room, PracticeClass))
        advance(room, ms, rng)

    monkeypatch.setattr(hand_runner, "advance", slowly)
    for each in phones:
        each.post("start_practice")
    rig.console.do("configure", title="Answered at once")
    assert sum(map(practising, phones)) == 1
    rig.wait(3000)
    dealt = [each.market for each in phones]
    rig.wait(30_000)
    assert all(each.market != before for each, before in zip(phones, dealt, strict=True))


@pytest.mark.parametrize("matched", [False, True])
def test_a_belief_check_is_put_to_the_student_and_ends_once_answered(rig, phone, matched):
    rules = {"game": "figgie", "trading_seconds": 20, "belief_checks": 1, "matched_deals": matched}
    rig.console.do("choose_rules", rules=rules)
    phone.do("start_practice")
    rig.wait(10_000)
    assert phone.views["me"]["owes_belief"]
    phone.do("believe", suit="clubs", percent=50)
    rig.wait(10_000)
    assert (phone.views["me"]["owes_belief"], phone.views["table"]["hold"]) == (False, None)


@pytest.mark.parametrize("practised_ms", [1000, 12_000])
def test_it_gives_way_to_a_lessons_question(rig, phone, practised_ms):
    lessons.start(rig)
    rig.console.do("choose_rules", rules={"game": "figgie", "trading_seconds": 10})
    phone.do("start_practice")
    rig.wait(practised_ms)
    rig.console.do("go_to_step", step=lessons.POLL)
    assert not practising(phone)
    assert phone.views["me"]["question"]["title"] == "Which is dearer?"
    assert phone.refusal("start_practice") == "no_practice"
