"""Rules as the console's form holds them while someone types."""

from typing import Any, NamedTuple

from pydantic import BaseModel, ValidationError

from pit.classroom.students import MAX_STUDENTS
from pit.core.text import Unreadable, read_whole
from pit.files.rules.file import NamedRules
from pit.files.rules.form import read_form
from pit.games.option_kinds import Span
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
