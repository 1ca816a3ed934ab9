"""Programs: bots that students run on their own computers, and that join as phones do."""

import json
from typing import Any
from weakref import WeakKeyDictionary

from pit.classroom import events
from pit.classroom.events import PROGRAM, Outcome
from pit.classroom.hand import SeatedTable
from pit.classroom.room import Classroom
from pit.classroom.students import Student
from pit.core.commands import Refusal
from pit.core.events import encode
from pit.games.game import View


def joins_as_program(room: Classroom, returning: Student | None, *, asked: bool) -> bool:
    """Whether a player who joins is a program. The first time settles it for good. Raises `Refusal`."""
    if asked and returning and not returning.is_program:
        raise Refusal("not_a_program", "This token is a person's. A program needs one of its own.")
    is_program = returning.is_program if returning else asked
    if is_program and not room.settings.programs:
        raise Refusal(
            "programs_off", "This class does not take programs. The instructor can allow them in Settings."
        )
    return is_program


def refuse_if_program(student: Student | None) -> None:
    if student and student.is_program:
        raise Refusal("is_a_bot", "That is for people, and this player is a program.")


def programs_removed(room: Classroom) -> Outcome:
    for student in room.students.values():
        if student.is_program and student.status == "in":
            yield events.StatusChanged(student.id, "removed")


def listed_name(student: Student) -> str:
    """A name for a list that holds nothing but names."""
    return f"{student.name} ({PROGRAM})" if student.is_program else student.name


class Histories:
    """Tables' public events as JSON. Each is encoded once, since a view is built after every order."""

    def __init__(self) -> None:
        self._encoded = WeakKeyDictionary[SeatedTable, list[dict[str, Any]]]()

    def view(self, table: SeatedTable | None) -> View:
        if not table or table.stopped:
            return {"events": []}
        encoded = self._encoded.setdefault(table, [])
        encoded += (
            {"ms": ms, "kind": fact.kind, "version": fact.version, "fields": json.loads(encode(fact))}
            for ms, fact in table.engine.history[len(encoded) :]
        )
        return {"events": list(encoded)}
