"""The cache, the worker that fills it, and the server's side of both."""

import json
import sqlite3
import subprocess
import sys
import time
import tracemalloc
from contextlib import closing

import pytest

from pit.classroom import events
from pit.debrief import analysis
from pit.debrief.compact import compact
from pit.debrief.luck import with_luck
from pit.debrief.recaps import hand_recaps
from pit.debrief.slides import class_slides, slides_of
from pit.debrief.standings import standings_of
from pit.games.cardsum import CardSumRules
from pit.games.figgie import FiggieRules
from pit.live.background import analysing, worker
from pit.live.background.debriefs import SLOWEST_RESTART_MS, Debriefs, ExportFailed
from pit.live.manager import OPEN_CLASS
from pit.store import analyses
from pit.store.analyses import AnalysisStore, ClassGone
from tests.debrief.classes import QUICK_FIGGIE, idle_bots, stored_class

CACHE_TABLES = ("analysed_tables", "analysed_hands", "stories", "decks", "analysis_queue")
BARE_SERVER = """
import pathlib, sys, time
from pit.live.clock import SystemClock
from pit.live.background.debriefs import Debriefs
debriefs = Debriefs(pathlib.Path(sys.argv[1]), SystemClock(), time.sleep)
debriefs.tend()
print(debriefs.worker.poll(), flush=True)
time.sleep(60)
"""


class StillClock:
    now = 0

    def ms(self):
        return self.now


@pytest.fixture
def code(tmp_path):
    return stored_class(tmp_path, QUICK_FIGGIE, QUICK_FIGGIE)


@pytest.fixture
def store(tmp_path):
    with closing(AnalysisStore(tmp_path)) as opened:
        yield opened


@pytest.fixture
def clock():
    return StillClock()


@pytest.fixture
def debriefs(tmp_path, clock):
    with closing(Debriefs(tmp_path, clock, time.sleep)) as opened:
        yield opened


@pytest.fixture
def analysed_tables(monkeypatch):
    """The hand and table of each analysis that is done."""
    done, analyse = [], analysing.analyse

    def noted(room, settled):
        done.append((settled.hand, settled.table.number))
        return analyse(room, settled)

    monkeypatch.setattr(analysing, "analyse", noted)
    return done


def eventually(get):
    deadline = time.monotonic() + 60
    while not (value := get()):
        assert time.monotonic() < deadline
        time.sleep(0.02)
    return value


def cached_rows(store):
    with closing(sqlite3.connect(store.path)) as db:
        return [db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in CACHE_TABLES]


def test_the_open_class_is_analysed_unasked_and_once(code, store, debriefs, analysed_tables):
    assert not worker.work_once(store)
    store.settings.put(OPEN_CLASS, code)
    assert debriefs.recap(code, 1) is None
    assert worker.work_once(store)
    assert not worker.work_once(store)
    assert analysed_tables == [(1, 1), (1, 2), (2, 1), (2, 2)]

    whole = debriefs.recap(code, 1)
    assert whole["profit_cents"] == store.load(code).students[1].bank_cents - 35_000
    assert debriefs.recap(code, 1, hand=2)["hands"] == whole["hands"][1:]
    assert debriefs.recap(code, 99)["hands"] == []
    assert debriefs.recap(code, 1, hand=3) is None


def test_work_that_was_cut_short_carries_on_where_it_stopped(code, store, debriefs, analysed_tables):
    room = store.load_without_tables(code)
    steps = analysing.catch_up(store, room)
    assert [next(steps) for _ in range(3)] == [0.25, 0.5, 0.75]
    assert debriefs.recap(code, 1, hand=2) is None
    assert list(analysing.catch_up(store, room)) == [1]
    assert debriefs.recap(code, 1, hand=2)
    assert len(analysed_tables) == 4


def test_a_past_class_gets_on_however_often_the_open_one_interrupts(code, store, debriefs, monkeypatch):
    monkeypatch.setattr(worker, "_open_class_if_stale", lambda store: "OTHER")
    for _ in range(5):
        worker._bring_up_to_date(store, code)
    assert debriefs.deck(code)


def test_a_new_method_is_worked_out_afresh(code, store, debriefs, analysed_tables, monkeypatch):
    store.settings.put(OPEN_CLASS, code)
    worker.work_once(store)
    monkeypatch.setattr(analyses, "METHOD", analyses.METHOD + 1)
    assert (debriefs.recap(code, 1), debriefs.deck(code)) == (None, None)
    worker.work_once(store)
    assert len(analysed_tables) == 8
    assert debriefs.deck(code)


def test_a_new_name_reaches_the_slides_without_a_new_analysis(code, store, debriefs, analysed_tables):
    store.settings.put(OPEN_CLASS, code)
    worker.work_once(store)
    room = store.load(code)
    room.log_events([events.Renamed(1, "Zanzibar")])
    with store.transaction():
        store.save(room, room.take_unsaved(), 0)
    assert debriefs.deck(code) is None
    worker.work_once(store)
    assert "Zanzibar" in debriefs.deck(code)
    assert len(analysed_tables) == 4


def test_deleting_a_class_deletes_its_cache_even_in_mid_analysis(code, store):
    steps = analysing.catch_up(store, store.load_without_tables(code))
    for _ in range(3):
        next(steps)
    store.keep_hand(code, 1, hand_recaps(next(with_luck(store.tables_of(code, [1])))))
    store.keep_deck(code, "old", "null")
    store.ask_for(code)
    assert all(cached_rows(store))
    with store.transaction():
        store.delete_class(code)
    with pytest.raises(ClassGone):
        next(steps)
    assert not any(cached_rows(store))


def test_a_fault_in_the_analysis_is_reported_once(code, store, debriefs, monkeypatch, caplog):
    monkeypatch.setattr(analysing, "analyse", lambda *_: 1 / 0)
    store.ask_for(code)
    assert worker.work_once(store)
    assert not worker.work_once(store)
    assert json.loads(debriefs.deck(code)) is None
    assert f"Class {code} could not be analysed" in caplog.text
    store.forget_faults()
    assert debriefs.deck(code) is None


def test_a_fault_at_one_table_leaves_the_others_their_slides_and_stories(code, store, debriefs, monkeypatch):
    def told(hand):
        return 1 / 0 if (hand.record["hand"], hand.record["table"]) == (1, 1) else hand_recaps(hand)

    monkeypatch.setattr(analysis, "hand_recaps", told)
    store.ask_for(code)
    worker.work_once(store)
    first, *_ = json.loads(debriefs.deck(code))
    assert first["basis"].startswith("3 table-hands")
    assert first["basis"].endswith("1 table-hand could not be analysed")
    assert sorted(len(debriefs.recap(code, n)["hands"]) for n in range(1, 9)) == [1] * 4 + [2] * 4


def test_a_dead_worker_is_replaced_and_a_past_class_is_analysed_on_request(code, debriefs, clock):
    debriefs.tend()
    first = debriefs.worker
    first.kill()
    first.wait()
    assert debriefs.recap(code, 1) is None
    debriefs.tend()
    assert debriefs.worker is first
    clock.now += SLOWEST_RESTART_MS
    debriefs.tend()
    assert len(eventually(lambda: debriefs.recap(code, 1))["hands"]) == 2


def test_a_large_class_has_a_fresh_worker_for_each_stage_and_afterwards(tmp_path, store, debriefs):
    code = stored_class(tmp_path, QUICK_FIGGIE, lineup=["counter"] * worker.LARGE_CLASS, bots=idle_bots)
    store.ask_for(code)
    workers = set()

    def third_has_started():
        debriefs.tend()
        workers.add(debriefs.worker)
        return len(workers) == 3

    eventually(third_has_started)
    assert json.loads(debriefs.deck(code))[0]["basis"].startswith("125 table-hands")
    assert not worker.work_once(store)


@pytest.mark.parametrize(
    "rules",
    [
        FiggieRules(trading_seconds=40, table_size=4, insider="goal", belief_checks=1, fee_cents=50),
        CardSumRules(floor_seconds=0, table_size=4, informed_percent=50, belief_checks=1),
    ],
    ids=lambda rules: rules.game,
)
def test_compact_hands_make_the_same_slides_in_half_the_memory(tmp_path, store, rules):
    room = store.load_without_tables(stored_class(tmp_path, *[rules] * 3))
    list(analysing.catch_up(store, room))

    def held(keep):
        tracemalloc.start()
        hands = [keep(hand) for _ in range(10) for hand in with_luck(store.tables(room))]
        slides = json.dumps(list(slides_of(hands, standings_of(room, hands))))
        size, _ = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return slides, size

    (whole, large), (same, small) = held(lambda hand: hand), held(compact)
    assert same == whole
    assert small < large / 2


@pytest.mark.parametrize(("students", "matched"), [(4, False), (13, True), (41, False)])
def test_phones_slides_and_files_agree_on_a_result_without_luck(
    tmp_path, store, debriefs, monkeypatch, students, matched
):
    figgie = QUICK_FIGGIE.model_copy(update={"matched_deals": matched, "trading_seconds": 20})
    cardsum = CardSumRules(table_size=4, floor_seconds=0, centre_cards=1)
    # The table of five has no other of its size to be matched with.
    code = stored_class(tmp_path, figgie, cardsum, figgie, lineup=["counter"] * students)
    room, on_phones = store.load_without_tables(code), {}
    # Each phone is read as its hand ends, and the files only after the last.
    for hand in room.finished_hands:
        with monkeypatch.context() as so_far:
            so_far.setattr(type(room), "finished_hands", room.finished_hands[:hand])
            list(analysing.catch_up(store, room))
        on_phones |= {(each, hand): debriefs.recap(code, each, hand)["hands"][0] for each in room.students}
    assert sum(story["matched"] for story in on_phones.values()) == 16 * matched

    document = json.loads(analysing.export(store, room, "json", anonymous=False))
    assert {key: [line["cents"] for line in story["luck_and_play"]] for key, story in on_phones.items()} == {
        (seat["student"], hand["hand"]): [seat["luck_cents"], seat["without_luck_cents"]]
        for hand in document["hands"]
        for seat in hand["seats"]
    }
    report = analysing.export(store, room, "html", anonymous=False).decode().replace("\u2060", "")
    for row in document["standings"]:
        cents = debriefs.recap(code, row["student"])["without_luck_cents"]
        assert cents == row["without_luck_cents"]
        assert f"${abs(cents) / 100:,.2f}</td><td>{row['rank_without_luck']}</td>" in report
    _, without_luck = class_slides(room, store.tables(room))[-1]["chart"]["panels"]
    best = sorted((round(row["without_luck_cents"] / 100) for row in document["standings"]), reverse=True)
    assert [bar["value"] for bar in without_luck["bars"]] == best[:10]


def test_the_worker_ends_when_the_server_is_killed(tmp_path):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", BARE_SERVER, tmp_path], text=True, **pipes) as server:
        assert server.stdout.readline() == "None\n"
        server.kill()
        # The worker shares the server's standard error, which reaches its end only when both have gone.
        assert server.communicate(timeout=60) == ("", "")


def test_an_export_is_made_by_a_child_while_the_server_does_other_things(tmp_path, code, clock):
    pauses = []
    with closing(Debriefs(tmp_path, clock, lambda seconds: pauses.append(time.sleep(seconds)))) as debriefs:
        with debriefs.export(code, "json", anonymous=False) as file:
            assert len(json.load(file)["hands"]) == 4
        assert pauses
        with pytest.raises(ExportFailed):
            debriefs.export("GONE", "json", anonymous=False)
