"""The instructor looks after hosted tables."""

from random import Random
from typing import Literal

from pydantic import Field

from pit.classroom.events import AtHostedTable, HandVoided, Outcome, StoredVariant
from pit.classroom.hosted import events
from pit.classroom.instructor.command import InstructorCommand
from pit.classroom.instructor.setup import GivenRules
from pit.classroom.room import Classroom
from pit.core.commands import Refusal

MOST_ALLOWED = 12


class AllowRules(InstructorCommand):
    """Say what hosts may pick from, beside the class's own rules. Each has `rules` and `name`."""

    type: Literal["allow_rules"] = "allow_rules"
    choices: list[GivenRules] = Field(max_length=MOST_ALLOWED)

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        variants = [each.read() for each in self.choices]
        if len({each.name for each in variants}) < len(variants):
            raise Refusal("bad_rules", "Hosts pick rules by name, so each set needs a name of its own.")
        yield events.RulesAllowed(tuple(StoredVariant(name, rules.stored()) for name, rules in variants))


class CloseTable(InstructorCommand):
    """Close a hosted table, and void any hand that it is playing. With `host`, only if it is still theirs."""

    type: Literal["close_table"] = "close_table"
    table: int
    host: int | None = None

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        table = room.hosted.tables.get(self.table)
        if not table or self.host not in (None, table.host):
            raise Refusal("no_such_table", f"Table {self.table} has closed, or has another host by now.")
        if table.active_hand:
            yield AtHostedTable(table.number, [HandVoided()])
        yield events.Closed(table.number)
