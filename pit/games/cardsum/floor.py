"""Where a table that makes markets on request has got to. Everyone knows all of it."""

from collections import Counter
from dataclasses import dataclass, field
from typing import TypedDict

from pit.core.events import Event, Public
from pit.games.cardsum import events
from pit.games.holds import Waiting


class MadeMarket(TypedDict):
    """`asker` is None for a turn, and the maker itself for a market that it offered."""

    id: int
    ms: int
    round: int
    maker: int
    asker: int | None
    bid: int
    ask: int
    automatic: bool


class Declined(TypedDict):
    """A market that a seat did not trade on: it passed, or was `late`."""

    ms: int
    round: int
    quote: int
    seat: int
    late: bool


@dataclass
class Floor:
    """One thing happens at a time: a maker is `called`, or a market is `open` and `waiting` for answers."""

    seats: int
    round: int = 0
    called: events.MakerCalled | None = None
    open: events.MarketMade | None = None
    waiting: list[int] = field(default_factory=list)

    had_turn: set[int] = field(default_factory=set)
    turns_over: bool = False
    closes_ms: int | None = None
    """When the floor stops taking requests, or None while it takes none."""
    requests: dict[int, int] = field(default_factory=dict)
    """The maker that each asker is waiting for, in the order asked."""
    done: set[int] = field(default_factory=set)

    away: dict[int, events.Absence] = field(default_factory=dict)
    owes_market: set[int] = field(default_factory=set)
    timeouts_running: Counter[int] = field(default_factory=Counter)

    markets: list[MadeMarket] = field(default_factory=list)
    ended_ms: dict[int, int] = field(default_factory=dict)
    declined: list[Declined] = field(default_factory=list)

    @property
    def here(self) -> list[int]:
        """The seats that are not away."""
        return [seat for seat in range(self.seats) if seat not in self.away]

    @property
    def turns_left(self) -> list[int]:
        """Who has still to be called this round, in order. The first maker moves on a seat each round."""
        if self.turns_over:
            return []
        order = ((self.round - 1 + place) % self.seats for place in range(self.seats))
        return [seat for seat in order if seat not in self.had_turn and seat not in self.away]

    def apply(self, event: Event, ms: int) -> None:
        if isinstance(event, Public) and (actor := event.actor) is not None:
            del self.timeouts_running[actor]
        match event:
            case events.MakerCalled():
                self._call(event)
            case events.MarketMade():
                self._open(event, ms)
            case events.Traded():
                self._stop_waiting_for(event.actor)
            case events.Passed():
                self._decline(event.quote, event.seat, ms, late=False)
            case events.MarketClosed():
                for seat in event.late:
                    self._decline(event.quote, seat, ms, late=True)
                self._close(ms)
            case events.FloorOpened():
                self.turns_over, self.closes_ms = True, event.closes_ms
            case Waiting():
                # A turn for someone who came back now would be played after the other tables' next card.
                self.turns_over = True
            case events.FloorClosed():
                self.closes_ms = None
            case events.MarketRequested():
                self.requests[event.asker] = event.maker
                self.done.discard(event.asker)
            case events.SaidDone():
                self.done.add(event.seat)
            case events.WentAway():
                self._leave(event.seat, event.reason)
            case events.CameBack():
                del self.away[event.seat], self.timeouts_running[event.seat]
            case events.RoundStarted():
                self._clear(ms)
                self.round, self.had_turn, self.turns_over = event.round, set(), False
            case events.Settled():
                self._clear(ms)
                self.turns_over = True

    def _call(self, call: events.MakerCalled) -> None:
        self.called = call
        if call.asker is None:
            self.had_turn.add(call.maker)
        else:
            self.requests.pop(call.asker, None)

    def _open(self, market: events.MarketMade, ms: int) -> None:
        self.markets.append(
            MadeMarket(
                id=market.id,
                ms=ms,
                round=self.round,
                maker=market.maker,
                asker=self.called.asker if self.called else None,
                bid=market.bid,
                ask=market.ask,
                automatic=market.automatic,
            )
        )
        self.called, self.open, self.waiting, self.done = None, market, list(market.answerers), set()
        if market.automatic:
            self.timeouts_running[market.maker] += 1
        else:
            self.owes_market.discard(market.maker)

    def _decline(self, quote: int, seat: int, ms: int, *, late: bool) -> None:
        self.declined.append(Declined(ms=ms, round=self.round, quote=quote, seat=seat, late=late))
        self._stop_waiting_for(seat)
        if late:
            self.timeouts_running[seat] += 1

    def _stop_waiting_for(self, seat: int | None) -> None:
        self.waiting = [other for other in self.waiting if other != seat]

    def _close(self, ms: int) -> None:
        if self.open:
            self.ended_ms[self.open.id] = ms
        self.open, self.waiting = None, []

    def _leave(self, seat: int, reason: events.Absence) -> None:
        self.away[seat] = reason
        self.owes_market.add(seat)
        self._stop_waiting_for(seat)
        self.requests = {asker: maker for asker, maker in self.requests.items() if seat not in (asker, maker)}
        if self.called and self.called.maker == seat:
            self.called = None

    def _clear(self, ms: int) -> None:
        self._close(ms)
        self.called, self.closes_ms, self.requests, self.done = None, None, {}, set()
