"""The periods of a hand: how long each was quoted on both sides, and how far apart."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from pit.analysis.hands import Period
from pit.games.holds import Holds
from pit.games.table import Table


class TradingClock:
    """A hand's clock, less the stops for belief checks and for matched tables."""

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


class StandingQuote(NamedTuple):
    """A bid or an offer for `goods`, and when it stood."""

    goods: Hashable
    is_bid: bool
    price: int
    from_ms: int
    until_ms: int


def periods(
    quotes: Iterable[StandingQuote], edges_ms: Sequence[int], clock: TradingClock, markets: int
) -> list[Period]:
    """The periods between `edges_ms`.

    Edges and times are by the `clock`. Times are averaged over the `markets` that a table runs at once.
    """
    spells = [
        (clock.at(since), clock.at(until), spread) for since, until, spread in _two_sided_spells(quotes)
    ]
    found = []
    for start, end in pairwise(edges_ms):
        within = [(max(0, min(until, end) - max(since, start)), spread) for since, until, spread in spells]
        two_sided_ms, spread_ms = sum(ms for ms, _ in within), sum(ms * spread for ms, spread in within)
        found.append(Period(end - start, two_sided_ms / markets, spread_ms / markets))
    return found


def _two_sided_spells(quotes: Iterable[StandingQuote]) -> Iterator[tuple[int, int, int]]:
    """From when, until when, and the gap between the best bid and the best offer."""
    changes: dict[Hashable, list[tuple[int, bool, int, int]]] = defaultdict(list)
    for goods, is_bid, price, from_ms, until_ms in quotes:
        if until_ms > from_ms:
            changes[goods] += [(from_ms, is_bid, price, 1), (until_ms, is_bid, price, -1)]
    for timeline in changes.values():
        bids, offers = Counter[int](), Counter[int]()
        for (ms, is_bid, price, change), (next_ms, *_) in pairwise(sorted(timeline)):
            side = bids if is_bid else offers
            side[price] += change
            if not side[price]:
                del side[price]
            if bids and offers and next_ms > ms:
                yield ms, next_ms, min(offers) - max(bids)
