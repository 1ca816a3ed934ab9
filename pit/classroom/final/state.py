"""What can happen while a final is watched, and the calls on one hand that are folded from it."""

from dataclasses import dataclass, field
from typing import NamedTuple

from pit.core.events import Event, Public, event
from pit.games.game import Call


@event("final.called")
class Called(Public):
    """That a watcher has called is no secret. What they called is in `CallMade`."""

    student: int


@event("final.call_made")
class CallMade(Event):
    """Addressed to `student` alone. It replaces their earlier call."""

    student: int
    call: Call


@event("final.calls_counted")
class CallsCounted(Public):
    """How many made each call, and the student who came nearest, with the time at which they called."""

    tallies: tuple[tuple[Call, int], ...]
    best: int | None
    best_ms: int | None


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
