"""The two reasons for which trading stops in mid-hand: a belief check, and waiting for matched tables."""

from dataclasses import dataclass, field
from typing import Any, Literal

from pit.core.commands import Command
from pit.core.events import Event, Private, Public, Reveal, event

CHECK_MS = 15_000


class Belief(Command):
    """An answer to a belief check. Each game's own adds what it asks for."""


class NoBelief(Belief):
    """Decline to answer, so that the table need not wait."""

    type: Literal["no_belief"] = "no_belief"


@event("table.beliefs_asked")
class BeliefsAsked(Public):
    closes_ms: int


@event("table.belief_stated")
class BeliefStated(Private):
    """`belief` has the fields of the game's command, or none if the seat declined."""

    belief: dict[str, Any]


@event("table.beliefs_closed")
class BeliefsClosed(Public):
    pass


@event("table.waiting")
class Waiting(Public):
    """The table is ready for its next card or, if `to_settle`, for the end, and the others are not."""

    to_settle: bool


@event("table.released")
class Released(Public):
    to_settle: bool


@dataclass
class Check:
    """One belief check. `round` is 0 in a game that has none."""

    ms: int
    round: int
    closes_ms: int
    beliefs: dict[int, dict[str, Any]] = field(default_factory=dict)


@dataclass
class Holds:
    """Where a table stands with both. Of a check's `beliefs`, a view may tell only that its seat has one."""

    round: int = 0
    checks: list[Check] = field(default_factory=list)
    asking: Check | None = None
    asked_ms: int = 0
    waiting: Waiting | None = None
    released: Released | None = None

    @property
    def waits_to_settle(self) -> bool:
        return self.waiting is not None and self.waiting.to_settle

    @property
    def must_settle(self) -> bool:
        """The other tables are showing the cards, so neither added time nor an absence may put it off."""
        return self.released is not None and self.released.to_settle

    def apply(self, event: Event, ms: int) -> None:
        match event:
            case BeliefsAsked():
                self.asking = Check(ms, self.round, event.closes_ms)
                self.checks.append(self.asking)
            case BeliefStated():
                self.checks[-1].beliefs[event.seat] = event.belief
            case BeliefsClosed():
                self.asking = None
                self.asked_ms += ms - self.checks[-1].ms
            case Waiting():
                self.waiting = event
            case Released():
                self.waiting, self.released = None, event
            case Reveal():
                self.round, self.released = self.round + 1, None

    def view(self) -> dict[str, Any] | None:
        if self.asking:
            return {"reason": "beliefs", "check": len(self.checks), "closes_ms": self.asking.closes_ms}
        return {"reason": "waiting"} if self.waiting else None

    def record(self) -> list[dict[str, Any]]:
        return [
            {"check": number, "ms": check.ms, "round": check.round, "seat": seat, **belief}
            for number, check in enumerate(self.checks, start=1)
            for seat, belief in sorted(check.beliefs.items())
            if belief
        ]


HOLD_EVENTS = (BeliefsAsked, BeliefStated, BeliefsClosed, Waiting, Released, Reveal)
