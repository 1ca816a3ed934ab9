"""A hand with too many actions is summed up, and every step of that is still true."""

import gzip
import json
import re

import pytest

from pit.games.cardsum import CardSumRules
from pit.games.figgie import FiggieRules
from pit.jobs.replays import stored_replay
from pit.replay import summary
from tests.replay.busy import ONE_PIT, busy_class
from tests.replay.test_replays import replay_in

STRETCHES, NOTABLE_TRADES = 12, 4
HANDS = {
    "book": (ONE_PIT.model_copy(update={"round_seconds": 5, "anonymous": True, "belief_checks": 1}), 30, 0.6),
    "floor": (CardSumRules(hand_seconds=60, floor_seconds=12), 3, 5),
    "figgie": (FiggieRules(trading_seconds=30), 5, 2),
}


def sum_up(monkeypatch):
    monkeypatch.setattr(summary, "MOST_ACTIONS", 50)
    monkeypatch.setattr(summary, "STRETCHES", STRETCHES)
    monkeypatch.setattr(summary, "NOTABLE_TRADES", NOTABLE_TRADES)


def by_seat(seats):
    return {
        int(seat): each for seat, each in (seats.items() if isinstance(seats, dict) else enumerate(seats))
    }


@pytest.mark.parametrize("kind", HANDS)
def test_a_summary_agrees_with_the_whole_replay_at_each_of_its_few_steps(tmp_path, monkeypatch, kind):
    code = busy_class(tmp_path, *HANDS[kind])
    whole = replay_in(tmp_path, code)
    sum_up(monkeypatch)
    short = replay_in(tmp_path, code)
    stories = [json.loads(gzip.decompress(each)) for each in stored_replay(tmp_path, code, 1, 1).stories]

    assert "summed_actions" not in whole
    assert short["summed_actions"] == len(whole["steps"]) > 100
    landmarks = [
        step["text"] for step in whole["steps"] if re.match("The (?!floor)|Round|Trading", step["text"])
    ]
    assert [step["text"] for step in short["steps"] if step["text"] in landmarks] == landmarks
    assert len(short["steps"]) <= STRETCHES + 2 * (NOTABLE_TRADES + len(landmarks))
    assert sum(bool(re.search(" (buys|sells) ", step["text"])) for step in short["steps"]) >= NOTABLE_TRADES

    tape, told, traded = whole["facts"]["trades"], 0, 0
    charted = {trade.pop("number"): trade for trade in short["facts"]["trades"]}
    assert all(trade == tape[number - 1] for number, trade in charted.items())
    for step in short["steps"]:
        summed = re.fullmatch(
            r"(\d+) actions, with (no|\d+) trades?(?: at (\d+)(?: to (\d+))?)?\.", step["text"]
        )
        told += int(summed[1]) if summed else 1
        frame, true = step["frame"], whole["steps"][told - 1]
        assert (step["ms"], frame | {"seats": None}) == (true["ms"], true["frame"] | {"seats": None})
        assert summed or step["text"] == true["text"]
        seats, true_seats = by_seat(frame["seats"]), by_seat(true["frame"]["seats"])
        assert len(seats) <= 10
        assert seats.items() <= true_seats.items()

        if prices := [trade["price"] for trade in tape[traded : frame["trades"]]]:
            drawn = [
                trade["price"] for number, trade in charted.items() if traded < number <= frame["trades"]
            ]
            assert (min(drawn), max(drawn), drawn[-1]) == (min(prices), max(prices), prices[-1])
        if summed and prices:
            said = summed[2], summed[3], summed[4] or summed[3]
            assert tuple(map(int, said)) == (len(prices), min(prices), max(prices))
        traded = frame["trades"]

        for seat, story in enumerate(stories):
            so_far = [each for each in story if each["number"] <= traded]
            made = sum(seat in (trade["buyer"], trade["seller"]) for trade in tape[:traded])
            assert made == (so_far[-1]["own"] if so_far else 0)
            assert kind == "figgie" or not so_far or so_far[-1]["account"] == true_seats[seat]
    assert told == len(whole["steps"])
    assert max(map(len, stories)) < len(short["steps"])


def test_a_summary_of_a_pit_ends_on_its_winners(tmp_path, monkeypatch):
    sum_up(monkeypatch)
    replay = replay_in(tmp_path, busy_class(tmp_path, *HANDS["book"]))
    profits = [seat["profit_cents"] for seat in replay["facts"]["seats"]]
    listed = [profits[int(seat)] for seat in replay["steps"][-1]["frame"]["seats"]]
    assert sorted(listed)[-8:] == sorted(profits)[-8:]
