"""Deleting a class leaves none of its bytes, even where SQLite's own overwriting would."""

import sqlite3
from contextlib import closing
from random import Random

from pit.classroom.roster import Person
from pit.store.erasing import Eraser


def traces(rig, mark):
    return [path.name for path in rig.folder.iterdir() if mark.encode() in path.read_bytes()]


def hold_class(rig, mark, receipts=0):
    rig.console.do("new_class")
    rig.console.do("configure", names="typed")
    rig.phone().do("join", name=mark)
    rng = Random(mark)
    with rig.store.transaction():
        for _ in range(receipts):
            answer = {"message": f"{mark} bought it first." + " " * rng.randrange(80)}
            rig.store.keep_receipt(rig.room.code, rng.randbytes(16).hex(), "1", answer)
    return rig.room.code


def test_rows_that_shared_pages_with_other_classes_leave_no_copies(rig):
    codes = {mark: hold_class(rig, mark, receipts=3000) for mark in ("Zqone", "Zqtwo", "Zqthree")}
    for mark, code in codes.items():
        assert traces(rig, mark)
        rig.console.do("delete_class", code=code)
        assert traces(rig, mark) == []


def test_a_reader_only_puts_it_off(rig):
    code = hold_class(rig, "Zqone")
    with closing(sqlite3.connect(rig.store.path, isolation_level=None)) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT count(*) FROM events").fetchall()
        rig.console.do("delete_class", code=code)
        assert traces(rig, "Zqone")
    rig.wait()
    assert traces(rig, "Zqone") == []


def test_a_crash_only_puts_it_off(rig, monkeypatch):
    code, _ = (hold_class(rig, mark, receipts=3000) for mark in ("Zqone", "Zqtwo"))
    with monkeypatch.context() as crashed:
        crashed.setattr(Eraser, "erase_if_scheduled", lambda self: None)
        rig.console.do("delete_class", code=code)
        rig.restart()
        assert traces(rig, "Zqone")
    rig.restart()
    assert traces(rig, "Zqone") == []


def test_a_class_that_has_only_a_roster_is_kept_when_put_away(rig):
    code = rig.room.code
    rig.use_roster([Person("Ada Okafor", "1")])
    rig.console.do("new_class")
    assert rig.store.has_class(code)
