"""Lesson plans as people type and save them."""

import json
import re
from pathlib import Path
from typing import get_args

import pytest

from pit.classroom.lessons.events import LessonStarted
from pit.classroom.lessons.markdown import as_html
from pit.classroom.lessons.plan import EVERY_STEP, KINDS, Kind, Step
from pit.core.events import decode, encode
from pit.files.lessons.file import PlanError, read_plan, read_plan_file
from pit.files.reading.text import FileError
from tests.cli.running import complaint, json_lines, printed
from tests.live.lessons import HANDS, PLAN, POLL


def read(text, encoding="utf-8"):
    return read_plan_file(text.encode(encoding), "plan.toml")


def changed(old, new):
    assert old in PLAN
    return PLAN.replace(old, new, 1)


def line_of(words, text):
    return text[: text.index(words)].count("\n") + 1


def test_a_plan_is_read_in_full():
    plan = read(PLAN)
    assert (plan.title, plan.minutes, len(plan.goals), len(plan.steps)) == ("A café's market", 20, 2, 6)
    assert (plan.steps[POLL].choices, plan.steps[POLL].answer) == (("The bid", "The offer"), "The offer")
    hands = plan.steps[HANDS]
    assert (hands.hands, hands.text, hands.rules.name) == (
        2,
        "- Buy **low**.\n- Sell high.",
        "Transaction tax",
    )
    assert {"game": "figgie", "fee_cents": 100, "trading_seconds": 30}.items() <= hands.rules.rules.items()


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings_and_line_endings_make_no_difference(encoding):
    assert read(PLAN.replace("\n", "\r\n"), encoding) == read(PLAN)


@pytest.mark.parametrize(
    "text",
    [
        re.sub(r"(?m)^\w+(?= =)|steps", lambda key: key[0].upper(), PLAN),
        re.sub(r"(?m)^", "    ", PLAN),
        re.sub(r"(?m)$", "  ", PLAN),
        re.sub(r"minutes = (\d+)", r'minutes = "\1 min"', PLAN),
        PLAN.replace("[steps", "[step"),
        f"```toml\n{PLAN}```\n",
        changed("minutes = 20\n", ""),
        changed('"poll"', '" Poll "'),
        changed("true", "True"),
        changed('answer = "The offer"', 'answer = "the OFFER"'),
        changed('["luck", "standings"]', '"Luck, standings"'),
        changed('"transaction-tax"', '"Transaction Tax"'),
        changed('preset = "transaction-tax"', 'game = "figgie"\nname = "Transaction tax"\nfee_cents = 100'),
        changed("é", "e\u0301"),
    ],
    ids=range(14),
)
def test_ordinary_variations_give_the_same_plan(text):
    assert read(text) == read(PLAN)


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("minutes = 3", 'minutes = "soon"', 'step 2, minutes: Pit cannot read "soon" as a whole number.'),
        (
            "minutes = 3",
            "minutes = -3",
            "step 2, minutes: That is too small. Use a whole number from 0 to 240.",
        ),
        ("minutes = 20", "minutes = 19", "minutes: The steps take 20 minutes."),
        (
            'kind = "poll"',
            'kind = "pol"',
            'step 2, kind: Pit cannot read "pol" as a kind of step. Did you mean poll?',
        ),
        ('notes = "Conf', 'note = "Conf', "step 2, note: This step has no such key. Did you mean notes?"),
        ("hands = 2", 'choices = ["a"]', "step 3, choices: Only steps of these kinds have this: poll, exit."),
        ("hands = 2", 'summary = "x"', "step 3, summary: This belongs to the whole plan. Move it above"),
        ("hands = 2", 'split = "cardsum"', "step 3, split: Both halves of the room must play the same game."),
        ('answer = "The offer"', 'answer = "B"', 'step 2, answer: "B" is not among the choices.'),
        ('"The bid", ', '"The offer", "Or", ', "step 2, choices: Two of these are the same."),
        ('["The bid", "The offer"]', '["Yes"]', "step 2, choices: This list has 1. Give from 2 to 6."),
        ("hints = true", "hint = true", "step 3, rules.hint: Figgie has no such option. Did you mean hints?"),
        (
            '"luck"',
            '"lucky"',
            'step 5, topics: Pit cannot read "lucky" as a debrief topic. Did you mean luck?',
        ),
        ('"Trade"', f'"{"x" * 141}"', "step 3, title: This has 141 characters. Shorten it to 140."),
        ('level = "Beginners"', "level = true", "level: Pit cannot read true as text."),
    ],
)
def test_a_mistake_is_named_with_its_step_and_line(old, new, message):
    text = changed(old, new)
    with pytest.raises(FileError) as error:
        read(text)
    assert str(error.value).startswith(f"plan.toml, line {line_of(new, text)}: {message}")


def test_every_step_with_a_mistake_is_named_and_a_missing_key_points_at_its_heading():
    with pytest.raises(FileError) as error:
        read(changed("minutes = 2\n", "").replace('kind = "exit"\n', ""))
    assert str(error.value).splitlines() == [
        "plan.toml, line 7: step 1, minutes: This is missing. Add a line like minutes = 5.",
        'plan.toml, line 45: step 6, kind: This is missing. Add a line like kind = "slide".',
    ]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ('game = "figgie"', "not a lesson plan"),
        ("", "It is empty"),
        ("\ufeff\n# To do\n", "It is empty"),
        ('title = "No steps"', "A plan needs steps"),
        ('title = "x"\nsteps = [1]', "A plan needs steps"),
        ('title = "x"\nsteps = [{kind = "slide"}]', "line 2: step 1, title: This is missing"),
        (PLAN.replace("[[steps]]", "[steps]"), r"write \[\[steps\]\]"),
        (changed("[[steps]]", "[[Steps]]"), "spelt in different ways"),
        (PLAN + "[[steps]]\n" * 95, "101 steps"),
    ],
    ids=range(9),
)
def test_what_is_not_a_plan_is_refused(text, message):
    with pytest.raises(FileError, match=message):
        read(text)


def test_markdown_can_neither_run_nor_fetch_anything():
    html = as_html("<script>1</script> ![x](http://example.invalid/x.png) [y](javascript:alert(1)) **b**")
    assert set(re.findall(r"<(\w+)", html)) == {"p", "a", "strong"}
    assert 'href="javascript' not in html


def test_pit_check_reads_a_plan(tmp_path):
    file = tmp_path / "plan.toml"
    file.write_text(PLAN, "utf-8")
    assert "a lesson plan of 6 steps in 20 minutes" in printed("check", file)
    assert "Trade (2 hands of Transaction tax)" in printed("check", file)
    assert json_lines("check", file)[0]["steps"][HANDS]["rules"]["rules"]["fee_cents"] == 100
    file.write_text(changed("hands = 2", "hands = 0"), "utf-8")
    assert f"{file}, line 24: step 3, hands: That is too small." in complaint("check", file)


def test_every_kind_is_described_and_every_field_belongs_to_some_kind():
    assert tuple(KINDS) == get_args(Kind)
    assert {*EVERY_STEP, *(key for kind in KINDS.values() for key in kind.keys)} == set(Step.model_fields)


def test_each_mistake_in_plain_values_names_its_field():
    poll = {"kind": "poll", "title": " ", "minutes": 1, "choices": ["A", "B"], "answer": "C", "topic": "x"}
    hands = {
        "kind": "hands",
        "Title": "A",
        "title": "B",
        "minutes": 1,
        "rules": {"preset": "figgie", "pot": 0},
    }
    with pytest.raises(PlanError) as error:
        read_plan({"steps": [poll, hands]})
    assert [(each.step, each.key, each.option) for each in error.value.mistakes] == [
        (None, "title", ""),
        (0, "answer", ""),
        (0, "topic", ""),
        (0, "title", ""),
        (1, "title", ""),
        (1, "rules", "pot"),
    ]
    assert error.value.mistakes[2].message.endswith(
        "are kind, title, minutes, notes, text, choices, answer, predicts, percents."
    )


def test_a_stored_plan_is_not_checked_again():
    started = LessonStarted(read(PLAN))
    assert decode(started.kind, started.version, encode(started)) == started
    stored = json.loads(encode(started))
    stored["plan"]["minutes"] = 1
    stored["plan"]["steps"][POLL] |= {"title": "x" * 500, "answer": "Neither", "topics": ["withdrawn"]}
    step = decode(started.kind, started.version, json.dumps(stored)).plan.steps[POLL]
    assert (len(step.title), step.answer, step.topics) == (500, "Neither", ("withdrawn",))


def test_the_manuals_example_reads():
    page = (Path(__file__).parents[2] / "docs/programming/plan-files.md").read_text("utf-8")
    example = re.search(r"```toml\n(.*?)```", page, re.DOTALL)[1]
    assert read(example).steps[1].split.rules["fee_cents"] == 100
    with pytest.raises(FileError) as error:
        read(example.replace("choices", "choises"))
    assert str(error.value).splitlines()[0] in page


def one_step(lines):
    return read(f'title = "A"\n[[steps]]\nkind = "hands"\ntitle = "B"\nminutes = 3\n{lines}').steps[0]


def test_standard_rules_that_a_plan_changes_are_not_called_standard():
    step = one_step('rules = "figgie"\nsplit = { preset = "figgie", fee_cents = 100 }')
    assert (step.rules.name, step.split.name) == ("Standard Figgie", "Custom Figgie")


def test_indented_text_may_start_with_an_empty_line():
    assert one_step('rules = "figgie"\nnotes = """\n\n    One\n\n    Two\n"""').notes == "One\n\nTwo"
