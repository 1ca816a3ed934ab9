"""A price-time order book, as everyone knows it. No step in it grows with the number of seats."""

from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import TypedDict

from pit.core.events import Event
from pit.games.cardsum.cards import SIDES, SIGN, Side
from pit.games.cardsum.events import OrderPlaced, OrdersPulled, RoundStarted, Settled, Traded


class Bar(TypedDict):
    """A short stretch of one round, up to `ms`: the best quotes at its end, and its trades if it had any."""

    ms: int
    round: int
    bid: int | None
    ask: int | None
    low: int | None
    high: int | None
    last: int | None
    lots: int


@dataclass
class Order:
    """`lots` is how many are left of those `placed`. `ended_ms` is None while it is in the book."""

    placed: OrderPlaced
    ms: int
    round: int
    lots: int
    ended_ms: int | None = None


@dataclass
class Level:
    """The orders at one price, by id, earliest first."""

    price: int
    lots: int = 0
    line: dict[int, Order] = field(default_factory=dict)


@dataclass
class Book:
    """`levels` has each side's best price first. `orders` has every order of the hand, by id."""

    bar_ms: int
    round: int = 0
    ends_ms: int | None = None
    levels: dict[Side, list[Level]] = field(default_factory=lambda: {side: [] for side in SIDES})
    orders: dict[int, Order] = field(default_factory=dict)
    bars: list[Bar] = field(default_factory=list)
    latest_bar: Bar | None = None

    def standing(self, order_id: int) -> Order | None:
        order = self.orders.get(order_id)
        return order if order and order.ended_ms is None else None

    def best(self, side: Side) -> int | None:
        return self.levels[side][0].price if self.levels[side] else None

    def in_line(self, side: Side, worst_price: int) -> Iterator[Order]:
        """A side's orders in the order that they would trade, as far as `worst_price`."""
        for level in self.levels[side]:
            if SIGN[side] * level.price < SIGN[side] * worst_price:
                return
            yield from level.line.values()

    def apply(self, event: Event, ms: int) -> None:
        match event:
            case OrderPlaced():
                self._add(event, ms)
            case OrdersPulled():
                for order_id in event.ids:
                    self._reduce(self.orders[order_id], self.orders[order_id].lots, ms)
            case Traded():
                self._reduce(self.orders[event.quote], event.lots, ms)
            case RoundStarted():
                self._empty(ms)
                self.round, self.ends_ms = event.round, event.ends_ms
            case Settled():
                self._empty(ms)
                self.ends_ms = None
                return
            case _:
                return
        self._chart(event, ms)

    def _find_level(self, placed: OrderPlaced) -> tuple[list[Level], int]:
        """The levels of an order's side, and the place among them where its price belongs."""
        levels, sign = self.levels[placed.side], SIGN[placed.side]
        return levels, bisect_left(levels, -sign * placed.price, key=lambda level: -sign * level.price)

    def _add(self, placed: OrderPlaced, ms: int) -> None:
        levels, place = self._find_level(placed)
        if place == len(levels) or levels[place].price != placed.price:
            levels.insert(place, Level(placed.price))
        level = levels[place]
        level.line[placed.id] = self.orders[placed.id] = Order(placed, ms, self.round, placed.lots)
        level.lots += placed.lots

    def _reduce(self, order: Order, lots: int, ms: int) -> None:
        levels, place = self._find_level(order.placed)
        level = levels[place]
        order.lots -= lots
        level.lots -= lots
        if not order.lots:
            order.ended_ms = ms
            del level.line[order.placed.id]
        if not level.line:
            del levels[place]

    def _empty(self, ms: int) -> None:
        for levels in self.levels.values():
            while levels:
                for order in levels.pop().line.values():
                    order.lots, order.ended_ms = 0, ms

    def _chart(self, event: Event, ms: int) -> None:
        """Views hold bars, so a change makes a new one. `bars` gets each once its stretch is over."""
        before = self.latest_bar
        bar = Bar(ms=ms, round=self.round, bid=None, ask=None, low=None, high=None, last=None, lots=0)
        if before and (before["round"], before["ms"] // self.bar_ms) == (self.round, ms // self.bar_ms):
            bar = {**before, "ms": ms}
        elif before:
            self.bars.append(before)
        bar["bid"], bar["ask"] = self.best("bid"), self.best("ask")
        if isinstance(event, Traded):
            prices = [price for price in (bar["low"], bar["high"], event.price) if price is not None]
            bar["low"], bar["high"], bar["last"] = min(prices), max(prices), event.price
            bar["lots"] += event.lots
        self.latest_bar = bar
