"""The console's rules form: described from the models, and read back. The browser knows no game."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError

from pit.classroom.students import MAX_STUDENTS
from pit.core.text import Unreadable, read_whole
from pit.files.rules.file import NamedRules, read_named_rules
from pit.files.rules.presets import presets
from pit.games.option_kinds import Choice, Flag, Option, Span, options_of
from pit.games.registry import GAMES
from pit.games.rules import Problem, RulesError

CLASS_SIZE = Span(1, MAX_STUDENTS)


class Draft(BaseModel):
    """The form as it stands. `students` is the class size typed into the preview, if any."""

    values: dict[str, Any]
    students: str = ""


class ReadDraft(NamedTuple):
    named: NamedRules | None
    students: int | None
    problems: list[Problem]


def describe_games() -> list[dict[str, Any]]:
    return [
        {"game": name, "title": game.title, "fields": [_field(each) for each in options_of(name).values()]}
        for name, game in GAMES.items()
    ]


def read_form(values: Mapping[str, Any]) -> NamedRules:
    """Rules that have been given no name take a preset's, for as long as they are the same as it."""
    named = read_named_rules(values)
    twin = next((each for each in presets().values() if each.rules == named.rules), None)
    if twin and not values.get("name"):
        return replace(twin, description=named.description or twin.description)
    return named


def read_rules_draft(data: bytes, file: str) -> ReadDraft | None:
    """None if it is not what the form sends."""
    try:
        draft = Draft.model_validate_json(data)
    except ValidationError:
        return None
    problems, students = [], None
    try:
        students = CLASS_SIZE.check(read_whole(draft.students), "That") if draft.students.strip() else None
    except Unreadable as cause:
        problems.append(Problem("students", f"{cause} Use a number {CLASS_SIZE}."))
    try:
        return ReadDraft(read_form(draft.values), students, problems)
    except RulesError as error:
        return ReadDraft(None, students, problems + error.problems)


def _field(option: Option) -> dict[str, Any]:
    """`words` are all the choices of a `menu`, or those that a `text` box takes in place of a number."""
    kind = option.kind
    match kind:
        case Flag():
            control = "switch"
        case Choice(span=None):
            control = "menu"
        # A phone's number pad has no minus key.
        case Choice(span=Span(lowest=int(lowest))) if lowest >= 0 and not kind.words:
            control = "number"
        case _:
            control = "text"
    return {
        "key": option.key,
        "label": option.label,
        "help": option.help,
        "common": option.common,
        "needs": option.needs,
        "standard": option.default,
        "control": control,
        "words": list(kind.words) if isinstance(kind, Choice) else [],
    }
