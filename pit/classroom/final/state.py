"""The calls on one hand, folded from the log."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pit.classroom.final.events import Called, CallMade, CallsCounted
from pit.core.events import Event
from pit.games.game import Call


class TimedCall(NamedTuple):
    call: Call
    ms: int


@dataclass
class Calls:
    """What the watchers of a final have guessed. The room learns the totals once they are `counted`."""

    callers: set[int] = field(default_factory=set)
    counted: CallsCounted | None = None
    made: dict[int, TimedCall] = field(default_factory=dict)
    """By student. No view for the room reads them."""

    def apply(self, event: Event, ms: int) -> None:
        match event:
            case Called():
                self.callers.add(event.student)
            case CallMade():
                self.made[event.student] = TimedCall(event.call, ms)
            case CallsCounted():
                self.counted = event
