"""A command that goes over a large course waits for a child, while the classes go on."""

import pytest

from pit.jobs import course_work
from pit.jobs.course_work import MOST_TRIES, CourseWork
from pit.jobs.lane import JobStopped
from tests.course.teaching import ADA, BEN, MONDAY
from tests.jobs.inline import Held
from tests.store.on_disk import on_disk


@pytest.fixture
def lane(teaching, monkeypatch):
    teaching.enrol(ADA)
    teaching.meet(ADA)
    monkeypatch.setattr(course_work, "QUICK_VISITS", 0)
    teaching.rig.manager.jobs.course_work = CourseWork(teaching.rig.store, held := Held())
    return held


def test_it_is_done_once_however_often_it_is_sent_and_others_are_answered_meanwhile(teaching, lane):
    rig, console = teaching.rig, teaching.rig.console
    for _ in range(3):
        console.post("issue_private_code", id="again", course=teaching.code, person=teaching.id_of(ADA))
        console.do("new_class")
    rig.work()
    assert "again" not in console.answers

    lane.finish()
    rig.work()
    assert lane.waiting == []
    assert rig.store.courses.profiles.proved_by(teaching.code, console.answers["again"]["private_code"])


def test_what_the_child_found_is_not_used_once_the_course_has_changed(teaching, lane):
    rig, console = teaching.rig, teaching.rig.console
    erasing = console.post("erase_person", course=teaching.code, person=teaching.id_of(ADA))
    code, phone = teaching.open(), rig.phone()
    lane.finish()
    phone.post("join", identity=ADA.id)
    rig.work()
    assert erasing not in console.answers

    lane.finish()
    rig.work()
    assert console.answers[erasing]["ok"]
    assert [each.name for each in rig.store.load(code).students.values()] == ["Erased player 1"]


def test_a_child_that_is_killed_loses_no_upload(teaching, lane):
    rig, console = teaching.rig, teaching.rig.console
    upload = rig.manager.jobs.rosters.hold(teaching.code, MONDAY)
    for error, code in ((JobStopped(), "not_read"), (None, None)):
        using = console.post("use_course_roster", course=teaching.code, upload=upload)
        rig.work()
        lane.finish(error)
        rig.work()
        assert console.answers[using].get("code") == code
    assert teaching.id_of(BEN)
    assert console.refusal("use_course_roster", course=teaching.code, upload=upload) == "upload_gone"


def test_it_is_refused_in_the_end_if_students_never_stop_joining(teaching, lane):
    rig, console = teaching.rig, teaching.rig.console
    teaching.open()
    phones = [rig.phone() for _ in range(MOST_TRIES)]
    asking = console.post("issue_private_code", course=teaching.code, person=teaching.id_of(ADA))
    for phone in phones:
        rig.work()
        lane.finish()
        phone.post("join")
    rig.work()
    assert console.answers[asking]["code"] == "course_busy"


def test_it_outlives_its_page_and_is_not_overtaken(teaching, lane):
    rig, console, (code,) = teaching.rig, teaching.rig.console, teaching.classes
    console.post("erase_person", course=teaching.code, person=teaching.id_of(ADA))
    console.post("take_from_course", course=teaching.code, code=code)
    rig.work()
    console.drop()
    lane.finish()
    rig.work()
    assert rig.store.courses.course_of(code) is None
    assert on_disk(rig.folder, [ADA.id]) == []


def test_a_real_child_gives_what_the_writer_would(teaching, monkeypatch):
    monkeypatch.setattr(course_work, "QUICK_VISITS", -1)
    teaching.enrol(*MONDAY)
    code = teaching.meet(ADA, BEN)
    teaching.do("take_from_course", code=code)
    teaching.do("add_to_course", code=code)
    teaching.do("issue_private_code", person=teaching.id_of(BEN))
    teaching.do("erase_person", person=teaching.id_of(ADA))
    assert teaching.scores() == {"Ben": 10, "Cho": 0}
