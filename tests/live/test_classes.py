"""Several classes in one data folder."""

import sqlite3
from contextlib import closing

import pytest

from pit.classroom.events import Settings
from pit.network.addresses import Interface
from tests.store.on_disk import on_disk


def test_a_class_is_put_away_paused_and_reopened_whole(rig):
    (phone,) = rig.students(1)
    rig.deal()
    first, seat = rig.room.code, phone.seat
    rig.console.do("new_class")
    assert phone.views["class"] == {"phase": "closed"}
    assert rig.console.views["class"]["code"] != first
    assert rig.room.code not in str(phone.heard)

    rig.console.do("open_class", code=first)
    assert (phone.seat, phone.views["class"]["hand"]["paused"]["reason"]) == (seat, "instructor")
    assert [each.code for each in rig.store.classes()] == [first]


def test_a_restart_reopens_an_unfinished_class_but_not_an_ended_one(rig):
    rig.students(1)
    code = rig.room.code
    rig.restart()
    assert rig.room.code == code
    rig.console.do("end_class")
    rig.restart()
    assert rig.room.code != code
    assert len(rig.store.classes()) == 2


def test_a_class_that_has_lain_idle_asks_before_it_goes_on(rig):
    rig.students(1)
    rig.clock.run(5 * 3600 * 1000)
    for _ in range(2):
        rig.restart()
        assert rig.console.views["console"]["idle_hours"] == 5
    rig.console.do("open_class", code=rig.room.code)
    rig.wait()
    assert rig.console.views["console"]["idle_hours"] is None


def test_deleting_a_class_erases_its_students_from_the_folder(rig):
    rig.console.do("configure", names="typed")
    rig.phone().do("join", name="Zebedee Quixote")
    rig.deal()
    rig.console.do("bell")
    assert on_disk(rig.folder, ["Zebedee"])
    rig.console.do("delete_class", code=rig.room.code)
    assert not on_disk(rig.folder, ["Zebedee"])
    assert rig.room.students == {}


def test_the_join_link_follows_the_network_and_the_instructors_choice(rig):
    projector = rig.projector()
    assert projector.views["join"]["url"] == f"http://192.0.2.7:8740/join/{rig.room.code}"
    rig.interfaces = [Interface("tun0", "203.0.113.4"), Interface("wlan0", "198.51.100.9")]
    rig.wait(2500)
    assert projector.views["join"]["address"] == "198.51.100.9:8740"

    assert rig.console.refusal("choose_address", address="192.0.2.7") == "no_such_address"
    rig.console.do("choose_address", address="203.0.113.4")
    assert rig.console.views["console"]["network"]["address"] == "203.0.113.4"
    rig.restart()
    assert rig.projector().views["join"]["address"] == "203.0.113.4:8740"


def test_a_new_class_keeps_a_split_room_and_the_grading_rule(rig):
    taxed = {"name": "Taxed", "rules": {"game": "figgie", "fee_cents": 100}}
    rig.console.do("choose_rules", rules={"game": "figgie"}, split=taxed)
    rig.console.do("set_grade_rule", points=5)
    rig.console.do("new_class", bots=10)
    assert rig.console.views["class"]["split"]["name"] == "Taxed"
    assert rig.room.grading.rule.points == 5


@pytest.mark.parametrize("bots", [0, 4], ids=["an ended class", "a rehearsal"])
def test_a_fresh_start_keeps_what_a_new_class_keeps(rig, bots):
    rig.console.do("configure", title="FIN 301", names="typed", locked=True)
    rig.console.do("choose_rules", rules={"game": "cardsum", "spread": 7}, name="Wide")
    rig.console.do("set_grade_rule", points=5)
    rig.console.do("end_class")
    if bots:
        rig.console.do("new_class", bots=bots)
        rig.console.do("choose_rules", rules={"game": "figgie", "open_hands": True})
    code = rig.room.code
    for _ in range(2):
        rig.restart()
        room = rig.room
        assert (room.code != code, room.rehearsal, room.settings) == (True, False, Settings(names="typed"))
        assert (room.rules_name, room.rules.spread, room.grading.rule.points) == ("Wide", 7, 5)


def test_an_ended_class_that_cannot_be_read_does_not_stop_the_next(rig, caplog):
    rig.console.do("end_class")
    with closing(sqlite3.connect(rig.store.path)) as database, database:
        database.execute("UPDATE events SET body = 'torn'")
    rig.restart()
    assert not rig.room.ended
    assert "cannot be read" in caplog.text


@pytest.mark.parametrize("detour", ["a rehearsal", "a class that has ended"])
def test_a_restart_after_a_detour_reopens_the_class_that_was_prepared(rig, detour):
    rig.students(1)
    rig.console.do("end_class")
    ended = rig.room.code
    rig.wait()
    rig.console.do("new_class")
    rig.console.do("configure", title="Tomorrow")
    rig.wait()
    if detour == "a rehearsal":
        rig.console.do("new_class", bots=4)
    else:
        rig.console.do("open_class", code=ended)
    rig.restart()
    assert rig.room.settings.title == "Tomorrow"


@pytest.mark.parametrize("way_back", ["leave_rehearsal", "delete_class", "restart"])
@pytest.mark.parametrize("prepared", ["titled and joined", "rules alone", "not the newest"])
def test_every_way_out_of_a_rehearsal_leads_to_the_class_as_it_was_left(rig, prepared, way_back):
    console, code = rig.console, rig.room.code
    console.do("choose_rules", rules={"game": "cardsum", "spread": 7}, name="Wide")
    if prepared != "rules alone":
        console.do("configure", title="FIN 301")
        rig.students(1)
    if prepared == "not the newest":
        rig.wait()
        console.do("new_class")
        console.do("configure", title="Next week")
        console.do("open_class", code=code)
    left = dict(console.views["class"])
    for _ in range(2):
        console.do("new_class", bots=4)
        console.do("configure", names="typed", speed=10)
        console.do("choose_rules", rules={"game": "figgie", "open_hands": True})
    rig.wait()
    assert console.views["console"]["real_class"] == code

    if way_back == "restart":
        rig.restart()
    else:
        console.do(way_back, **({"code": rig.room.code} if way_back == "delete_class" else {}))
    rig.console.do("leave_rehearsal")
    assert rig.console.views["class"] == left


def test_after_an_ended_class_the_real_one_is_new_and_takes_nothing_from_the_rehearsal(rig):
    rig.console.do("choose_rules", rules={"game": "cardsum"}, name="Ours")
    rig.console.do("end_class")
    rig.console.do("new_class", bots=4)
    rig.console.do("choose_rules", rules={"game": "figgie", "open_hands": True})
    rig.console.do("leave_rehearsal")
    assert (rig.room.rehearsal, rig.room.ended, rig.room.rules_name) == (False, False, "Ours")


def test_a_class_that_was_given_up_for_a_later_one_is_not_reopened(rig):
    rig.students(1)
    rig.wait()
    rig.console.do("new_class")
    rig.students(2)
    rig.console.do("end_class")
    rig.restart()
    assert rig.room.students == {}


@pytest.mark.parametrize(
    ("asleep_hours", "ended", "asks"), [(1, False, None), (168, False, 168), (168, True, None)]
)
def test_a_laptop_that_wakes_asks_about_a_class_that_has_lain_idle(rig, asleep_hours, ended, asks):
    rig.students(1)
    if ended:
        rig.console.do("end_class")
    rig.clock.run(asleep_hours * 3600 * 1000)
    rig.wait()
    assert rig.console.views["console"]["idle_hours"] == asks
