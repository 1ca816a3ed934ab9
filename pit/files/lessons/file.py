"""Lesson plans from their files: TOML with the plan's own keys, then a `[[steps]]` section for each step."""

import json
from collections.abc import Container, Iterator, Mapping
from functools import cache
from itertools import islice
from typing import Any, NamedTuple

from pydantic import ValidationError

from pit.classroom.events import StoredVariant
from pit.classroom.lessons.fields import Absent, Catalog
from pit.classroom.lessons.plan import EVERY_STEP, KINDS, Misplaced, Missing, Plan, Step
from pit.core.text import nearest, plain, shown
from pit.debrief.slides import TOPICS
from pit.files.bundled import LESSON_PLANS
from pit.files.reading.text import FileError
from pit.files.reading.toml import Toml, read_toml
from pit.files.rules.presets import read_with_preset
from pit.games.rules import RulesError

MOST_MISTAKES = 10
_STEPS = ("steps", "step")


class Mistake(NamedTuple):
    """What is wrong with one field. `step` is an index, or None for the plan's own, and `option` a rule's.

    The `message` is worded for a file. Where a form needs other words, the `cause` tells it so.
    """

    step: int | None
    key: str
    message: str
    option: str = ""
    cause: Missing | Absent | None = None


class PlanError(ValueError):
    """A plan that cannot be run, with its `mistakes`."""

    def __init__(self, mistakes: list[Mistake]) -> None:
        super().__init__(mistakes)
        self.mistakes = mistakes


def catalog_with(pictures: Container[str] | None) -> Catalog:
    return Catalog(TOPICS, _read_variant, pictures)


def read_plan(
    values: Mapping[str, Any], pictures: Container[str] | None = (), *, most: int = MOST_MISTAKES
) -> Plan:
    """A plan from the keys and values that a person gave. `pictures` are those of a `Catalog`.

    Raises `PlanError`, with at `most` so many mistakes.
    """
    try:
        return Plan.model_validate({"steps": []} | dict(values), context=catalog_with(pictures))
    except ValidationError as error:
        raise PlanError(list(islice(_mistakes(error, values), most))) from None


def is_plan(toml: Toml) -> bool:
    """Whether a file means to be a lesson plan, right or wrong, rather than rules. An empty one might."""
    keys = set(map(plain, toml.values))
    return not keys or bool(keys & {*_STEPS}) or ("game" not in keys and bool(keys & {*Plan.model_fields}))


def read_plan_file(data: bytes, file: str, pictures: Container[str] | None = ()) -> Plan:
    """A plan from the bytes of the file of this name. Raises `FileError`, with a line for each mistake."""
    toml = read_toml(data, file)
    if not toml.values:
        raise FileError(
            file, "It is empty, or holds only comments. Check that it was saved, or choose another."
        )
    if not is_plan(toml):
        raise FileError(file, "This is not a lesson plan, which has a title and [[steps]]. Choose another.")
    heading, *others = [key for key in toml.values if plain(key) in _STEPS] or ["steps"]
    if others:
        problem = "The steps' headings are spelt in different ways. Write each as [[steps]]."
        raise FileError(file, problem, toml.line_of(others[0]))
    values = {"steps" if key == heading else key: each for key, each in toml.values.items()}
    try:
        return read_plan(values, pictures)
    except PlanError as error:
        raise FileError.of_all(file, [_with_line(each, toml, heading) for each in error.mistakes]) from None


@cache
def shipped_plans() -> dict[str, str]:
    """The text of each plan that comes with Pit, by its file's name."""
    return {path.stem: path.read_text("utf-8") for path in sorted(LESSON_PLANS.glob("*.toml"))}


def _read_variant(values: Mapping[str, Any]) -> StoredVariant:
    named = read_with_preset(values)
    return StoredVariant(named.name, named.rules.stored())


def _mistakes(error: ValidationError, values: Mapping[str, Any]) -> Iterator[Mistake]:
    found = [
        (
            int(each["loc"][1]) if each["loc"][1:] else None,
            str(each["loc"][-1]),
            each.get("ctx", {}).get("error"),
        )
        for each in error.errors(include_input=False)
    ]
    # A key that is missing may only be misspelt, so that is said first.
    found.sort(key=lambda each: (each[0] is not None, each[0], isinstance(each[2], Missing)))
    for step, key, cause in found:
        match cause:
            case RulesError():
                yield from (Mistake(step, key, each.message, each.option) for each in cause.problems)
            case Missing():
                example = ((Plan if step is None else Step).model_fields[key].examples or [""])[0]
                message = f"This is missing. Add a line like {key} = {json.dumps(example)}."
                yield Mistake(step, key, message, cause=cause)
            case Absent():
                yield Mistake(step, key, str(cause), cause=cause)
            case None | Misplaced():
                yield Mistake(step, key, _no_such_key(key, None if step is None else values["steps"][step]))
            case _:
                yield Mistake(step, key, str(cause))


def _no_such_key(typed: str, step: Mapping[str, Any] | None) -> str:
    if step and plain(typed) in Plan.model_fields:
        return "This belongs to the whole plan. Move it above the first [[steps]]."
    if kinds := [name for name, kind in KINDS.items() if plain(typed) in (*EVERY_STEP, *kind.keys)]:
        return f"Only steps of these kinds have this: {', '.join(kinds)}. Move it, or remove it."
    given = {plain(str(value)) for key, value in (step or {}).items() if plain(key) == "kind"}
    own = (key for name, kind in KINDS.items() if name in given for key in kind.keys)
    keys = [*EVERY_STEP, *own] if step else list(Plan.model_fields)
    fix = f"Did you mean {meant}?" if (meant := nearest(typed, keys)) else f"Its keys are {', '.join(keys)}."
    return f"{'This step' if step else 'A plan'} has no such key. {fix}"


def _with_line(mistake: Mistake, toml: Toml, heading: str) -> tuple[int | None, str]:
    step, key, message, option, _ = mistake
    if step is None and key == "steps":
        return toml.line_of(heading), message
    head, steps = toml.sections(heading)
    section = head if step is None else steps[step]
    line = (option and section.line_of(option, after=key)) or section.line_of(key) or section.heading_line
    place = ".".join(filter(None, (key if key.isidentifier() else shown(key), option)))
    return line, f"{place}: {message}" if step is None else f"step {step + 1}, {place}: {message}"
