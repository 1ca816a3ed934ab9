"""From what students type and do to the gradebook's rows, through the real writer and store."""

import csv
import io
import json
from contextlib import closing
from datetime import date
from decimal import ROUND_HALF_UP, Decimal

import pytest
from openpyxl import load_workbook

from pit.classroom.grades import grades_of
from pit.classroom.instructor import lessons
from pit.classroom.lessons.plan import Plan, Step
from pit.classroom.participation import Effort, Participation, Scorer
from pit.classroom.roster import GradeRule, Person, Roster
from pit.files.exports import grade_views
from pit.files.exports.gradebook import GRADEBOOKS
from pit.live.connections import GRACE_MS
from tests.cli.running import run
from tests.files.rosters import CANVAS, MOODLE, read_roster
from tests.live.rig import Rig

ADA, JURGEN, SEAN = "0012345", "0012346", "0098765"


def use_roster(rig, text=MOODLE):
    rig.use_roster(read_roster(text.encode(), "class.csv").students)


def arrive(rig, *identities):
    rig.console.do("configure", ask_identity=True, bot_level="noise", bot_pace="slow")
    phones = [rig.phone() for _ in identities]
    for phone, identity in zip(phones, identities, strict=True):
        phone.do("join", identity=identity)
    return phones


def play(rig, bids, **deal):
    """A hand of Figgie in which each phone bids so many times, before any bot can move."""
    rig.deal(**deal)
    prices = iter(range(1, 99))
    for phone, times in bids.items():
        for _ in range(times):
            phone.do("bid", suit="clubs", price=next(prices))
    rig.console.do("bell")


def match(rig, phone, row):
    rig.console.do("match_student", student=rig.id_of(phone), row=row, edition=rig.room.grading.edition)


def export(rig, format_name, *options):
    result = run("export", rig.room.code, "--data", rig.folder, "--format", format_name, "-o", "-", *options)
    assert result.exit_code == 0, result.output
    return result


def table(rig, format_name):
    return list(csv.reader(io.StringIO(export(rig, format_name).stdout)))


def scores(rig):
    return {number: float(score) for _, number, score in table(rig, "moodle")[1:]}


def graded(rig, *keys):
    return [tuple(row[key] for key in keys) for row in json.loads(export(rig, "json").stdout)["grades"]]


@pytest.mark.parametrize(
    ("typed", "row"),
    [
        (" ADA @Example.edu ", 0),
        ("001 23 45", 0),
        ("12345", 0),
        ("\uff11\uff12\uff13\uff14\uff15", 0),
        ("s77", 1),
        ("KWU", 1),
        ("007", 2),
        ("07", 3),
        ("7", None),
        ("Ada Okafor", None),
        ("0", None),
        ("seán o’brien", 4),
        ("OBrien, Sean", 4),
        ("Ana-Luz Vega", 5),
        ("Vega", None),
        ("kwu@uni.example", 1),
        ("S77@uni.example", 1),
        ("ada", 0),
        ("ada@elsewhere.example", None),
        ("twin", None),
    ],
)
def test_what_is_typed_finds_one_row_or_none(typed, row):
    people = [
        Person("Ada Okafor", ADA, "ada@example.edu"),
        Person("Kim Wu", "S-77", login="kwu"),
        Person("Lu Chen", "007"),
        Person("Mo Diaz", "07"),
        Person("Seán O'Brien"),
        Person("Vega, Ana-Luz"),
        Person(email="twin@one.example"),
        Person(email="twin@other.example"),
    ]
    assert Roster(people).row_of_typed(typed) == row


def test_the_score_by_its_parts():
    standard = Scorer(GradeRule(), hands=4, questions=2, profits_cents=[-500, 0, 500])
    assert standard.score(Effort(hands=2, actions=3, answers=2, profit_cents=-500)) == 5.63
    assert standard.score(Effort(4, 999, 2, -500)) == standard.score(Effort(4, 12, 2, 500)) == 10
    assert Scorer(GradeRule(), 4, 0, []).score(Effort(hands=4)) == 6.67
    assert Scorer(GradeRule(hands_target=1), 4, 2, []).score(Effort(hands=1)) == 5
    assert Scorer(GradeRule(), 0, 0, []).score(Effort()) == 0
    by_profit = Scorer(GradeRule("", 100, 0, 0, 0, profit_weight=1), 1, 0, [500, -500, 0, 0])
    assert [by_profit.score(Effort(1, 1, 0, cents)) for cents in (-500, 0, 500)] == [25, 75, 100]
    assert by_profit.score(Effort()) == 0


@pytest.mark.parametrize("points", [1, 7, 10, 25, 100])
def test_a_half_always_rounds_up(points):
    for target in (8, 16, 40, 200):
        scorer = Scorer(GradeRule(points=points, hands_weight=0, actions_target=target), 1, 0, [])
        for actions in range(target):
            exact = Decimal(points * actions) / target
            assert scorer.score(Effort(1, actions)) == float(exact.quantize(Decimal("0.01"), ROUND_HALF_UP))


def test_every_file_and_the_console_give_a_score_alike(rig):
    (ada,) = arrive(rig, ADA)
    use_roster(rig)
    rig.console.do("set_grade_rule", points=25, hands_weight=5, actions_weight=3, actions_target=5)
    play(rig, {ada: 2})
    header, row = load_workbook(io.BytesIO(export(rig, "xlsx").stdout_bytes))["Grades"].values
    everywhere = [row[header.index("score")], graded(rig, "score")[0][0], scores(rig)[ADA]]
    assert [*everywhere, float(table(rig, "canvas")[-1][-1])] == [19.38] * 4
    grades = grades_of(rig.room, [Participation(1, 1, 2, 0)])
    assert grade_views.names(grades)["rows"][0]["score"] == 19.38
    assert grade_views.summary(rig.room.grading, grades, "")["parts"]["hands"]["points"] == 15.63


def test_no_two_classes_share_a_column_unless_the_instructor_types_it(rig):
    of_students = {"Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Email address", "ID number"}
    of_students |= {"Username", "OrgDefinedId", "End-of-Line Indicator"}

    def column():
        (name,) = {
            cell.removesuffix(" Points Grade")
            for each in GRADEBOOKS
            for cell in table(rig, each)[0]
            if cell not in of_students
        }
        return name

    # The class is prepared a week ahead.
    rig.clock.seconds += 7 * 86_400
    arrive(rig, ADA)
    first, day = column(), date.fromtimestamp(rig.clock.seconds)
    assert first == f"Pit participation {day} {rig.room.code}"
    rig.clock.seconds += 86_400
    for typed, expected in (("Pit participation", "Pit participation"), (" ", first), ("Week 3", "Week 3")):
        rig.console.do("set_grade_rule", item=typed)
        rig.console.do("set_grade_rule", points=20)
        assert column() == expected
    rig.clock.seconds -= 86_400
    rig.console.do("new_class")
    arrive(rig, ADA)
    assert column() == f"Pit participation {day} {rig.room.code}" != first
    assert rig.room.grading.rule.points == 20


@pytest.mark.parametrize("format_name", GRADEBOOKS)
def test_zeros_for_the_absent_come_with_a_warning_until_every_player_is_resolved(rig, format_name):
    _, mistyped = arrive(rig, ADA, "999")
    use_roster(rig)
    assert "Warning" not in export(rig, format_name).stderr
    rig.console.do("set_grade_rule", zero_for_absent=True)
    warning = "Warning: 2 students will be marked as absent, with 1 player still to resolve"
    assert export(rig, format_name).stderr.startswith(warning)
    match(rig, mistyped, 1)
    assert "Warning" not in export(rig, format_name).stderr


@pytest.mark.parametrize("first_typed", ["", "999", ADA])
def test_typing_the_id_of_a_row_that_was_matched_by_hand_is_a_duplicate(rig, first_typed):
    (ada,) = arrive(rig, first_typed)
    use_roster(rig)
    match(rig, ada, 0)
    (other,) = arrive(rig, ADA)
    play(rig, {other: 3})
    match(rig, ada, 0)
    assert (graded(rig, "match"), scores(rig)) == ([("chosen",), ("duplicate",)], {ADA: 0})
    match(rig, other, 0)
    assert scores(rig) == {ADA: 10}


def test_a_student_on_two_phones_has_each_question_that_either_answered(rig):
    dead, second = arrive(rig, ADA, "")
    use_roster(rig)
    plan = Plan(title="Quiz", steps=[Step(kind="question", title=f"Why {n}?", minutes=1) for n in range(3)])
    rig.room.log_events(lessons.start(rig.room, plan, 0, rig.rng))
    for step, phones in enumerate([[dead], [dead, second], [second]]):
        rig.room.log_events(lessons.go_to(rig.room, step, 0, rig.rng))
        for phone in phones:
            phone.do("answer_question", step=step, text="Because")
    play(rig, {second: 3})
    match(rig, second, 0)
    assert scores(rig) == {ADA: 10}


def test_both_files_for_an_ended_class_after_a_restart(rig):
    ada, jurgen, stranger, _ = arrive(rig, "AOkafor", "12346", "999", "")
    play(rig, {ada: 3, jurgen: 3, stranger: 3})
    play(rig, {ada: 4})
    rig.console.do("end_class")
    code = rig.room.code
    rig.restart()
    rig.console.do("open_class", code=code)
    use_roster(rig, CANVAS)
    rig.console.do("set_grade_rule", item="Week 3", points=20)

    assert table(rig, "canvas") == [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", "Week 3"],
        ["Points Possible", "", "", "", "", "20"],
        ["Okafor, Ada", "5011", ADA, "aokafor", "FIN 301 A", "20"],
        ["Müller, Jürgen", "5012", JURGEN, "jmuller@example.edu", "FIN 301 A", "10"],
    ]
    assert table(rig, "moodle") == [
        ["Email address", "ID number", "Week 3"],
        ["", ADA, "20"],
        ["jmuller@example.edu", JURGEN, "10"],
    ]
    said = export(rig, "moodle").stderr
    assert "999 (score 10): What they typed fits nobody" in said
    assert "(score 0): They gave no ID" in said
    assert 'map students by "ID number"' in said
    rig.console.do("set_grade_rule", zero_for_absent=True)
    assert scores(rig) == {ADA: 20, JURGEN: 10, SEAN: 0}


def test_moodle_leaves_out_a_row_that_would_fail_the_import(rig):
    arrive(rig, "a@example.edu", "b@example.edu", "300")
    use_roster(rig, "Name,ID,Email\nAda,,a@example.edu\nBo,,b@example.edu\n=Cy,300,\n")
    assert [row[0] for row in table(rig, "moodle")[1:]] == ["a@example.edu", "b@example.edu"]
    assert "=Cy (score 0): The roster has no Email address" in export(rig, "moodle").stderr
    assert table(rig, "canvas")[-1][:3] == ["'=Cy", "", "300"]


def test_with_no_roster_canvas_takes_students_at_their_word_and_moodle_takes_nobody(rig):
    arrive(rig, "00 12345", "kim@example.edu", ADA)
    assert [row[1:4] for row in table(rig, "canvas")[2:]] == [["", ADA, ""], ["", "", "kim@example.edu"]]
    assert scores(rig) == {}


def test_one_id_is_one_student_and_typing_it_takes_nothing_from_them(rig):
    unused, ada, other = arrive(rig, ADA, ADA, "ada@example.edu")
    use_roster(rig)
    play(rig, {ada: 3, other: 1})
    play(rig, {other: 3})
    ada.do("identify", identity=f" {ADA}")
    assert len({rig.id_of(each) for each in (unused, ada, other)}) == 3
    assert graded(rig, "match") == [("duplicate",), ("matched",), ("duplicate",)]
    assert scores(rig) == {ADA: 5}

    match(rig, ada, 0)
    assert scores(rig) == {ADA: 5}
    match(rig, other, 0)
    assert scores(rig) == {ADA: 10}
    match(rig, other, 2)
    other.do("identify", identity=JURGEN)
    use_roster(rig, CANVAS)
    assert scores(rig) == {ADA: 5, SEAN: 8.89}
    match(rig, other, None)
    assert scores(rig) == {ADA: 5}
    rig.console.do("undo_match", student=rig.id_of(other))
    assert scores(rig) == {ADA: 5, JURGEN: 8.89}
    rig.console.do("remove", student=rig.id_of(other), ban=True)
    assert scores(rig) == {ADA: 5}


def test_practice_void_hands_bots_and_a_seat_handed_to_one_never_count(rig):
    ada, jurgen = arrive(rig, ADA, JURGEN)
    rig.console.do("add_bots", count=2)
    play(rig, {ada: 2}, practice=True)
    rig.deal()
    ada.do("bid", suit="clubs", price=1)
    rig.console.do("void")
    rig.deal()
    jurgen.do("bid", suit="clubs", price=1)
    ada.do("bid", suit="clubs", price=2)
    jurgen.drop()
    rig.wait(GRACE_MS + 500)
    rig.console.do("hand_to_bot", student=rig.id_of(jurgen))
    rig.wait(20_000)
    rig.console.do("bell")
    assert graded(rig, "typed", "hands", "actions") == [(ADA, 1, 1), (JURGEN, 0, 0)]


@pytest.mark.parametrize("anonymous", [False, True])
def test_a_take_counts_for_the_taker_alone(rig, anonymous):
    maker, *others = arrive(rig, "1", "2", "3", "4")
    rig.console.do("choose_rules", rules={"game": "figgie", "anonymous": anonymous})
    rig.deal()
    suit = next(suit for suit, cards in rig.room.hand.tables[1].engine.state.seats[1].cards.items() if cards)
    maker.do("bid", suit=suit, price=5)
    others[0].do("sell", quote=1)
    rig.console.do("bell")
    assert graded(rig, "actions") == [(1,), (1,), (0,), (0,)]


def test_an_automatic_market_is_no_action_and_a_pass_is_one(rig):
    _, passer, _ = arrive(rig, "1", "2", "3")
    rig.console.do("choose_rules", rules={"game": "cardsum"})
    rig.deal()
    rig.wait(20_500)
    passer.do("pass", quote=1)
    rig.console.do("bell")
    assert json.loads(export(rig, "json").stdout)["hands"][0]["quotes"][0]["automatic"]
    assert graded(rig, "hands", "actions") == [(0, 0), (1, 1), (0, 0)]


def test_questions_answered_count_once_each(rig):
    ada, jurgen, _ = arrive(rig, ADA, JURGEN, SEAN)
    steps = Step(kind="question", title="Why?", minutes=1), Step(kind="exit", title="So what?", minutes=1)
    plan = Plan(title="Quiz", steps=steps)
    rig.room.log_events(lessons.start(rig.room, plan, 0, rig.rng))
    for phone in (ada, ada, jurgen):
        phone.do("answer_question", step=0, text=f"Guess {next(rig.ids)}")
    rig.room.log_events(lessons.go_to(rig.room, 1, 0, rig.rng))
    ada.do("answer_question", step=1, text="Spreads")
    assert graded(rig, "answers", "score") == [(2, 10), (1, 5), (0, 0)]


def test_a_rehearsal_earns_nothing(rig):
    rig.console.do("new_class", bots=3)
    (ada,) = arrive(rig, ADA)
    use_roster(rig)
    rig.console.do("set_grade_rule", zero_for_absent=True)
    play(rig, {ada: 3})
    assert (scores(rig), graded(rig), len(table(rig, "canvas"))) == ({}, [], 2)


def test_no_screen_hears_anything_different_whatever_the_roster_and_the_identities(tmp_path):
    def heard(folder, roster, identities):
        rig = Rig(tmp_path / "data")
        with closing(rig.store):
            projector = rig.projector()
            use_roster(rig, roster)
            phones = arrive(rig, *identities)
            phones[0].do("identify", identity=identities[0] + "0")
            play(rig, {phones[0]: 1})
            match(rig, phones[1], 0)
            rig.wait()
        # The console is told its folder, so both classes must have the same one.
        rig.folder.rename(tmp_path / folder)
        return [screen.heard for screen in (rig.console, projector, *phones)]

    assert heard("one", MOODLE, [ADA, JURGEN, JURGEN]) == heard("other", "Name,ID\nKim,5", ["x", "y", "z"])


def test_asking_late_and_after_the_end(rig):
    early, slow = rig.students(2)
    assert early.refusal("identify", identity=ADA) == "identity_not_asked"
    rig.phone().do("join", identity="not asked for")
    assert rig.room.grading.typed == {}
    rig.console.do("configure", ask_identity=True)
    assert not early.views["me"]["identified"]
    assert early.refusal("identify", identity=" ") == "identity_missing"
    assert rig.phone().refusal("join", identity="x" * 121) == "identity_too_long"
    assert rig.phone().refusal("identify", identity=ADA) == "not_joined"
    early.do("identify", identity=ADA)
    assert early.views["me"]["identified"]
    rig.console.do("end_class")
    slow.do("identify", identity=JURGEN)
    assert early.refusal("identify", identity=SEAN) == "class_ended"
    assert list(rig.room.grading.typed.values()) == [ADA, JURGEN]


def test_refused_changes_leave_the_roster_and_the_rule(rig):
    (phone,) = arrive(rig, ADA)
    use_roster(rig)
    refusal = rig.console.refusal
    assert refusal("use_roster", upload="token") == "upload_gone"
    for row, edition in ((0, 0), (3, 1), (-1, 1)):
        assert refusal("match_student", student=1, row=row, edition=edition) == "roster_changed"
    assert refusal("set_grade_rule", points=101) == "malformed"
    assert refusal("set_grade_rule", item="Pit Final Score") == "item_reserved"
    assert refusal("set_grade_rule", hands_weight=0, actions_weight=0, answers_weight=0) == "no_weight"
    assert phone.refusal("use_roster", upload=None) == "malformed"
    assert (len(rig.room.grading.roster.people), rig.room.grading.rule) == (3, GradeRule())
    rig.console.do("use_roster", upload=None)
    assert rig.room.grading.roster.people == ()
