"""What can happen while a final is watched."""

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
