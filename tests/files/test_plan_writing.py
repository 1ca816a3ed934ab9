"""Any plan passes unchanged through its file, and through the editor's draft."""

import json

import pytest

from pit.classroom.lessons.plan import Plan, Step
from pit.files.lessons.draft import Draft, draft_of, read_draft
from pit.files.lessons.file import read_plan_file, shipped_plans
from pit.files.lessons.form import describe_forms
from pit.files.lessons.writing import given_values, write_plan
from tests.files.random_plans import random_plan
from tests.live.lessons import PLAN

PICTURES = ("chart.webp",)


def assert_unchanged(plan):
    assert read_plan_file(write_plan(plan).encode(), "plan.toml", PICTURES) == plan
    assert read_draft(Draft.model_validate_json(json.dumps(draft_of(plan))), PICTURES) == plan


@pytest.mark.parametrize("key", shipped_plans())
def test_a_shipped_plan(key):
    assert_unchanged(read_plan_file(shipped_plans()[key].encode(), key))


def test_random_plans_that_between_them_use_every_key():
    used = set()
    for seed in range(60):
        assert_unchanged(plan := random_plan(seed, PICTURES))
        used.update(*map(given_values, (plan, *plan.steps)))
    assert used == {*Plan.model_fields, *Step.model_fields}


def test_the_file_is_as_a_person_would_write_it():
    text = write_plan(read_plan_file(PLAN.encode(), "plan.toml"))
    assert text.count("\n[[steps]]\n") == 6
    assert '[[steps]]\nkind = "join"\ntitle = "Join"\nminutes = 2\n\n' in text
    assert 'text = """\n- Buy **low**.\n- Sell high."""' in text
    assert '[steps.rules]\ngame = "figgie"\nname = "Transaction tax"\n' in text
    assert 'rules = "open-hands"' in write_plan(read_plan_file(shipped_plans()["first-trades"].encode(), ""))


def test_every_key_has_a_labelled_place_in_the_forms():
    forms = describe_forms()
    fields = [field for kind in forms["kinds"] for field in kind["fields"]]
    fields += [each for field in fields for each in field["beside"].values()]
    assert {field["key"] for field in fields if field["label"]} == set(Step.model_fields)
    assert {field["key"] for field in forms["plan"] if field["label"]} == set(Plan.model_fields) - {"steps"}
