"""Crashes, sleeps and full disks lose nothing that was acknowledged."""

import pytest


@pytest.fixture
def phones(rig):
    students = rig.students(4)
    rig.deal()
    return students


def test_a_crash_comes_back_paused_within_a_second(rig, phones):
    phones[0].do("bid", suit="clubs", price=5)
    for _ in range(137):
        rig.wait(100)
    rig.restart()
    back = rig.phone(phones[0].connection.key)

    assert back.views["class"]["hand"]["paused"]["reason"] == "restart"
    assert 12_700 <= rig.room.hand.ms <= 13_700
    assert (back.seat, back.market) == (phones[0].seat, phones[0].market)


@pytest.mark.parametrize("steady_clock_sleeps", [True, False])
def test_a_laptops_sleep_pauses_the_hand_where_it_was(rig, phones, steady_clock_sleeps):
    rig.wait(10_000)
    rig.clock.seconds += 900
    rig.clock.steady_ms += 0 if steady_clock_sleeps else 900_000
    assert phones[0].refusal("bid", suit="clubs", price=5) == "paused"
    assert (rig.room.hand.paused, rig.room.hand.ms) == ("sleep", 10_000)


def test_a_full_disk_leaves_no_trace_and_pauses_the_class(rig, phones):
    database = rig.store._db
    database.execute(f"PRAGMA max_page_count = {database.execute('PRAGMA page_count').fetchone()[0]}")
    for price in range(1, 99):
        answer = phones[price % 4].ask("bid", suit="clubs", price=price)
        if not answer["ok"]:
            break
    rig.wait()

    assert answer["code"] == "not_saved"
    assert not any(f'"price": {price},' in text for phone in phones for text in phone.heard)
    assert rig.room.hand.tables[1].engine.public_view()["suits"]["clubs"]["low"] == price
    assert phones[0].views["class"]["hand"]["paused"]["reason"] == "storage"
    assert "disk is full" in rig.console.views["console"]["problem"]

    database.execute("PRAGMA max_page_count = 100000")
    rig.wait(1000)
    rig.console.do("resume")
    phones[0].do("bid", suit="clubs", price=price)
    rig.wait()
    assert rig.console.views["console"]["problem"] is None


def test_nobody_is_told_before_the_commit(rig, phones):
    in_transaction = []
    send = rig.send
    rig.send = lambda *message: (in_transaction.append(rig.store._db.conn.in_transaction), send(*message))
    phones[0].do("bid", suit="clubs", price=5)
    assert in_transaction
    assert not any(in_transaction)


def test_a_repeat_gets_its_first_answer_while_the_disk_is_failing(rig, phones):
    first = phones[0].do("bid", id="saved", suit="clubs", price=5)
    rig.store._db.execute("PRAGMA query_only = ON")
    for _ in ("the step that fails", "the wait before the next try"):
        fresh = phones[1].post("bid", suit="clubs", price=6)
        assert phones[0].ask("bid", id="saved", suit="clubs", price=5) == first
        assert phones[1].answers[fresh]["code"] == "not_saved"


def test_a_server_that_is_only_busy_is_not_taken_for_a_sleeping_one(rig, phones):
    for _ in range(20):
        rig.clock.run(500)
        rig.writer.sleep_detector.note_awake()
    rig.writer.step()
    assert rig.room.hand.running


def test_a_sleep_counts_although_the_watching_thread_wakes_first(rig, phones):
    rig.clock.run(900_000)
    rig.writer.sleep_detector.note_awake()
    rig.writer.step()
    assert rig.room.hand.paused == "sleep"
