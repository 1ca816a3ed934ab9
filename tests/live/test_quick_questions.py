"""Questions that are put to the room outside any plan, the debrief's votes, and the room's predictions."""

import pytest

from pit.classroom.lessons.answers import question_records
from tests.live import lessons

POLL = {"title": "Is the price right?", "choices": ["Yes", "No"]}


@pytest.fixture
def phones(rig):
    joined = [rig.phone(f"key-{n}") for n in range(4)]
    for phone in joined:
        phone.do("join")
    return joined


def current(rig):
    rig.wait(1000)
    return rig.console.views["question"]["current"]


def answer(phone, text):
    return phone.ask("answer_question", step=phone.views["me"]["question"]["step"], text=text)


def test_a_poll_needs_no_plan_and_keeps_its_tallies_until_it_closes(rig, phones):
    rig.console.do("ask_room", **POLL)
    rig.console.do("ask_room", **POLL)
    for phone, text in zip(phones, ("Yes", "Yes", "No"), strict=False):
        answer(phone, text)
    assert (current(rig)["answered"], current(rig)["result"]) == (3, None)
    rig.console.do("set_poll", step=current(rig)["step"], closed=True)
    assert (
        current(rig)["result"]["tallies"] == phones[3].views["me"]["question"]["result"]["tallies"] == [2, 1]
    )
    assert answer(phones[3], "No")["code"] == "question_closed"

    rig.console.do("end_question", step=current(rig)["step"])
    assert current(rig) is phones[0].views["me"]["question"] is None
    (record,) = question_records(rig.room, anonymous=False)
    assert (record["question"], record["tallies"]) == (POLL["title"], {"Yes": 2, "No": 1})
    assert rig.room.lessons.questions_asked() == 1


def test_it_pauses_a_hand_and_resuming_takes_it_down(rig, phones):
    rig.deal()
    rig.console.do("ask_room", title="What do you hold?")
    assert phones[0].refusal("bid", suit="clubs", price=3) == "paused"
    assert answer(phones[0], "Not telling")["ok"]
    rig.console.do("resume")
    assert current(rig) is phones[0].views["me"]["question"] is None
    phones[0].do("bid", suit="clubs", price=3)


def test_it_interrupts_a_lessons_poll_and_no_answer_goes_astray(rig, phones):
    lessons.start(rig)
    rig.console.do("go_to_step", step=lessons.POLL)
    choice = phones[0].views["me"]["question"]["choices"][0]
    answer(phones[0], choice)
    rig.console.do("ask_room", title="Another", choices=[choice, "Neither"])
    assert phones[1].refusal("answer_question", step=lessons.POLL, text=choice) == "stale_step"
    answer(phones[2], choice)
    step = current(rig)["step"]
    rig.console.do("end_question", step=step)
    assert phones[1].refusal("answer_question", step=step, text=choice) == "stale_step"
    assert [each.views["me"]["question"]["mine"] for each in phones] == [choice, None, None, None]


def test_taking_down_an_old_question_leaves_the_new_one(rig, phones):
    rig.console.do("ask_room", title="First")
    first = current(rig)["step"]
    rig.console.do("ask_room", title="Second")
    rig.console.do("end_question", step=first)
    assert current(rig)["title"] == "Second"


def test_a_slides_vote_keeps_its_answers_stops_no_hand_and_is_not_graded(rig, phones):
    rig.console.do("ask_room", about="a slide", **POLL)
    answer(phones[0], "No")
    rig.console.do("end_question", step=current(rig)["step"])
    rig.console.do("ask_room", about="a slide", **POLL)
    answer(phones[1], "No")
    rig.console.do("set_poll", step=current(rig)["step"], closed=True)
    rig.deal()
    assert current(rig) is None
    assert rig.console.views["question"]["votes"] == {"a slide": [0, 2]}
    assert rig.console.refusal("ask_room", about="a slide", **POLL) == "hand_in_play"
    assert rig.room.lessons.questions_asked() == 0


def test_it_outlasts_a_restart(rig, phones):
    rig.console.do("ask_room", **POLL)
    answer(phones[0], "No")
    rig.restart()
    assert rig.phone("key-0").views["me"]["question"]["mine"] == "No"


@pytest.mark.parametrize(
    ("fields", "cause"),
    [
        ({"title": " "}, "Type the question"),
        ({"title": "x" * 141}, "The question: "),
        ({"title": "Which?", "choices": ["Only"]}, "The choices: This list has 1"),
        ({"title": "Which?", "choices": ["Same", "Same "]}, "The choices: Two of these are the same"),
    ],
)
def test_a_question_that_would_not_do_is_refused_with_its_cause(rig, fields, cause):
    assert rig.console.ask("ask_room", **fields)["message"].startswith(cause)
    assert current(rig) is None


def test_the_rooms_prediction_is_its_middle_vote_once_the_poll_has_closed(rig, phones):
    rig.console.do("start_lesson", plan="price-discovery")
    index, poll = next(each for each in enumerate(rig.room.lessons.running.plan.steps) if each[1].predicts)
    rig.console.do("go_to_step", step=index)
    for phone, choice in zip(phones, (0, 2, 3), strict=False):
        answer(phone, poll.choices[choice])
    assert rig.room.lessons.predictions() == {}
    rig.console.do("set_poll", step=index, closed=True)
    assert rig.room.lessons.predictions() == {"hit_rate": 0.6}
