"""A hand's own clock, which stands still for belief checks and while it waits for matched tables."""

from pit.games.holds import Holds
from pit.games.table import Table


class TradingClock:
    def __init__(self, table: Table) -> None:
        self._stops: list[tuple[int, int]] = []
        holds, since_ms = Holds(), 0
        for ms, event in table.history:
            if (holds.asking or holds.waiting) and ms > since_ms:
                self._stops.append((since_ms, ms))
            holds.apply(event, ms)
            since_ms = ms

    def at(self, ms: int) -> int:
        """For how long trading had been open, `ms` after the deal."""
        return ms - sum(min(ms, until) - since for since, until in self._stops if since < ms)
