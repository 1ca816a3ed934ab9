"""A course's grade table, and its gradebook files."""

import json
import re
from dataclasses import replace
from itertools import count

import pytest

from pit.files.exports.gradebook import GRADEBOOKS
from tests.cli.running import printed
from tests.course.teaching import ADA, BEN, CHO, DEV, EVA, FAY, MONDAY, WEDNESDAY, Teaching
from tests.live.rig import Rig
from tests.store.test_formats import thaw


def make_up(teaching, *people):
    teaching.open(1, dealing="alone", hands_each=1)
    for person in people:
        phone = teaching.join(person.name, identity=person.id)
        phone.do("start_hand")
        teaching.rig.wait(5000)
        phone.do("bid", suit="clubs", price=1)
    teaching.rig.console.do("bell")


@pytest.mark.parametrize(
    ("basis", "expected"),
    [("attended", [10, 10, 0]), ("took_part", [10, 0, 0]), ("weighted", [7.78, 0, 0])],
)
def test_what_earns_a_score(teaching, basis, expected):
    """Weighted: 10 × (50 × 1 hand of 1 + 25 × 1 action of 3) / 75."""
    teaching.enrol(*MONDAY)
    teaching.meet(ADA, idle=[BEN])
    teaching.do("set_course_rule", basis=basis)
    assert list(teaching.scores().values()) == expected


def test_each_section_is_due_only_at_its_own_classes_and_a_visit_to_the_other_stands_in(teaching):
    teaching.enrol(*MONDAY, *WEDNESDAY)
    teaching.meet(ADA, BEN)
    teaching.meet(*WEDNESDAY, CHO, days_later=2)
    teaching.meet(*MONDAY, days_later=5)
    teaching.meet(DEV, EVA, ADA, days_later=2)
    teaching.meet(BEN, CHO, days_later=12)
    assert [sorted(column.sections) for column in teaching.term().columns] == [["Mon"], ["Wed"]] * 2 + [
        ["Mon"]
    ]
    assert teaching.statuses(CHO) == ["made_up", "not_due", "came", "not_due", "came"]
    assert teaching.scores() == {"Ada": 6.67, "Ben": 10, "Cho": 10, "Dev": 10, "Eva": 10, "Fay": 5}

    teaching.do("count_class", code=teaching.classes[4], counts_for="everyone")
    teaching.do("count_class", code=teaching.classes[3], counts_for="nobody")
    teaching.do("count_class", code=teaching.classes[0], counts_for="section", section="Wed")
    assert teaching.statuses(FAY) == ["absent", "came", "not_due", "not_due", "absent"]


def test_a_joint_lecture_counts_for_a_small_section_too_and_a_trial_counts_for_nobody(teaching):
    both = replace(FAY, section="Mon, Wed")
    teaching.enrol(*MONDAY, DEV, EVA, both)
    teaching.meet(*MONDAY, DEV, EVA)
    teaching.meet(DEV, EVA)
    teaching.open()
    teaching.play(teaching.join("the instructor's phone"))
    assert teaching.statuses(both) == ["absent", "absent", "not_due"]
    assert teaching.statuses(ADA) == ["came", "not_due", "not_due"]


def test_a_make_up_stands_in_for_one_missed_class_and_nobody_else_is_due_at_it(teaching):
    teaching.enrol(*MONDAY)
    for _ in range(2):
        teaching.meet(ADA)
    make_up(teaching, ADA, BEN)
    assert teaching.statuses(BEN) == ["absent", "made_up", "not_due"]
    assert teaching.scores() == {"Ada": 10, "Ben": 5, "Cho": 0}


def test_excusing_typing_and_dropping_the_lowest(teaching):
    teaching.enrol(*MONDAY)
    first, second, third = (teaching.meet(*came) for came in [(ADA, BEN), (ADA,), (ADA, BEN)])
    ben, cho = teaching.id_of(BEN), teaching.id_of(CHO)
    teaching.do("mark_person", person=ben, code=third, score=4.5)
    for code in (first, second):
        teaching.do("mark_person", person=cho, code=code, excused=True)
    assert teaching.scores() == {"Ada": 10, "Ben": 4.83, "Cho": 0}
    teaching.do("set_course_rule", drop_lowest=1, points=20)
    assert teaching.scores() == {"Ada": 20, "Ben": 14.5, "Cho": 0}
    teaching.do("mark_person", person=ben, code=third)
    teaching.do("mark_person", person=cho, code=third, excused=True)
    assert teaching.scores() == {"Ada": 20, "Ben": 20, "Cho": None}
    marking = {"course": teaching.code, "code": first}
    assert teaching.rig.console.refusal("mark_person", person=ben, score=21, **marking) == "score_too_high"
    assert teaching.rig.console.refusal("mark_person", person="nobody", **marking) == "no_such_person"


def test_students_add_and_drop(teaching):
    teaching.meet(ADA, BEN)
    teaching.enrol(ADA, BEN)
    teaching.meet(ADA, BEN, CHO)
    teaching.meet(ADA)
    teaching.rig.clock.seconds += 1
    teaching.enrol(ADA, CHO)
    teaching.enrol(*WEDNESDAY, keep_others=True)
    assert teaching.statuses(CHO) == ["not_yet_enrolled", "came", "absent"]
    assert {row[2] for row in teaching.table("canvas")[2:]} == {ADA.id, CHO.id}
    teaching.enrol(BEN, keep_others=True)
    assert teaching.statuses(BEN)[1:] == ["came", "absent"]
    assert len(teaching.table("canvas")[2:]) == 3


def test_each_site_gets_its_own_layout(teaching):
    teaching.enrol(*MONDAY, replace(DEV, login="", section="Mon"))
    first, second = teaching.meet(ADA, BEN, DEV), teaching.meet(ADA, DEV)
    teaching.do("mark_person", person=teaching.id_of(CHO), code=first, excused=True)
    teaching.do("set_course_rule", item="Pit")
    assert teaching.table("blackboard") == [
        ["Username", "Pit"],
        ["aokafor", "10"],
        ["blindqvist", "5"],
        ["cminseo", "0"],
    ]
    assert teaching.export("blackboard").startswith('"Username","Pit"')
    assert teaching.table("brightspace")[:2] == [
        ["OrgDefinedId", "Pit Points Grade", "End-of-Line Indicator"],
        [ADA.id, "10", "#"],
    ]
    top, points, *rows = teaching.table("canvas", "--each-class")
    assert [re.sub(r"\d{4}-\d\d-\d\d", "DAY", each) for each in top[5:]] == [
        f"Pit DAY {first}",
        f"Pit DAY {second}",
    ]
    assert [row[5:] for row in (points, *rows)] == [["10", "10"]] * 2 + [
        ["10", "0"],
        ["EX", "0"],
        ["10", "10"],
    ]
    assert teaching.table("moodle", "--each-class")[3] == [CHO.email, CHO.id, "", "0"]
    assert [row[5:] for row in teaching.table("canvas", code=first)] == [
        row[5:6] for row in (top, points, *rows)
    ]


@pytest.mark.parametrize("site", GRADEBOOKS)
def test_a_file_after_another_class_or_from_another_course_replaces_no_column(teaching, site):
    headings = []
    for course in (teaching, teaching, Teaching(teaching.rig, "Another")):
        course.enrol(*MONDAY)
        course.meet(ADA, days_later=0)
        headings += [each for each in course.table(site)[0] if "Pit" in each]
    assert len(set(headings)) == 3


def test_a_stored_class_brings_its_roster_and_its_matches_and_is_as_it_was_once_taken_out(tmp_path):
    thaw("format_1", tmp_path)
    rig = Rig(tmp_path)
    # The folder remembers the answers to the ids that its own rig used.
    rig.ids = count(10**6)
    code, teaching = rig.room.code, Teaching(rig)
    before = teaching.json(code=code)["grades"]
    assert {"chosen", "matched", "unknown", "banned"} <= {row["match"] for row in before}
    teaching.do("add_to_course", code=code)
    teaching.do("set_course_rule", basis="weighted", points=20)
    assert [{**row, "person": None} for row in teaching.json(code=code)["grades"]] == [
        {**row, "person": None} for row in before
    ]
    assert rig.console.refusal("add_to_course", course=teaching.code, code=code) == "in_a_course"
    listed = json.loads(printed("courses", "--json", "--data", tmp_path))["courses"]
    assert [(each["code"], each["classes"], each["enrolled"]) for each in listed] == [
        (teaching.code, [code], 3)
    ]
    teaching.do("take_from_course", code=code)
    assert teaching.json(code=code)["grades"] == before
    rig.store.close()


def test_classes_that_were_played_apart_know_one_browser_once_they_are_in_a_course(teaching):
    rig, codes = teaching.rig, []
    for typed in ("", ADA.id):
        rig.console.do("new_class")
        rig.console.do("configure", ask_identity=True)
        rig.use_roster([ADA, BEN])
        teaching.play(teaching.join("ada", identity=typed))
        codes.append(rig.room.code)
    teaching.enrol(ADA, CHO)
    for code in codes:
        teaching.do("add_to_course", code=code)
    assert teaching.statuses(ADA) == ["came", "came"]
    assert [row[2] for row in teaching.table("canvas")[2:]] == [ADA.id, CHO.id]
    assert [each["code"] for each in teaching.results("ada")["classes"]] == codes


def test_watching_a_final_is_no_missed_hand(teaching):
    teaching.enrol(*MONDAY, *WEDNESDAY)
    teaching.do("set_course_rule", basis="weighted", actions_weight=0, answers_weight=0, profit_weight=0)
    teaching.open()
    teaching.play(*[teaching.join(person.name, identity=person.id) for person in (*MONDAY, *WEDNESDAY)])
    teaching.rig.deal(final="leaders")
    assert len(teaching.rig.room.hand.places) < 6
    teaching.rig.console.do("bell")
    assert set(teaching.scores().values()) == {10}
