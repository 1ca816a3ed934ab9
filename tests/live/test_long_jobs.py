"""Reading a stored class and filing receipts go a little at a time, between other classes' orders."""

from contextlib import suppress

import pytest

from pit.classroom.events import Entry, Renamed
from pit.live import housekeeper
from pit.store import StoreError
from pit.store.receipts import Receipts


@pytest.fixture
def stored(rig):
    """A class put away in mid-hand, with its market. Another is being played."""
    phones = rig.students(4)
    rig.deal()
    for price in range(1, 41):
        phones[price % 4].do("bid", suit="clubs", price=price)
    code, market = rig.room.code, phones[0].market
    rig.console.do("new_class")
    return code, phones[0].connection.key, market


def test_a_class_that_is_being_read_shows_nothing_until_it_is_whole_and_holds_up_no_other(rig, stored):
    code, key, market = stored
    trader, *_ = rig.students(4)
    rig.deal()
    rig.clock.ms_a_look = 1
    rig.console.do("open_class", code=code, alongside=True)
    phone, console = rig.phone(key, code), rig.console_of(code)
    resuming = console.post("resume", hand=1)
    trader.do("bid", suit="clubs", price=1)
    assert (phone.heard, console.heard) == ([], [])

    while resuming not in console.answers:
        assert rig.writer.has_work_left()
        rig.writer.step()
    assert phone.market == market
    phone.do("bid", suit="clubs", price=41)


def test_a_class_with_a_long_history_is_read_in_turns_and_loses_nothing_sent_meanwhile(rig, monkeypatch):
    monkeypatch.setattr("pit.store.store.EVENTS_A_READ", 2)
    code, _ = rig.room.code, rig.students(30)
    rig.console.do("new_class")
    trader, *_ = rig.students(4)
    rig.deal()
    rig.clock.ms_a_look = 1
    console = rig.console_of(code)
    naming = console.post("configure", title="Last week")
    trader.do("bid", suit="clubs", price=1)
    assert console.heard == []

    rig.work()
    assert console.answers[naming]["ok"]
    assert len(console.views["people"]["students"]) == 30
    assert rig.store.summary_of(code).title == "Last week"


def test_what_is_kept_of_a_stored_class_follows_its_log_and_no_rollback(rig):
    code, _ = rig.room.code, rig.students(1)
    rig.console.do("new_class")
    assert len(rig.manager.stored.get(code).students) == 1
    with suppress(StoreError), rig.manager.undone_on_error(), rig.store.transaction():
        rig.store.append(code, [Entry(0, 0, 0, Renamed(1, "Undone"))])
        assert rig.manager.stored.get(code).students[1].name == "Undone"
        raise StoreError("The disk is full.")
    assert rig.manager.stored.get(code).students[1].name != "Undone"


def test_damage_late_in_a_long_hand_is_reported_and_the_console_can_leave(rig, stored):
    code, *_ = stored
    with rig.store.transaction():
        last = "SELECT max(id) FROM events WHERE class = :code AND table_number"
        rig.store.execute(f"UPDATE events SET body = '{{' WHERE id = ({last})", {"code": code})
    assert rig.console.refusal("open_class", code=code) == "damaged_class"
    rig.manager.services.warning, rig.clock.ms_a_look = None, 1
    rig.console.do("open_class", code=code)
    rig.wait(5000)
    assert "cannot be read" in rig.console.views["console"]["problem"]
    rig.console.do("new_class")


@pytest.mark.parametrize("mishap", [None, "crash", "full disk"])
def test_every_repeat_gets_its_first_answer_before_during_and_after_filing(rig, monkeypatch, mishap):
    def fail_at_the_end(receipts, file=Receipts.file):
        yield from file(receipts)
        monkeypatch.setattr(Receipts, "file", file)
        raise StoreError("The disk is full.")

    monkeypatch.setattr(housekeeper, "MOST_UNFILED", 12)
    monkeypatch.setattr("pit.store.receipts.ROWS_A_PIECE", 1)
    if mishap == "full disk":
        monkeypatch.setattr(Receipts, "file", fail_at_the_end)
    phones = rig.students(4)
    rig.deal()
    rig.clock.ms_a_look = 1
    for price in range(1, 41):
        if mishap == "crash" and price == 9:
            rig.restart()
            phones = [rig.phone(phone.connection.key) for phone in phones]
            rig.console.do("resume")
        rig.clock.run(300)
        for sent in {price, price // 2 + 1}:
            # Done twice, it would be refused as no better than itself.
            phones[sent % 4].do("bid", id=f"bid-{sent}", suit="clubs", price=sent)
    (filed,) = rig.store.execute("SELECT count(*) FROM receipts", {}).fetchone()
    assert filed > 24
