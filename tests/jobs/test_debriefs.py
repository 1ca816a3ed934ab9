"""The debrief's cache, the jobs that fill it, and the server's side of both."""

import json
import multiprocessing
import sqlite3
from contextlib import closing

import pytest

from pit.classroom import events
from pit.classroom.records import settled_tables
from pit.debrief import tables
from pit.debrief.recaps import hand_recaps
from pit.debrief.slides import class_slides, slides_from, slides_json
from pit.games.cardsum import CardSumRules
from pit.games.figgie import FiggieRules
from pit.jobs import analysis as job
from pit.jobs import cache
from pit.jobs.analysis import analysed_tables, catch_up
from pit.jobs.cache import AnalysisCache
from pit.jobs.debriefs import FAILED, MOST_TRIES, Debriefs
from pit.jobs.exports import export
from pit.jobs.lane import JobStopped
from pit.jobs.runner import Jobs
from pit.store import ClassGone, Store, StoreError
from pit.store.analyses import Outdated
from tests.debrief.classes import QUICK_FIGGIE, analyse_class, stored_class
from tests.jobs.inline import Inline, settle
from tests.waiting import until

CACHE_TABLES = ("analysed_tables", "analysed_hands", "stories", "decks")


@pytest.fixture
def code(tmp_path):
    return stored_class(tmp_path, QUICK_FIGGIE, QUICK_FIGGIE)


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as opened:
        yield opened


@pytest.fixture
def lane():
    return Inline()


@pytest.fixture
def debriefs(store, lane):
    return Debriefs(store, lane)


@pytest.fixture
def analysed(monkeypatch):
    """The class, hand and table of each analysis that is done."""
    done, analyse = [], job.analyse

    def noted(room, settled):
        done.append((room.code, settled.hand, settled.table.number))
        return analyse(room, settled)

    monkeypatch.setattr(job, "analyse", noted)
    return done


def raiser(error):
    def raise_it(*_):
        raise error

    return raise_it


def slides_when_ready(debriefs, code):
    debriefs.request(code)
    settle(debriefs)
    return debriefs.slides(code)


def rename(store, code, name):
    room = store.load(code)
    room.log_events([events.Renamed(1, name)])
    with store.transaction():
        store.save(room, room.take_unsaved(), 0)


def cached_rows(store):
    with closing(sqlite3.connect(store.path)) as db:
        return [db.execute(f"SELECT count(*) FROM {table}").fetchone()[0] for table in CACHE_TABLES]


def test_a_class_is_analysed_when_it_is_asked_about_and_once(code, store, debriefs, analysed):
    settle(debriefs)
    assert not analysed
    assert debriefs.recap(store.load_without_tables(code), 1) is None
    settle(debriefs)
    assert slides_when_ready(debriefs, code)
    assert analysed == [(code, 1, 1), (code, 1, 2), (code, 2, 1), (code, 2, 2)]

    whole = debriefs.recap(store.load_without_tables(code), 1)
    assert whole["profit_cents"] == store.load(code).students[1].bank_cents - 35_000
    assert debriefs.recap(store.load_without_tables(code), 1, hand=2)["hands"] == whole["hands"][1:]
    assert debriefs.recap(store.load_without_tables(code), 99)["hands"] == []
    assert debriefs.recap(store.load_without_tables(code), 1, hand=3) is None


def test_work_that_was_cut_short_carries_on_where_it_stopped(code, store, debriefs, analysed):
    room, kept = store.load_without_tables(code), AnalysisCache(store, code)
    steps = catch_up(kept, room)
    assert [next(steps) for _ in range(3)] == [0.25, 0.5, 0.75]
    assert debriefs.recap(store.load_without_tables(code), 1, hand=2) is None
    assert list(catch_up(kept, room)) == [1]
    assert debriefs.recap(store.load_without_tables(code), 1, hand=2)
    assert len(analysed) == 4


def test_classes_take_turns_and_show_their_progress(tmp_path, code, debriefs, analysed, monkeypatch):
    other = stored_class(tmp_path, QUICK_FIGGIE, seed=2)
    monkeypatch.setattr(job, "TURN_SECONDS", -1)
    debriefs.request(code)
    debriefs.request(other)
    for _ in range(3):
        debriefs.tend()
    assert (debriefs.progress(code), debriefs.progress(other)) == (0.25, 0.5)
    settle(debriefs)
    assert [each[0] for each in analysed] == [code, other, code, other, code, code]
    assert debriefs.slides(code) != debriefs.slides(other)


def test_a_new_method_is_worked_out_afresh(code, store, debriefs, analysed, monkeypatch):
    assert slides_when_ready(debriefs, code)
    monkeypatch.setattr(cache, "METHOD", cache.METHOD + 1)
    assert (debriefs.recap(store.load_without_tables(code), 1), debriefs.slides(code)) == (None, None)
    assert slides_when_ready(debriefs, code)
    assert len(analysed) == 8


def test_a_new_name_reaches_the_slides_without_a_new_analysis(code, store, debriefs, analysed):
    assert slides_when_ready(debriefs, code)
    rename(store, code, "Zanzibar")
    assert debriefs.slides(code) is None
    assert "Zanzibar" in slides_when_ready(debriefs, code)
    assert len(analysed) == 4


def test_deleting_a_class_deletes_its_cache_even_in_mid_analysis(tmp_path, code, store, monkeypatch):
    analyse_class(tmp_path, code)
    monkeypatch.setattr(cache, "METHOD", cache.METHOD + 1)
    steps = catch_up(AnalysisCache(store, code), store.load_without_tables(code))
    next(steps)
    assert all(cached_rows(store))
    with store.transaction():
        store.delete_class(code)
        list(store.erasures.delete_caches(code))
    with pytest.raises(ClassGone):
        next(steps)
    assert not any(cached_rows(store))


@pytest.mark.parametrize("has_ended", [False, True])
def test_what_was_read_before_a_person_was_erased_is_not_cached(tmp_path, code, store, has_ended):
    steps = catch_up(AnalysisCache(store, code), store.load_without_tables(code))
    with closing(Store(tmp_path)) as server, server.transaction():
        server.erasures.add(code, "{}")
        if has_ended:
            server.erasures.finish(server.erasures.first())
    with pytest.raises(Outdated):
        next(steps)
    assert not any(cached_rows(store))
    if has_ended:
        analyse_class(tmp_path, code)
        assert all(cached_rows(store))


@pytest.mark.parametrize(("error", "tries"), [(ZeroDivisionError(), 1), (JobStopped(), MOST_TRIES)])
def test_a_fault_is_reported_once_and_stands_until_the_class_changes_or_pit_restarts(
    code, store, lane, debriefs, monkeypatch, caplog, error, tries
):
    with monkeypatch.context() as broken:
        broken.setattr(job, "analyse", raiser(error))
        assert [slides_when_ready(debriefs, code) for _ in range(2)] == [FAILED] * 2
    assert lane.jobs == tries
    assert caplog.text.count(f"Class {code} could not be analysed") == 1
    assert Debriefs(store, lane).slides(code) is None
    rename(store, code, "Zanzibar")
    assert "Zanzibar" in slides_when_ready(debriefs, code)


def test_a_full_disk_is_reported_once_and_the_analysis_waits_for_room(code, debriefs, monkeypatch, caplog):
    monkeypatch.setattr("pit.jobs.debriefs.DISK_RETRY_SECONDS", 0)
    with monkeypatch.context() as full:
        full.setattr(AnalysisCache, "keep_table", raiser(StoreError("The disk is full.")))
        assert slides_when_ready(debriefs, code) is None
    assert caplog.text.count("The disk is full.") == 1
    assert "The disk is full." in debriefs.disk_error
    assert json.loads(slides_when_ready(debriefs, code))
    assert debriefs.disk_error is None


def test_a_fault_at_one_table_leaves_the_others_their_slides_and_recaps(code, store, debriefs, monkeypatch):
    def told(hand):
        return 1 / 0 if (hand.number, hand.table) == (1, 1) else hand_recaps(hand)

    monkeypatch.setattr(tables, "hand_recaps", told)
    first, *_ = json.loads(slides_when_ready(debriefs, code))
    assert first["basis"].startswith("3 tables")
    assert first["basis"].endswith("1 table could not be analysed")
    assert (
        sorted(len(debriefs.recap(store.load_without_tables(code), n)["hands"]) for n in range(1, 9))
        == [1] * 4 + [2] * 4
    )


def test_a_killed_child_is_replaced(code, store):
    others = set(multiprocessing.active_children())
    with closing(Jobs(store)) as jobs:
        assert jobs.debriefs.recap(store.load_without_tables(code), 1) is None
        jobs.debriefs.tend()
        until(lambda: set(multiprocessing.active_children()) - others)
        (child,) = set(multiprocessing.active_children()) - others
        child.kill()
        until(lambda: jobs.debriefs.tend() or jobs.debriefs.recap(store.load_without_tables(code), 1))
        assert len(jobs.debriefs.recap(store.load_without_tables(code), 1)["hands"]) == 2


@pytest.mark.parametrize(("large", "releases"), [(8, 2), (9, 0)])
def test_a_large_class_hands_memory_back_after_each_stage(code, lane, debriefs, monkeypatch, large, releases):
    monkeypatch.setattr(job, "LARGE_CLASS", large)
    assert slides_when_ready(debriefs, code)
    assert lane.releases == releases


@pytest.mark.parametrize(
    "rules",
    [
        FiggieRules(trading_seconds=40, table_size=4, insider="goal", belief_checks=1, fee_cents=50),
        CardSumRules(floor_seconds=0, table_size=4, informed_percent=50, belief_checks=1),
    ],
    ids=lambda rules: rules.game,
)
def test_a_hand_comes_out_of_the_cache_as_it_went_in(tmp_path, store, rules):
    room = store.load_without_tables(stored_class(tmp_path, rules))
    logs = store.table_logs(room.code, 1).values()
    fresh = [tables.analyse(room, settled) for log in logs for settled in settled_tables(log)]
    cached = analysed_tables(store, room)
    for one, other in zip(cached, fresh, strict=True):
        assert list(map(json.loads, tables.to_cache(one))) == list(map(json.loads, tables.to_cache(other)))
    slides = slides_json(class_slides(room, fresh))
    assert json.loads(slides_json(class_slides(room, cached))) == json.loads(slides)
    assert json.loads(slides_json(slides_from(slides))) == json.loads(slides)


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
            analysed_tables(store, room)
        on_phones |= {
            (each, hand): debriefs.recap(store.load_without_tables(code), each, hand)["hands"][0]
            for each in room.students
        }
    assert sum(told["matched"] for told in on_phones.values()) == 16 * matched

    document = json.loads(export(tmp_path, code, "json"))
    assert {key: [line["cents"] for line in told["luck_and_play"]] for key, told in on_phones.items()} == {
        (seat["student"], hand["hand"]): [seat["luck_cents"], seat["without_luck_cents"]]
        for hand in document["hands"]
        for seat in hand["seats"]
    }
    report = export(tmp_path, code, "html").decode().replace("\u2060", "")
    for row in document["standings"]:
        cents = debriefs.recap(store.load_without_tables(code), row["student"])["without_luck_cents"]
        assert cents == row["without_luck_cents"]
        assert f"${abs(cents) / 100:,.2f}</td><td>{row['rank_without_luck']}</td>" in report
    _, without_luck = class_slides(room, analysed_tables(store, room))[-1].chart.panels
    best = sorted((round(row["without_luck_cents"] / 100) for row in document["standings"]), reverse=True)
    assert [bar.value for bar in without_luck.bars] == best[:10]
