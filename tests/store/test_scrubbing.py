"""A scrub leaves no copy of a deleted row, and looks only at the pages that were written since the last."""

import json
import threading
from contextlib import closing
from random import Random

import pytest

from pit.live import housekeeper
from pit.store import Store
from pit.store.database import LOG_BYTES, log_of
from pit.store.scrubbing import Scrubber
from tests.store.on_disk import on_disk

MARKS = ("Zqone", "Zqtwo", "Zqthree")


@pytest.fixture
def store(tmp_path):
    with closing(Store(tmp_path)) as opened:
        yield opened


@pytest.fixture
def pages_read(monkeypatch):
    read, stale_gap = set(), Scrubber._stale_gap
    monkeypatch.setattr(Scrubber, "_stale_gap", lambda self, page: read.add(page) or stale_gap(self, page))
    return read


def write(store, code, rows, rng):
    """Rows in no order, so that SQLite keeps repacking their pages."""
    keys = [rng.randbytes(16).hex() for _ in range(rows)]
    with store.transaction():
        for key in keys:
            answer = json.dumps({"message": code + " " * rng.randrange(80)})
            store.execute(
                "INSERT INTO receipts VALUES (:key, '1', :code, :answer)",
                {"key": key, "code": code, "answer": answer},
            )
    return keys


def delete(store, code):
    with store.transaction():
        store.execute("DELETE FROM receipts WHERE class = :code", {"code": code})


def fill(store, megabytes):
    with store.transaction():
        query = "INSERT INTO decks VALUES (hex(randomblob(8)), '', zeroblob(:size))"
        store.execute(query, {"size": megabytes * 10**6})


def test_it_clears_what_sqlite_leaves_and_harms_nothing_that_is_written_meanwhile(store):
    rng, stop = Random(1), threading.Event()

    def keep_writing():
        with closing(Store(store.folder)) as other:
            while not stop.wait(0.002):
                kept.extend(write(other, "Kept", 5, rng))

    for code in (*MARKS, "Kept"):
        kept = write(store, code, 5000, rng)
    for code in MARKS:
        delete(store, code)
    store.execute("PRAGMA wal_checkpoint(TRUNCATE)", {})
    assert on_disk(store.folder, MARKS)

    scrubber, writer = store.open_scrubber(), threading.Thread(target=keep_writing)
    writer.start()
    try:
        list(scrubber.scrub())
    finally:
        stop.set()
        writer.join()
    kept += write(store, "Kept", 2000, rng)
    assert on_disk(store.folder, MARKS) == []
    assert store.execute("PRAGMA integrity_check", {}).fetchall() == [("ok",)]
    assert all(store.receipts.get(key, "1")["message"].strip() == "Kept" for key in kept)


@pytest.mark.parametrize("one_is_given_up", [False, True])
def test_it_finds_a_copy_that_another_connection_left_many_logs_ago(store, one_is_given_up):
    scrubber = store.open_scrubber()
    while scrubber.backlog > 1:
        list(scrubber.scrub())
    with closing(Store(store.folder)) as other:
        # So that the row's bytes stay in the gap, as they may when a page is repacked.
        other.execute("PRAGMA secure_delete = OFF", {})
        with other.transaction():
            other.settings.put("draft", "Zqone" + " " * 2000)
            other.settings.delete("draft")
        for _ in range(3):
            fill(other, 5)
            scrubber.checkpoint_if_due()
    if one_is_given_up:
        next(scrubber.scrub())
    assert on_disk(store.folder, MARKS) == ["Zqone"]
    for piece, _ in enumerate(scrubber.scrub()):
        # This has the page in its cache, and must not write the old bytes back.
        with store.transaction():
            store.settings.put("piece", str(piece))
    assert on_disk(store.folder, MARKS) == []


def test_the_log_does_not_grow_while_the_server_runs(rig):
    for _ in range(4):
        fill(rig.store, 5)
        rig.students(2)
    assert log_of(rig.store.path).stat().st_size <= LOG_BYTES


def test_a_deletion_in_a_large_folder_looks_at_little_of_it(rig, monkeypatch, pages_read):
    monkeypatch.setattr(housekeeper, "MOST_BACKLOG", 1000)
    rig.console.do("configure", names="typed")
    rig.phone().do("join", name="Zqone")
    code = rig.room.code
    fill(rig.store, 10)
    rig.restart()
    while rig.writer.has_work_left():
        rig.writer.step()
    assert len(pages_read) > 2400

    pages_read.clear()
    rig.console.do("delete_class", code=code)
    assert 0 < len(pages_read) < 50
    assert on_disk(rig.folder, ["Zqone"]) == []


def test_no_page_is_scrubbed_ahead_in_a_small_folder_during_a_hand_or_in_a_damaged_file(
    rig, monkeypatch, pages_read
):
    rig.students(4)
    rig.deal()
    monkeypatch.setattr(housekeeper, "MOST_BACKLOG", 1)
    rig.wait()
    rig.manager.services.file_is_sound = lambda: False
    rig.console.do("bell")
    assert not pages_read
    rig.manager.services.file_is_sound = lambda: True
    rig.wait()
    assert pages_read
