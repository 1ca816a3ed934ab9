"""The instructor looks after hosted tables."""

from collections.abc import Iterable
from random import Random
from typing import Literal

from pit.classroom.events import AtHostedTable, HandVoided, Outcome
from pit.classroom.hand import Variant
from pit.classroom.hosted import events
from pit.classroom.instructor.command import InstructorCommand
from pit.classroom.instructor.setup import GivenRules, stored_variant
from pit.classroom.room import Classroom
from pit.core.commands import Refusal

MOST_ALLOWED = 12


class AllowRules(InstructorCommand, GivenRules):
    """Let hosts pick these rules beside the class's own, or with `allowed` false take their name off."""

    type: Literal["allow_rules"] = "allow_rules"
    allowed: bool = True

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        given = self.read()
        variants = [each for each in room.hosted.allowed if each.name != given.name] + [given] * self.allowed
        if len(variants) > MOST_ALLOWED:
            raise Refusal("too_many_rules", f"Hosts can be offered {MOST_ALLOWED} sets of rules at most.")
        yield rules_allowed(variants)


def rules_allowed(variants: Iterable[Variant]) -> events.RulesAllowed:
    return events.RulesAllowed(tuple(map(stored_variant, variants)))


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
