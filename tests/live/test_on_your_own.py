"""Hands that each student plays against bots, when they like."""

import csv

import pytest

from pit.classroom.events import COUNTDOWN_MS
from pit.classroom.hosted.upkeep import LONGEST_PAUSE_MS, SEAT_KEPT_MS
from pit.classroom.roster import Person
from pit.core.money import STARTING_BANK_CENTS
from pit.live.manager import UNWATCHED_MS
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
    rig.restart()
    (phone,) = rig.students(1, code)
    phone.do("start_hand")
    assert rig.console_of(code).views["console"]["idle_hours"] is None


def test_the_grade_counts_hands_against_the_number_set(rig):
    rig.console.do("configure", ask_identity=True)
    rig.use_roster(Person(name=f"Student {hands}", email=f"played{hands}@example.edu") for hands in (1, 2))
    rig.console.do(
        "set_grade_rule", points=100, hands_weight=1, actions_weight=0, answers_weight=0, profit_weight=0
    )
    for hands in (2, 1):
        phone = rig.phone()
        phone.do("join", identity=f"played{hands}@example.edu")
        for _ in range(hands):
            phone.do("start_hand")
            rig.wait(COUNTDOWN_MS)
            phone.do("bid", suit="clubs", price=30)
            rig.wait(HAND_MS)
    gradebook = printed("export", rig.room.code, "--data", rig.folder, "--format", "moodle", "-o", "-")
    _, *rows = csv.reader(gradebook.splitlines())
    assert {row[0]: float(row[-1]) for row in rows} == {"played2@example.edu": 100, "played1@example.edu": 50}
