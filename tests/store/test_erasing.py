"""Deleting runs beside trading, and is answered once no byte of the class is left."""

import sqlite3
from contextlib import closing
from random import Random

import pytest

from pit.classroom.roster import Person
from pit.store import ClassGone, StoreError
from pit.store.erasures import Erasures
from tests.store.on_disk import on_disk
from tests.waiting import until

MARKS = ("Zqone", "Zqtwo", "Zqthree")


def hold_class(rig, mark, receipts=0):
    rig.console.do("new_class")
    rig.console.do("configure", names="typed")
    rng = Random(mark)
    keys = [rng.randbytes(16).hex() for _ in range(20)]
    for place, key in enumerate(keys):
        rig.phone(key).do("join", name=f"{mark} {place}")
    with rig.store.transaction():
        for _ in range(receipts):
            answer = {"message": f"{mark} bought it first." + " " * rng.randrange(80)}
            rig.store.receipts.keep(rig.room.code, rng.choice(keys), rng.randbytes(8).hex(), answer)
    return rig.room.code


def rows_of(rig, code):
    query = "SELECT count(*) FROM {} WHERE class = :code"
    tables = ("events", "receipts", "new_receipts")
    return sum(rig.store.execute(query.format(table), {"code": code}).fetchone()[0] for table in tables)


def test_rows_that_shared_pages_with_other_classes_leave_no_copies(rig):
    codes = {mark: hold_class(rig, mark, receipts=3000) for mark in MARKS}
    for mark, code in codes.items():
        assert on_disk(rig.folder, [mark])
        rig.console.do("delete_class", code=code)
        assert on_disk(rig.folder, [mark]) == []
        assert rows_of(rig, code) == 0


def test_the_class_is_out_of_sight_at_once_and_others_trade_while_its_rows_go(rig):
    code = hold_class(rig, "Zqone", receipts=500)
    rig.console.do("new_class")
    rig.console.do("configure", names="aliases")
    phone, *_ = rig.students(4)
    rig.deal()
    rig.clock.ms_a_look = 1
    deleting, left = rig.console.post("delete_class", code=code), [rows_of(rig, code)]
    while left[-1] > left[0] / 2:
        rig.clock.run(100)
        phone.do("bid", suit="clubs", price=len(left))
        left.append(rows_of(rig, code))
    assert len(set(left)) > 3
    assert left[-1] > 0
    rig.clock.run(1000)
    rig.writer.step()
    assert deleting not in rig.console.answers
    assert rig.console.views["console"]["erasing"]
    assert code not in [each["code"] for each in rig.console.views["console"]["classes"]]
    for read in (rig.store.load, rig.manager.stored.get):
        with pytest.raises(ClassGone):
            read(code)

    rig.work()
    assert rig.console.answers[deleting]["ok"]
    assert not rig.console.views["console"]["erasing"]


def test_a_reader_puts_off_the_answer_and_its_repeats(rig):
    code = hold_class(rig, "Zqone")
    with closing(sqlite3.connect(rig.store.path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM events").fetchall()
        for _ in range(3):
            rig.console.post("delete_class", id="again", code=code)
            rig.wait()
        assert rows_of(rig, code) == 0
        assert "again" not in rig.console.answers
    rig.work()
    assert rig.console.answers["again"]["ok"]
    assert on_disk(rig.folder, ["Zqone"]) == []


def test_a_crash_only_puts_it_off(rig):
    code, _ = (hold_class(rig, mark, receipts=500) for mark in MARKS[:2])
    rig.clock.ms_a_look = 1
    rig.console.post("delete_class", id="again", code=code)
    rig.writer.step()
    rig.restart()
    assert rows_of(rig, code)
    rig.console.do("delete_class", id="again", code=code)
    assert on_disk(rig.folder, ["Zqone"]) == []
    assert on_disk(rig.folder, ["Zqtwo"])


def test_a_failing_disk_is_shown_and_the_erasure_goes_on_when_it_works(rig, monkeypatch):
    def fail(*_):
        raise StoreError("The disk is full.")

    code = hold_class(rig, "Zqone")
    with monkeypatch.context() as failing:
        failing.setattr(Erasures, "delete_log", fail)
        deleting = rig.console.post("delete_class", code=code)
        rig.wait(2000)
        assert "not finished erasing" in rig.console.views["console"]["problem"]
        assert deleting not in rig.console.answers
    until(lambda: rig.wait() or deleting in rig.console.answers)
    assert on_disk(rig.folder, ["Zqone"]) == []
    assert rig.console.views["console"]["problem"] is None


def test_a_class_that_has_only_a_roster_is_kept_when_put_away(rig):
    code = rig.room.code
    rig.use_roster([Person("Ada Okafor", "1")])
    rig.console.do("new_class")
    assert rig.store.has_class(code)
