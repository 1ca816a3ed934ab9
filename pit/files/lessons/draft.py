"""A lesson plan as the editor holds it: the values of its forms, as they were typed.

It differs from a file in three ways. A field may be blank. A step keeps what was typed under another kind,
which is not read. And each choice carries its own tick and percentage, so that rewording it loses neither.
"""

from collections.abc import Container
from contextlib import suppress
from typing import Any

from pydantic import BaseModel, ConfigDict

from pit.classroom.events import StoredVariant
from pit.classroom.lessons.fields import Absent
from pit.classroom.lessons.plan import Kind, Missing, Plan, Section, Step
from pit.files.lessons.file import Mistake, PlanError, catalog_with, read_plan
from pit.files.lessons.form import BESIDE_CHOICES, ONLY_WITH, keys_of
from pit.files.lessons.writing import given_values, write_plan
from pit.files.reading.toml import MAX_BYTES

# Far more than a plan that is being mended has.
MOST_MARKED, MOST_PREVIEWED_STEPS = 500, 200

_IN_A_FORM = {Missing: "Fill this in.", Absent: "Pit no longer has this picture. Choose it again."}
_TOO_LONG = (
    f"The plan has more than {MAX_BYTES // 2**10} kB of text. Shorten its notes, or make it two plans."
)


class Choice(BaseModel):
    text: str = ""
    right: bool = False
    percent: str = ""


class DraftStep(BaseModel):
    model_config = ConfigDict(extra="allow")

    kind: Kind
    choices: list[Choice] = []

    def as_in_a_file(self) -> dict[str, Any]:
        choices = [each for each in self.choices if each.text.strip()]
        values = _filled_in(
            dict(self)
            | {
                "choices": [each.text for each in choices],
                "answer": next((each.text for each in choices if each.right), ""),
                "percents": [each.percent.replace("%", "") for each in choices if each.percent.strip()],
            }
        )
        wanted = [key for key in keys_of(self.kind) if key in values]
        return {key: values[key] for key in wanted if ONLY_WITH.get(key, key) in wanted}


class Draft(BaseModel):
    model_config = ConfigDict(extra="allow")

    steps: list[DraftStep]

    def as_in_a_file(self) -> dict[str, Any]:
        return _filled_in(dict(self)) | {"steps": [step.as_in_a_file() for step in self.steps]}


def draft_of(plan: Plan) -> dict[str, Any]:
    """A `Draft` as JSON. Reading it gives the same plan."""
    return _typed(plan) | {"steps": [_typed(step) | {"choices": _choices(step)} for step in plan.steps]}


def read_draft(draft: Draft, pictures: Container[str]) -> Plan:
    """Raises `PlanError`, with every mistake worded for a form."""
    try:
        plan = read_plan(draft.as_in_a_file(), pictures, most=MOST_MARKED)
    except PlanError as error:
        raise PlanError([_for_a_form(each, draft) for each in error.mistakes]) from None
    if len(write_plan(plan).encode()) > MAX_BYTES:
        raise PlanError([Mistake(None, "steps", _TOO_LONG)])
    return plan


def readable_part(draft: Draft, pictures: Container[str]) -> Plan:
    """A plan to preview while the draft has mistakes. A field that cannot be read is left blank."""
    catalog, values = catalog_with(pictures), draft.as_in_a_file()

    def readable(model: type[Section], given: dict[str, Any]) -> dict[str, Any]:
        read: dict[str, Any] = {"title": "", "minutes": 0}
        for key in given.keys() & model.model_fields:
            with suppress(ValueError):
                read[key] = model.reader(key, given.get("kind")).read(given[key], catalog)
        return read

    steps = [readable(Step, each) for each in values["steps"][:MOST_PREVIEWED_STEPS]]
    return Plan.model_validate(readable(Plan, {"title": values.get("title", "")}) | {"steps": steps})


def _filled_in(values: dict[str, Any]) -> dict[str, Any]:
    trimmed = {key: each.strip() if isinstance(each, str) else each for key, each in values.items()}
    return {key: values[key] for key in values if trimmed[key] not in ("", [], None)}


def _typed(section: Section) -> dict[str, Any]:
    return {
        key: {"name": each.name, **each.rules} if isinstance(each, StoredVariant) else each
        for key, each in given_values(section).items()
        if key not in BESIDE_CHOICES
    }


def _choices(step: Step) -> list[dict[str, Any]]:
    percents = map(str, step.percents) if step.percents else [""] * len(step.choices)
    return [
        Choice(text=text, right=text == step.answer, percent=percent).model_dump()
        for text, percent in zip(step.choices, percents, strict=True)
    ]


def _for_a_form(mistake: Mistake, draft: Draft) -> Mistake:
    if mistake.key == "steps" and not draft.steps:
        return mistake._replace(message="Add a step.", cause=Missing())
    return mistake._replace(message=_IN_A_FORM[type(mistake.cause)]) if mistake.cause else mistake
