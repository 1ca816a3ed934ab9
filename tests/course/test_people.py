"""Who a course takes a browser to be, and what a browser may see."""

from dataclasses import replace

import pytest

from pit.classroom.roster import Person
from pit.course.enrolment import paired
from tests.course.teaching import ADA, BEN, CHO, MONDAY


def classes_seen(teaching, browser):
    return [each["code"] for each in teaching.results(browser)["classes"] if each["visits"]]


@pytest.mark.parametrize("names", ["aliases", "typed"])
def test_a_browser_that_comes_back_keeps_its_name_its_id_and_its_code_and_types_nothing(teaching, names):
    teaching.enrol(*MONDAY)
    teaching.open(names=names)
    first = teaching.join("ada", name="Ada O", identity=ADA.id).views["me"]
    teaching.open()
    page = teaching.browser("ada").get(f"/join/{teaching.classes[1]}").text
    assert first["name"] in page
    assert ADA.id not in page
    again = teaching.join("ada")
    teaching.play(again)
    assert [again.views["me"][key] for key in ("name", "rejoin_code", "identified")] == [
        first["name"],
        first["rejoin_code"],
        True,
    ]
    assert teaching.statuses(ADA)[1] == "came"


def test_a_typed_name_stays_out_of_a_class_of_aliases_and_comes_back_after_it(teaching):
    names = []
    for mode in ("typed", "aliases", "typed"):
        teaching.open(names=mode)
        phone = teaching.join("ada", name="" if names else "Ada O")
        phone.do("leave")
        phone.do("join", name=phone.views["summary"]["name"])
        names.append(phone.views["me"]["name"])
    assert names[0] == names[2] == "Ada O" != names[1]


def test_a_name_that_the_instructor_imposed_or_took_away_stays_so(teaching):
    teaching.open(names="typed")
    for browser in ("rude", "ruder"):
        teaching.join(browser, name=browser)
    teaching.rig.console.do("rename", student=1, name="Player one")
    teaching.rig.console.do("remove", student=2)
    teaching.open(names="typed")
    assert teaching.join("rude", name="rude").views["me"]["name"] == "Player one"
    assert teaching.phone("ruder").refusal("join") == "name_missing"


def test_on_a_new_phone_an_id_finds_the_grade_but_shows_no_result(teaching):
    teaching.enrol(*MONDAY)
    first = teaching.meet(ADA, BEN)
    old_name = teaching.results(ADA.name)["name"]
    second = teaching.open()
    teaching.play(teaching.join("new phone", identity="ADA@example.edu "))
    assert teaching.statuses(ADA) == ["came", "came"]
    own = teaching.results("new phone")
    assert classes_seen(teaching, "new phone") == [second]
    assert first not in str(own)
    assert own["standing"]["hands"] == 1
    assert own["name"] != old_name
    assert {each["name"]: each["hands"] for each in own["season"]["leaders"]}[old_name] == 2
    assert teaching.results("a stranger") is None


@pytest.mark.parametrize("way", ["before joining", "after joining", "on the results page"])
def test_a_private_code_brings_everything_to_a_new_phone(teaching, way):
    teaching.enrol(*MONDAY)
    first = teaching.meet(ADA, BEN)
    old = teaching.results(ADA.name)
    code, second = old["private_code"], teaching.open()
    phone = teaching.phone("new phone")
    if way != "before joining":
        phone.do("join", identity=ADA.email)
    if way == "on the results page":
        sent = teaching.browser("new phone").post(
            f"/course/{teaching.code}", data={"code": f" {code.lower()}"}
        )
        assert sent.status_code == 303
    else:
        phone.do("rejoin", code=code)
        assert phone.views["me"]["name"] == old["name"]
    teaching.play(phone)
    assert classes_seen(teaching, "new phone") == classes_seen(teaching, ADA.name) == [first, second]
    assert teaching.results("new phone")["name"] == old["name"]
    assert teaching.scores()["Ada"] == 10


def test_a_lent_phone_mixes_nobodys_results(teaching):
    teaching.enrol(*MONDAY)
    first = teaching.meet(ADA, BEN)
    adas, bens = (teaching.results(each.name) for each in (ADA, BEN))
    second = teaching.open()
    lent = teaching.phone(ADA.name)
    lent.do("rejoin", code=bens["private_code"])
    teaching.play(lent)
    assert (teaching.statuses(ADA), teaching.statuses(BEN)) == (["came", "absent"], ["came", "came"])
    assert [len(each["visits"]) for each in teaching.results(BEN.name)["classes"]] == [1, 1]
    assert lent.refusal("rejoin", code=adas["private_code"]) == "other_student"

    third = teaching.open()
    teaching.play(teaching.join(BEN.name, identity=CHO.id, anew=True))
    assert classes_seen(teaching, BEN.name) == [third]
    teaching.browser("ada's own").post(f"/course/{teaching.code}", data={"code": adas["private_code"]})
    assert classes_seen(teaching, "ada's own") == [first]
    assert second


def test_a_second_browser_of_one_student_takes_their_seat_and_makes_no_other(teaching):
    teaching.meet(ADA)
    teaching.browser("laptop").post(
        f"/course/{teaching.code}", data={"code": teaching.results(ADA.name)["private_code"]}
    )
    teaching.open()
    phone, laptop = teaching.join(ADA.name), teaching.join("laptop")
    assert len(teaching.rig.room.students) == 1
    assert (phone.views["summary"]["status"], laptop.views["me"]["status"]) == ("moved", "in")


def test_the_instructor_gives_a_code_for_all_of_a_persons_results_and_the_old_ones_lapse(teaching):
    teaching.enrol(*MONDAY)
    teaching.meet(ADA, BEN)
    lost = teaching.results(ADA.name)
    teaching.open()
    teaching.play(teaching.join("second phone", identity=ADA.id))
    code = teaching.do("issue_private_code", person=teaching.id_of(ADA))["private_code"]
    third = teaching.browser("third phone")
    assert third.post(f"/course/{teaching.code}", data={"code": lost["private_code"]}).status_code == 422
    third.post(f"/course/{teaching.code}", data={"code": code})
    assert classes_seen(teaching, "third phone") == teaching.classes
    assert teaching.results("third phone")["name"] == lost["name"]
    assert teaching.results(ADA.name) is teaching.results("second phone") is None
    assert teaching.scores()["Ada"] == 10


def test_guessing_private_codes_is_limited(teaching):
    client = teaching.browser("guesser")
    statuses = [
        client.post(f"/course/{teaching.code}", data={"code": "C" * 8}).status_code for _ in range(301)
    ]
    assert set(statuses[:300]) == {422}
    assert statuses[300] == 429


def test_a_match_made_by_hand_is_remembered_for_the_browser_and_for_the_slip(teaching):
    teaching.enrol(*MONDAY)
    for browser in ("phone", "phone", "another phone"):
        teaching.open()
        teaching.play(teaching.join(browser, identity="ada ok"), teaching.join(BEN.name, identity=BEN.id))
        if len(teaching.classes) == 1:
            assert len(teaching.term().unmatched()) == 1
            teaching.do("match_player", code=teaching.classes[0], student=1, person=teaching.id_of(ADA))
    assert teaching.statuses(ADA) == ["came"] * 3
    teaching.do("match_player", code=teaching.classes[1], student=1)
    assert teaching.statuses(ADA) == ["absent"] * 3
    assert [each.classes for each in teaching.term().unmatched()] == [2, 1]


def test_leaving_out_a_second_phone_does_not_cost_its_owner_the_next_class(teaching):
    teaching.enrol(*MONDAY)
    first = teaching.open()
    teaching.play(
        *(teaching.join(each, identity=typed) for each, typed in [("a", ADA.id), ("b", ADA.id), ("ta", "")])
    )
    for student in (2, 3):
        teaching.do("match_player", code=first, student=student, left_out=True)
    teaching.open()
    teaching.play(teaching.join("b"), teaching.join("ta"))
    assert teaching.statuses(ADA) == ["came", "came"]
    assert [(each.player.match.verdict, each.classes) for each in teaching.term().unmatched()] == [
        ("left_out", 1),
        ("left_out", 2),
    ]


def test_a_club_needs_no_roster_and_keeps_its_pseudonyms_when_one_comes(teaching):
    for guests in (["ada", "guest"], ["ada's new phone", "guest's new phone"]):
        teaching.open(ask_identity=True)
        teaching.play(teaching.join(guests[0], identity=ADA.id), teaching.join(guests[1]))
    people = teaching.json()["people"]
    assert [each["classes"] for each in people] == [2, 1, 1]
    teaching.do("match_player", code=teaching.classes[1], student=2, person=people[1]["person"])
    assert [(each["person"], each["classes"]) for each in teaching.json()["people"]] == [
        (each["person"], 2) for each in people[:2]
    ]
    teaching.enrol(BEN, ADA)
    assert teaching.id_of(ADA) == people[0]["person"]


def test_a_rehearsal_and_a_program_leave_no_trace_in_a_course(teaching):
    teaching.open(programs=True)
    teaching.join("a program", program=True)
    teaching.rig.console.do("new_class", bots=3)
    teaching.play(teaching.join("the instructor's phone"))
    teaching.rig.console.do("leave_rehearsal")
    assert teaching.rig.room.code == teaching.classes[0]
    assert teaching.json()["people"] == []


def test_the_class_that_pit_opens_next_week_is_in_the_course_and_a_plain_new_one_is_not(teaching):
    teaching.enrol(*MONDAY)
    teaching.meet(ADA)
    teaching.rig.restart()
    assert teaching.rig.console.views["console"]["course"] == teaching.code
    assert teaching.rig.room.code not in teaching.classes
    teaching.rig.console.do("new_class")
    assert teaching.rig.console.views["console"]["course"] is None


@pytest.mark.parametrize(
    ("old", "new", "same"),
    [
        (ADA, replace(ADA, name="Ada Nwosu", email="an@example.edu", section="Wed"), True),
        (ADA, replace(ADA, id="12345", email="", login=""), True),
        (ADA, Person("A. Okafor", email="ADA@example.edu"), True),
        (Person("Okafor, Ada"), ADA, True),
        (ADA, Person(ADA.name, "777"), False),
        (ADA, BEN, False),
    ],
)
def test_a_new_upload_knows_the_same_person(old, new, same):
    assert paired([CHO, old], [new, CHO]) == ({0: 1, 1: 0} if same else {1: 0})
