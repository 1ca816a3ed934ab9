"""A command that goes over a whole course waits for a child, while the classes go on."""

import pytest

from pit.jobs.course_work import CourseWork
from pit.jobs.lane import JobStopped
from tests.course.teaching import ADA, BEN, MONDAY
from tests.jobs.inline import Held


@pytest.fixture
def lane(teaching):
    teaching.enrol(ADA)
    teaching.meet(ADA)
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
