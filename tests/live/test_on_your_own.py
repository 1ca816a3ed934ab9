"""Hands that each student plays against bots, when they like."""

import csv

import pytest

from pit.classroom.events import COUNTDOWN_MS
from pit.classroom.hosted.upkeep import LONGEST_PAUSE_MS, SEAT_KEPT_MS
from pit.classroom.roster import Person
from pit.core.money import STARTING_BANK_CENTS
from pit.live.manager import IN_USE_MS, UNWATCHED_MS
from tests.cli.running import printed

HAND_MS = 20_000


@pytest.fixture(autouse=True)
def two_hands_each(rig):
    rig.console.do("choose_rules", rules={"game": "figgie", "trading_seconds": HAND_MS // 1000})
    rig.console.do("configure", dealing="alone", hands_each=2, closes_at=rig.clock.epoch() + 3600)


def play(rig, phone):
    phone.do("start_hand")
    rig.wait(COUNTDOWN_MS + HAND_MS)


def test_each_plays_their_own_hands_and_no_more(rig):
    keen, other = rig.students(2)
    play(rig, keen)
    assert [player["bot"] for player in keen.views["table"]["players"]].count(False) == 1
    assert other.refusal("watch_table", table=1) == "no_open_tables"
    play(rig, keen)
    assert keen.refusal("start_hand") == "no_hands_left"
    assert (keen.views["me"]["hands_played"], other.views["me"]["hands_played"]) == (2, 0)


@pytest.mark.parametrize("way", ["closing the page", "leaving the class", "a restart"])
def test_walking_away_does_not_erase_a_hand(rig, way):
    (phone,) = rig.students(1)
    phone.do("start_hand")
    rig.wait(COUNTDOWN_MS + 1000)
    assert phone.refusal("close_table") == phone.refusal("leave_table") == "hand_in_play"
    if way == "leaving the class":
        phone.do("leave")
    phone.drop()
    if way == "a restart":
        rig.restart()
        rig.wait(LONGEST_PAUSE_MS)
    rig.wait(HAND_MS + 1000)
    back = rig.phone(phone.connection.key)
    back.do("join")
    assert back.views["me"]["hands_played"] == 1
    assert back.views["me"]["bank_cents"] != STARTING_BANK_CENTS


def test_no_hand_starts_after_the_deadline_but_one_in_play_counts(rig):
    early, late = rig.students(2)
    rig.console.do("configure", closes_at=rig.clock.epoch() + 10)
    play(rig, early)
    assert early.views["me"]["hands_played"] == 1
    assert late.refusal("start_hand") == "past_deadline"
    assert "deadline" in late.views["me"]["cannot_play"]
    rig.console.do("configure", closes_at=None)
    late.do("start_hand")


def test_a_make_up_alongside_waits_through_idle_hours_and_a_restart(rig):
    code = rig.console.do("new_class", alongside=True)["code"]
    make_up = rig.console_of(code)
    make_up.do("configure", dealing="alone")
    make_up.drop()
    rig.wait(UNWATCHED_MS + SEAT_KEPT_MS)
    rig.clock.seconds += 3 * 86_400
    rig.console.do("configure", dealing="instructor")
    rig.restart()
    rig.clock.steady_ms += IN_USE_MS
    assert rig.manager.is_in_use()
    (phone,) = rig.students(1, code)
    phone.do("start_hand")
    assert rig.console_of(code).views["console"]["idle_hours"] is None


def grade_by_hands(rig):
    rig.console.do("configure", ask_identity=True)
    rig.use_roster(Person(name=name, email=f"{name}@example.edu") for name in ("ada", "bo", "cy"))
    rig.console.do("set_grade_rule", points=100, hands_weight=1, actions_weight=0, answers_weight=0)


def joined_as(rig, name):
    phone = rig.phone()
    phone.do("join", identity=f"{name}@example.edu")
    return phone


def bid_until_the_bell(rig, phone):
    rig.wait(COUNTDOWN_MS)
    phone.do("bid", suit="clubs", price=30)
    rig.wait(HAND_MS)


def take_part(rig, phone, hands):
    for _ in range(hands):
        phone.do("start_hand")
        bid_until_the_bell(rig, phone)


def scores(rig):
    gradebook = printed("export", rig.room.code, "--data", rig.folder, "--format", "moodle", "-o", "-")
    _, *rows = csv.reader(gradebook.splitlines())
    return {row[0].partition("@")[0]: float(row[-1]) for row in rows}


def test_the_grade_counts_hands_against_the_number_set(rig):
    grade_by_hands(rig)
    take_part(rig, joined_as(rig, "ada"), 2)
    take_part(rig, joined_as(rig, "bo"), 1)
    assert scores(rig) == {"ada": 100, "bo": 50}


@pytest.mark.parametrize(("dealt", "dealing", "own"), [(3, "alone", 2), (1, "alone", 2), (1, "tables", 2)])
def test_whoever_did_all_that_was_asked_gets_full_marks(rig, dealt, dealing, own):
    grade_by_hands(rig)
    rig.console.do("configure", dealing="instructor")
    attended = joined_as(rig, "ada")
    for _ in range(dealt):
        rig.console.do("deal")
        bid_until_the_bell(rig, attended)
    rig.console.do("configure", dealing=dealing)
    later = joined_as(rig, "bo")
    later.ask("choose_table", table=None)
    take_part(rig, later, own)
    assert scores(rig) == {"ada": 100, "bo": 100}


def test_at_open_tables_full_marks_are_at_the_median_of_those_who_are_graded(rig):
    grade_by_hands(rig)
    rig.console.do("configure", dealing="tables", hands_each=None)
    for name, hands in [("ada", 4), ("bo", 2), ("cy", 1), ("spare", 1), ("another", 1)]:
        phone = joined_as(rig, name)
        phone.do("choose_table", table=None)
        take_part(rig, phone, hands)
    assert scores(rig) == {"ada": 100, "bo": 100, "cy": 50}


def test_nobody_can_play_in_several_browsers_and_then_claim_the_luckiest(rig):
    grade_by_hands(rig)
    (phone,) = rig.students(1)
    assert phone.refusal("start_hand") == "identity_missing"
    phone.do("identify", identity="made up")
    phone.do("start_hand")
    assert phone.refusal("identify", identity="ada@example.edu") == "identity_fixed"
    phone.do("leave")
    assert phone.refusal("join", identity="ada@example.edu") == "identity_fixed"
