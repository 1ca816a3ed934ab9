"""What is erased is in no byte of the data folder, and nobody else loses anything."""

from dataclasses import replace

import pytest

from pit.classroom.roster import Person
from pit.core.events import _TYPES
from pit.course.erasing import PERSONAL_EVENTS
from pit.store.sign_ins import key_of
from tests.course.teaching import ADA, BEN, CHO, MONDAY, Teaching
from tests.jobs.inline import settle
from tests.live import lessons
from tests.store.on_disk import on_disk

# Their fields hold no text of a student's. A new kind with text in it has to be listed here, or be erased.
IMPERSONAL = {
    *(
        "class.opened",
        "class.configured",
        "class.rules_chosen",
        "hand.announced",
        "hand.paused",
        "hand.dealt",
    ),
    *("student.status_changed", "table.seat_handed_over", "register.rule_set", "lesson.started"),
    *("hosted.paused", "hosted.rules_picked", "table.belief_stated", "lesson.question_put"),
    *("final.call_made", "final.calls_counted"),
}
TEXTUAL = ("str", "Person", "Player")


def teach(teaching):
    """Ada leaves a trace in every place that has one. Returns those traces."""
    rig, console = teaching.rig, teaching.rig.console
    console.do("new_class")
    console.do("configure", ask_identity=True, names="typed")
    rig.use_roster(MONDAY)
    ada = teaching.join("ada's phone", identity="my typo 77", name="Zeldafirst")
    ben = teaching.join(BEN.name, identity=BEN.id, name="Benny")
    console.do("match_student", student=1, row=0, edition=1)
    teaching.play(ada, ben)
    teaching.do("add_to_course", code=rig.room.code)

    teaching.open(names="typed")
    ada, ben = teaching.join("ada's laptop", identity=ADA.email, name="Zeldasecond"), teaching.join(BEN.name)
    teaching.join("a friend", identity=ADA.id, name="Friend").do("identify", identity=CHO.id)
    console.do("rename", student=1, name="Zeldathird")
    one_time = console.do("issue_code", student=1)["one_time_code"]
    teaching.play(ada, ben)
    console.do("start_lesson", plan=lessons.upload(rig))
    console.do("go_to_step", step=lessons.EXIT)
    for phone, text in ((ada, "Zelda was here"), (ben, "Buy low")):
        phone.do("answer_question", step=lessons.EXIT, text=text)
        console.do("pick_answer", step=lessons.EXIT, text=text)
    teaching.do("mark_person", person=teaching.id_of(ADA), code=rig.room.code, score=3)
    for code in rig.store.courses.classes_of(teaching.code):
        rig.manager.jobs.debriefs.request(code)
    settle(rig.manager.jobs.debriefs)
    browsers = ("ada's phone", "ada's laptop")
    codes = [teaching.results(each)["private_code"] for each in browsers]
    aliases = [each.alias for each in teaching.term().course.profiles.values() if each.code in codes]
    details = [ADA.name, ADA.id, ADA.email, ADA.login, teaching.id_of(ADA)]
    traces = ["Zelda", "my typo 77", one_time, *details, *codes, *aliases, *map(key_of, browsers)]
    assert on_disk(rig.folder, traces) == traces
    return ada, traces


def test_one_person(teaching):
    rig, (ada, traces) = teaching.rig, teach(teaching)
    before = teaching.json()
    teaching.do("erase_person", person=teaching.id_of(ADA))
    rig.wait()
    assert on_disk(rig.folder, traces) == []
    assert ada.views["me"]["status"] == "new"
    assert teaching.results("ada's phone") is None
    assert teaching.term().unmatched() == []

    rig.restart()
    after = teaching.json()
    assert after["people"] == [
        {**row, "season_rank": new["season_rank"]}
        for row, new in zip(before["people"][1:], after["people"], strict=True)
    ]
    for old, new in zip(before["classes"], after["classes"], strict=True):
        assert [hand["trades"] for hand in old["hands"]] == [hand["trades"] for hand in new["hands"]]
        assert [row["bank_cents"] for row in old["standings"]] == [
            row["bank_cents"] for row in new["standings"]
        ]
    assert [each["answer"] for each in after["classes"][1]["questions"][0]["answers"]] == ["Buy low"]
    assert on_disk(rig.folder, traces) == []


@pytest.mark.parametrize(
    ("erased", "kept", "typed"),
    [
        (ADA, Person("Ben", ADA.id.lstrip("0")), ADA.id.lstrip("0")),
        (Person("Wei Ming Li"), Person("Li Weiming"), "Li Wei Ming"),
        (Person("Ada", login="a.ok"), Person("Ben", email="aok@example.edu"), "aok@example.edu"),
    ],
)
def test_somebody_whose_id_is_nearly_the_same_keeps_it(teaching, erased, kept, typed):
    teaching.enrol(erased, kept)
    code = teaching.open()
    teaching.play(teaching.join("their phone", identity=typed))
    teaching.do("erase_person", person=teaching.id_of(erased))
    assert teaching.rig.store.load(code).grading.typed == {1: typed}
    assert list(teaching.scores().values()) == [10]


@pytest.mark.parametrize("kind", ["table.opened", "student.joined"])
def test_a_damaged_class_is_named_and_holds_up_no_other(teaching, kind):
    rig = teaching.rig
    teaching.enrol(*MONDAY)
    damaged, whole, _ = teaching.meet(ADA), teaching.meet(ADA), teaching.open()
    person = teaching.id_of(ADA)
    with rig.store.transaction():
        query = "UPDATE events SET body = '{' WHERE class = :code AND kind = :kind"
        assert rig.store.execute(query, {"code": damaged, "kind": kind}).rowcount
    teaching.do("erase_person", person=person)
    assert f"from class {damaged}. Delete it." in rig.console.views["console"]["problem"]
    assert rig.store.load(whole).grading.typed == {}


def test_not_during_a_hand(teaching):
    teaching.enrol(*MONDAY)
    teaching.open()
    teaching.join("ada", identity=ADA.id)
    teaching.rig.deal()
    refusal = teaching.rig.console.refusal("erase_person", course=teaching.code, person=teaching.id_of(ADA))
    assert refusal == "hand_in_play"


def test_a_whole_course_and_no_other(teaching):
    other = Teaching(teaching.rig, "Kept")
    kept = replace(CHO, name="Kept Student", id="424242", email="", login="")
    other.enrol(kept)
    other.meet(kept)
    rig, (ada, traces) = teaching.rig, teach(teaching)
    second = teaching.do("new_class", alongside=True)["code"]
    with rig.store.transaction():
        rig.store.sign_ins.invite(teaching.code, "An assistant", rig.clock.epoch())
    teaching.do("delete_course")
    assert (
        on_disk(rig.folder, [*traces, BEN.name, "Benny", "Markets", "An assistant", second, teaching.code])
        == []
    )
    assert ada.views["class"]["phase"] == "closed"
    assert rig.console.views["console"]["course"] is None
    assert other.scores() == {"Kept": 10}


def test_deleting_a_class_forgets_whoever_came_only_to_it(teaching):
    teaching.meet(ADA)
    teaching.open(names="typed", ask_identity=True)
    teaching.join("visitor", name="Zelda", identity="z-1234")
    teaching.rig.console.do("delete_class", code=teaching.classes[1])
    assert on_disk(teaching.rig.folder, ["Zelda", "z-1234", key_of("visitor")]) == []
    assert teaching.results(ADA.name)


def test_no_kind_of_event_with_text_in_it_is_forgotten():
    at_no_table = (each for (kind, _), each in _TYPES.items() if not kind.startswith(("figgie.", "cardsum.")))
    with_text = {
        each.kind
        for each in at_no_table
        if any(
            word in str(field.type)
            for field in each.__dataclass_fields__.values()
            for word in TEXTUAL
            if field.name not in ("kind", "version")
        )
    }
    assert with_text - IMPERSONAL == {each.kind for each in PERSONAL_EVENTS}
