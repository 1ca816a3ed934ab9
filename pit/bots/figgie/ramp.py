"""A setting that changes through a hand."""

from typing import Any, NamedTuple

from pit.bots.bot import Sight


class Ramp(NamedTuple):
    """A value that moves in a straight line from the deal to the bell."""

    deal: float
    bell: float

    def at(self, sight: Sight[Any, Any, Any]) -> float:
        return self.deal + (self.bell - self.deal) * sight.ms / sight.bell_ms
