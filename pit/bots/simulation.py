"""A class of bots on a virtual clock, under the same rules as a real one."""

import sys
from collections.abc import Iterator, Sequence
from random import Random

from pit.bots.runner import BotMakers, BotRunner, OnRefusal
from pit.classroom import events, instructor
from pit.classroom.events import Entry
from pit.classroom.instructor.hands import Deal
from pit.classroom.instructor.people import bots_joining
from pit.classroom.opening import seated
from pit.classroom.room import Classroom
from pit.games.rules import Rules


class Simulation:
    """`lineup` names the bot in each seat of every table, from among `bots`. A seed gives the same class."""

    def __init__(
        self,
        rules: Rules,
        rules_name: str,
        lineup: Sequence[str],
        bots: BotMakers,
        *,
        tables: int = 1,
        seed: int | None = None,
        on_refusal: OnRefusal | None = None,
    ) -> None:
        self._dealer = Random(seed)
        self._runner = BotRunner(Random(self._dealer.getrandbits(64)), lambda game: bots, on_refusal)
        # The code is not drawn from the seed, so that the same simulation can be saved twice.
        self.room = room = Classroom.open(Random(), rehearsal=True)
        room.log_events([events.RulesChosen(rules_name, rules.stored())])
        room.log_events(bots_joining(room, list(lineup) * tables, self._dealer))
        ids, seats = list(room.students), len(lineup)
        seating = {table + 1: ids[table * seats : (table + 1) * seats] for table in range(tables)}
        room.log_events([seated(room, seating, arranged=True)])

    def play(self, hands: int) -> Iterator[list[Entry]]:
        """Play hand after hand, and yield what each adds to the log."""
        for _ in range(hands):
            instructor.carry_out(self.room, Deal(), self._dealer)
            self._runner.advance(self.room, sys.maxsize, self._dealer)
            yield self.room.take_unsaved()
