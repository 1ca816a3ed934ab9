"""A lesson as the instructor, the projector and the phones meet it."""

import io
import json
from contextlib import closing

import openpyxl
import pytest

from pit.classroom.lessons.answers import WORDS_LEFT_OUT
from pit.files.lessons.file import shipped_plans
from pit.jobs.exports import export
from tests.live.lessons import (
    DEBRIEF,
    EXIT,
    HANDS,
    JOIN,
    PLAN,
    POLL,
    RESHUFFLE,
    play_out,
    press,
    start,
    upload,
)
from tests.live.rig import Rig

MINUTE = 60_000


def shown(rig):
    return rig.console.views["lesson"]


def go(rig, step):
    rig.console.do("go_to_step", step=step)


def late_minutes(rig, after_minutes=0):
    rig.clock.run(after_minutes * MINUTE)
    rig.wait(1000)
    return rig.console.views["notes"]["late_minutes"]


@pytest.mark.parametrize("ending", ["end_lesson", "end_class"])
def test_the_next_class_has_the_instructors_rules_and_not_a_lessons(rig, ending):
    rig.console.do("choose_rules", rules={"game": "cardsum", "spread": 7}, name="Wide")
    start(rig)
    assert rig.room.rules.game == "figgie"
    rig.console.do(ending)
    rig.restart()
    rig.console.do("new_class")
    assert (rig.room.rules_name, rig.room.rules.spread) == ("Wide", 7)


def test_next_alone_runs_a_lesson_from_end_to_end(rig):
    rig.students(4)
    start(rig)
    presses = []
    while shown(rig):
        presses.append((shown(rig)["step"], shown(rig)["moves"]["label"]))
        press(rig)
        play_out(rig)
    assert presses == [
        (JOIN, "Next"),
        (POLL, "Next: the result"),
        (POLL, "Next"),
        (HANDS, "Next: deal"),
        (HANDS, "Next: deal"),
        (HANDS, "Next"),
        (RESHUFFLE, "Next"),
        (DEBRIEF, "Next"),
        (EXIT, "Finish the lesson"),
    ]
    assert rig.room.finished_hands == [1, 2]
    assert (rig.room.hand.rules.fee_cents, rig.room.hand.rules.trading_seconds) == (100, 30)
    assert not rig.room.ended


def test_a_step_sets_its_rules_and_waits_to_be_dealt(rig):
    rig.students(4)
    start(rig)
    rig.console.do("choose_rules", rules={"game": "cardsum"})
    go(rig, HANDS)
    rig.wait(10_000)
    assert (rig.room.rules_name, rig.room.hand) == ("Transaction tax", None)


def test_void_and_practice_hands_do_not_use_up_a_step_and_play_holds_the_lesson(rig):
    rig.students(4)
    start(rig)
    go(rig, HANDS)
    rig.deal()
    assert rig.console.refusal("go_to_step", step=EXIT) == "hand_in_play"
    rig.console.do("void")
    rig.deal(practice=True)
    rig.console.do("bell")
    assert shown(rig)["hands_played"] == 0
    press(rig, "skip")
    assert shown(rig)["step"] == RESHUFFLE


def test_two_presses_for_one_move_make_one_and_going_back_does_not_reshuffle(rig):
    rig.students(20)
    start(rig)
    rig.console.do("reshuffle")
    before = rig.room.next_tables()
    go(rig, RESHUFFLE)
    shuffled = rig.room.next_tables()
    for step in (RESHUFFLE, DEBRIEF, DEBRIEF):
        go(rig, step)
    press(rig, "back")
    assert shown(rig)["step"] == RESHUFFLE
    assert before != shuffled == rig.room.next_tables()
    assert [rig.console.refusal("go_to_step", step=step) for step in (-1, 6)] == ["no_such_step"] * 2


def test_a_poll_shows_its_tallies_when_it_closes_and_back_reopens_it(rig):
    one, two, _ = rig.students(3)
    start(rig)
    go(rig, POLL)
    for phone, text in ((one, "The bid"), (two, "The offer"), (one, "The offer")):
        phone.do("answer_question", step=POLL, text=text)
    assert one.refusal("answer_question", step=POLL, text="Neither") == "no_such_choice"
    rig.wait()
    assert (shown(rig)["answered"], shown(rig)["result"]) == (2, None)
    press(rig)
    assert one.views["me"]["question"]["result"] == {"tallies": [0, 2], "answer": "The offer"}
    assert one.refusal("answer_question", step=POLL, text="The bid") == "question_closed"
    press(rig, "back")
    one.do("answer_question", step=POLL, text="The bid")
    assert one.views["me"]["question"]["mine"] == "The bid"
    go(rig, HANDS)
    assert one.views["me"]["question"] is None
    assert one.refusal("answer_question", step=POLL, text="The bid") == "stale_step"


@pytest.mark.parametrize(("step", "texts"), [(POLL, ("The bid", "The offer")), (EXIT, ("Nothing", "A lot"))])
def test_what_a_student_answers_changes_no_byte_sent_to_anyone_else(tmp_path, step, texts):
    heard = []
    for text in texts:
        rig = Rig(tmp_path / "data")
        with closing(rig.store):
            author, other = rig.students(2)
            projector = rig.projector()
            start(rig)
            go(rig, step)
            author.do("answer_question", step=step, text=text)
            rig.wait(2000)
            heard.append([screen.heard for screen in (other, projector, rig.console)])
        # The console is told its folder, so both classes must have the same one.
        rig.folder.rename(tmp_path / text)
    assert heard[0] == heard[1]


def test_notes_reach_the_console_alone(rig):
    (phone,), projector = rig.students(1), rig.connect("projector", code=rig.room.code, instructor=True)
    start(rig)
    go(rig, POLL)
    press(rig)
    assert ["Confidential" in "".join(each.heard) for each in (rig.console, projector, phone)] == [
        True,
        False,
        False,
    ]


def test_only_the_words_that_the_instructor_read_can_be_projected(rig):
    phones, projector = rig.students(5), rig.projector()
    start(rig)
    go(rig, EXIT)
    for number, phone in enumerate(phones):
        phone.do("answer_question", step=EXIT, text=f" Answer\n{number} ")
    for number in range(4):
        rig.console.do("pick_answer", step=EXIT, text=f"Answer {number}")
    assert rig.console.refusal("pick_answer", step=EXIT, text="Answer 4") == "too_many_picked"
    rig.console.do("pick_answer", step=EXIT, text="Answer 3", shown=False)
    for phone in (phones[0], phones[4]):
        phone.do("answer_question", step=EXIT, text="Something rude")
    assert rig.console.refusal("pick_answer", step=EXIT, text="Answer 4") == "no_such_answer"
    assert projector.views["lesson"]["picked"] == ["Answer 0", "Answer 1", "Answer 2"]
    refusals = [phones[0].refusal("answer_question", step=EXIT, text=text) for text in (" ", "x" * 281)]
    assert refusals == ["answer_missing", "answer_too_long"]


def test_the_class_is_ahead_or_behind_by_the_plans_minutes(rig):
    start(rig)
    assert late_minutes(rig, after_minutes=30) == 0, "the hall was still filling"
    go(rig, POLL)
    assert late_minutes(rig, after_minutes=2) == 0
    assert late_minutes(rig, after_minutes=5) == 4
    go(rig, DEBRIEF)
    assert late_minutes(rig) == -1, "six minutes were skipped, less the four and a bit"
    assert abs(rig.console.views["notes"]["ends_at"] - rig.clock.epoch() - 9 * 60) <= 31
    rig.console.do("call_on_time")
    assert late_minutes(rig) == 0


def test_the_place_survives_a_restart_and_a_change_to_the_plan(rig):
    (phone,) = rig.students(1)
    start(rig)
    go(rig, POLL)
    phone.do("answer_question", step=POLL, text="The bid")
    press(rig)
    go(rig, DEBRIEF)
    rig.console.do("show_slide", step=DEBRIEF, slide=1)
    before = shown(rig)
    key = upload(rig, PLAN.replace("Which is dearer?", "Changed"))
    rig.console.do("delete_plan", plan=key)
    rig.restart()
    assert shown(rig) == before
    go(rig, POLL)
    question = rig.phone(phone.connection.key).views["me"]["question"]
    assert (question["title"], question["mine"]) == ("Which is dearer?", "The bid")
    assert rig.console.refusal("start_lesson", plan=key) == "bad_plan"
    assert rig.console.refusal("delete_plan", plan="first-trades") == "no_such_plan"


def test_answers_are_counted_and_exported(rig):
    rig.console.do("configure", names="typed")
    ada, bo = rig.phone(), rig.phone()
    ada.do("join", name="Ada Quill")
    bo.do("join", name="Bo")
    start(rig)
    for step, phone, text in (
        (POLL, ada, "The offer"),
        (POLL, bo, "The bid"),
        (EXIT, bo, "=Quill <b>won</b>"),
    ):
        go(rig, step)
        phone.do("answer_question", step=step, text=text)
    start(rig)
    go(rig, POLL)
    assert (rig.room.lessons.questions_answered(), rig.room.lessons.questions_asked()) == (
        {1: {0}, 2: {0, 1}},
        2,
    )

    report, book = (export(rig.folder, rig.room.code, kind) for kind in ("html", "xlsx"))
    hidden = export(rig.folder, rig.room.code, "json", anonymous=True).decode()
    assert "=Quill &lt;b&gt;won&lt;/b&gt;" in report.decode()
    assert "The offer (right)" in report.decode()
    sheet = openpyxl.load_workbook(io.BytesIO(book))["Answers"]
    assert [row[5:] for row in sheet.values] == [
        ("name", "answer", "right"),
        ("Ada Quill", "The offer", True),
        ("Bo", "The bid", False),
        ("Bo", "=Quill <b>won</b>", None),
    ]
    assert sheet["G4"].data_type == "s"
    poll, written = json.loads(hidden)["questions"]
    assert poll["tallies"] == {"The bid": 1, "The offer": 1}
    assert written["answers"] == [
        {"student": 2, "name": rig.room.students[2].alias, "answer": WORDS_LEFT_OUT}
    ]
    assert "Quill" not in hidden


@pytest.mark.parametrize("plan", shipped_plans())
def test_an_extra_hand_is_of_the_kind_that_its_rules_are_for_and_uses_up_none_of_the_plans(rig, plan):
    rig.students(1)
    rig.console.do("start_lesson", plan=plan)
    steps = rig.room.lessons.running.plan.steps
    played = next(step for step in steps if step.rules)
    for index, step in enumerate(steps):
        played = step if step.rules else played
        rig.console.do("go_to_step", step=index)
        rig.console.do("deal_extra", step=index)
        rig.wait(5000)
        rig.console.do("bell")
        rig.wait()
        hand, lesson = rig.room.hand, rig.console.views["lesson"]
        assert (hand.rules_name, hand.practice) == (played.rules.name, played.kind == "practice")
        assert (lesson["practising"], lesson["hands_played"]) == (hand.practice, 0)


def test_a_question_counts_once_however_often_its_lesson_is_run(rig):
    twice = PLAN.replace("What did you learn?", "Which is dearer?")
    keen, other = rig.students(2)
    start(rig, twice)
    for step in (POLL, EXIT):
        rig.console.do("go_to_step", step=step)
        for phone in (keen, other):
            phone.do("answer_question", step=step, text="The bid")
    rig.console.do("end_lesson")
    start(rig, twice.replace("most get it wrong", "mended since"))
    rig.console.do("go_to_step", step=POLL)
    keen.do("answer_question", step=POLL, text="The offer")
    assert rig.room.lessons.questions_asked() == 2
    assert rig.room.lessons.questions_answered() == {1: {0, 1}, 2: {0, 1}}


def test_a_stopped_lesson_goes_on_where_it_was_under_its_own_rules(rig):
    rig.students(1)
    start(rig)
    rig.console.do("go_to_step", step=HANDS)
    rig.deal()
    rig.console.do("bell")
    rig.console.do("end_lesson")
    rig.console.do("choose_rules", rules={"game": "cardsum"})
    rig.deal()
    rig.console.do("bell")
    rig.restart()
    (stopped,) = rig.console.views["notes"]["stopped"]
    assert (stopped["step"], stopped["title"]) == (HANDS, "Trade")

    rig.console.do("resume_lesson", lesson=stopped["run"])
    rig.wait(1000)
    lesson = rig.console.views["lesson"]
    assert (lesson["step"], lesson["hands_played"], lesson["showing_hand"]) == (HANDS, 1, False)
    assert (rig.room.rules_name, rig.console.views["notes"]["late_minutes"]) == ("Transaction tax", 0)
    assert rig.console.refusal("resume_lesson", lesson=stopped["run"]) == "not_stopped"
