"""The computer stays awake for a class, and for nothing else."""

import threading
from contextlib import contextmanager

import wakepy

from pit.cli import awake
from pit.live.manager import IN_USE_MS
from tests.waiting import until


def test_a_class_is_in_use_until_nobody_has_done_anything_for_a_while(rig):
    assert rig.manager.is_in_use()
    (phone,) = rig.students(1)
    rig.deal()
    rig.console.do("pause")
    rig.clock.run(IN_USE_MS - 1000)
    assert rig.manager.is_in_use()
    rig.wait(1000)
    assert not rig.manager.is_in_use()

    # Phones come and go all night.
    phone.drop()
    rig.wait(10_000)
    rig.phone(phone.connection.key)
    assert not rig.manager.is_in_use()
    rig.console.do("resume")
    assert rig.manager.is_in_use()


def test_the_system_is_asked_for_each_session_and_released_after_it(monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    monkeypatch.setattr(awake, "CHECK_SECONDS", 0.01)
    session = threading.Event()
    with awake.awake_while(session.is_set):
        for change, modes in [(session.set, ["keep.presenting"]), (session.clear, [])] * 2:
            change()
            until(lambda modes=modes: [each.name for each in wakepy.global_modes() if each.active] == modes)
        session.set()
        until(wakepy.modecount)
    until(lambda: not wakepy.modecount())


def test_a_system_that_refuses_is_asked_once_and_nothing_is_said(monkeypatch, recwarn, capsys):
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    with awake.awake_while(lambda: True):
        (mode,) = until(wakepy.global_modes)
        assert not mode.active
    assert (recwarn.list, capsys.readouterr().err) == ([], "")


def test_a_system_that_never_answers_holds_nothing_up(monkeypatch):
    asked, answer = threading.Event(), threading.Event()

    @contextmanager
    def hang(on_fail):
        asked.set()
        answer.wait()
        yield

    monkeypatch.setattr(awake.keep, "presenting", hang)
    monkeypatch.setattr(awake, "CHECK_SECONDS", 0.01)
    with awake.awake_while(lambda: True):
        until(asked.is_set)
    assert not answer.is_set()
    answer.set()
