"""The released commands, on the files in `manual/`, which are that release's examples."""

import json
import os
from pathlib import Path

import pytest

from tests.released.killed import CODES, KNOWN, thaw
from tests.released.program import assert_holds, pit, printed

MANUAL = Path(__file__).with_name("manual")


@pytest.fixture
def data(tmp_path):
    return thaw(tmp_path)


def test_classes_finds_its_folder_in_the_environment(data):
    listed = json.loads(printed("classes", "--json", env={**os.environ, "PIT_DATA": str(data)}))["classes"]
    assert_holds(listed, [{"code": code, "title": title, "ended": False} for title, code in CODES.items()])
    assert [(each["students"], each["hands"]) for each in listed] == [(4, 1), (3, 1), (3, 0), (4, 0), (1, 0)]


def test_export_prints_the_latest_class(data):
    exported = json.loads(printed("export", "latest", "--format", "json", "-o", "-", "--data", data))
    assert_holds(exported, {key: KNOWN["exports"]["figgie"]["json"][key] for key in ("code", "hands")})


def test_export_goes_by_the_files_ending(data, tmp_path):
    printed("export", CODES["book"], "--anonymous", "--output", tmp_path / "trades.csv", "--data", data)
    written = (tmp_path / "trades.csv").read_text(encoding="utf-8")
    assert written.startswith("\ufeff")
    assert "cardsum" in written
    assert "Zoë" not in written


def test_simulate_plays_a_bot_of_your_own(data):
    options = ["--rules", "two-minute", "--hands", 2, "--tables", 2, "--seed", 1, "--json", "--data", data]
    lines = printed("simulate", "figgie", "--bots", f"{MANUAL}/my_bot.py:MyBot,counter=2,noise", *options)
    hands = [json.loads(line) for line in lines.splitlines()]
    assert [(hand["hand"], hand["table"]) for hand in hands] == [(1, 1), (1, 2), (2, 1), (2, 2)]
    assert all(hand["trades"] and hand["rules"]["trading_seconds"] == 120 for hand in hands)


def test_simulate_saves_a_class_under_a_rules_file(data):
    bots = f"{MANUAL}/my_maker.py:MyMaker,reader,noise"
    printed(
        "simulate", "cardsum", "--rules", MANUAL / "wild-king.toml", "--bots", bots, "--save", "--data", data
    )
    [hand] = json.loads(printed("export", "latest", "--format", "json", "-o", "-", "--data", data))["hands"]
    assert_holds(hand, {"rules_name": "Wild king", "rules": {"spread": 6, "position_limit": None}})
    assert any(quote["maker"] == 0 and not quote["automatic"] for quote in hand["quotes"])


def test_the_odds(data):
    options = ["--json", "--data", data]
    goal = json.loads(printed("odds", "figgie", "--hand", "3,2,3,2", "--floor", "2,0,0,0", *options))["goal"]
    expected = {"spades": 0.1945, "clubs": 0.3413, "hearts": 0.1945, "diamonds": 0.2697}
    assert goal == pytest.approx(expected, abs=1e-4)
    odds = json.loads(
        printed("odds", "cardsum", "--players", 3, "--cards=7,3", "--rules", "cardsum", *options)
    )
    assert (odds["mean"], odds["sd"]) == pytest.approx((30.4, 8.1142), abs=1e-4)


@pytest.mark.parametrize(
    ("file", "understood"),
    [
        ("wild-king.toml", {"game": "cardsum", "name": "Wild king", "hints": True, "position_limit": None}),
        ("plan.toml", {"steps": [{"kind": "poll"}, {"kind": "hands", "hands": 2}, {"kind": "debrief"}]}),
    ],
)
def test_check_prints_what_it_understood(file, understood):
    assert_holds(json.loads(printed("check", MANUAL / file, "--json")), understood)


def test_bad_input_ends_with_a_message_and_a_status(data):
    done = pit("export", "NOSUCH", "--format", "json", "-o", "-", "--data", data)
    assert done.returncode != 0
    assert (bool(done.stderr), done.stdout) == (True, "")
