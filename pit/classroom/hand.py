"""One hand, across all its tables."""

import heapq
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Literal, NamedTuple

from pit.classroom import events
from pit.classroom.events import (
    Entry,
    FinalSeating,
    PauseReason,
    Player,
    SeatHandedOver,
    Side,
    StoredVariant,
    TableOpened,
    TableStopped,
)
from pit.classroom.final.state import Calls
from pit.core.events import Event
from pit.games.game import View
from pit.games.registry import restore_rules
from pit.games.rules import Rules
from pit.games.table import Table

HandPhase = Literal["countdown", "playing", "finished", "void", "struck"]


class Variant(NamedTuple):
    name: str
    rules: Rules

    @classmethod
    def restore(cls, stored: StoredVariant | None) -> "Variant | None":
        return cls(stored.name, restore_rules(stored.rules)) if stored else None


Variants = tuple[Variant, Variant | None]
"""What a hand plays, and what side B does instead if the room is split."""


class SeatedTable:
    """A table of a class: the game, and who plays it."""

    def __init__(self, number: int, opened: TableOpened) -> None:
        self.number = number
        self.rules_name = opened.rules_name
        self.players: list[Player] = list(opened.players)
        self.side = opened.side
        self.deal = opened.deal
        banks = [player.bank_cents for player in opened.players]
        self.engine = Table(restore_rules(opened.rules), banks, in_step=opened.deal is not None)
        self.handed_over_ms: dict[int, int] = {}
        self.stopped = False
        self.deadline: int | None = None
        self.players_view: tuple[object, list[View]] = None, []
        """The cache of `views.table_view`, after what it was made from."""

    @property
    def in_play(self) -> bool:
        return not self.stopped and not self.engine.settlement

    @property
    def sealed(self) -> bool:
        """Whether its prices are for its own seats only, because other tables are playing the same cards."""
        return self.deal is not None and not self.engine.settlement and not self.engine.game.disguise

    def take_changed_seats(self) -> Sequence[int]:
        """The seats whose own views may have changed since this was last asked."""
        seats = self.engine.take_changed_seats()
        return range(len(self.players)) if self.stopped else seats

    def credited(self, seat: int) -> int | None:
        """The student whose bank this seat's result moves."""
        return None if seat in self.handed_over_ms else self.players[seat].student

    def apply(self, event: Event, ms: int) -> None:
        match event:
            case SeatHandedOver():
                self.players[event.seat] = replace(self.players[event.seat], bot=event.bot)
                self.handed_over_ms[event.seat] = ms
            case TableStopped():
                self.stopped = True
            case _:
                self.engine.apply(event, ms)


@dataclass
class Hand:
    """`ms` is the hand's clock. It starts below zero, and the cards are dealt when it gets there."""

    number: int
    practice: bool
    rules_name: str
    rules: Rules
    ms: int
    split: Variant | None = None
    """What the other half of a split room plays."""
    final: FinalSeating | None = None
    calls: Calls = field(default_factory=Calls)
    sides_to_swap: dict[int, Side] = field(default_factory=dict)
    shares_deals: bool = False
    phase: HandPhase = "countdown"
    paused: PauseReason | None = None
    tables: dict[int, SeatedTable] = field(default_factory=dict)
    places: dict[int, tuple[int, int]] = field(default_factory=dict)
    """Each student's table and seat."""
    bot_seats: list[tuple[int, int]] = field(default_factory=list)
    _deadlines: list[tuple[int, int]] = field(default_factory=list)
    """A heap of deadlines and their tables. One that has since moved is dropped when it comes to the top."""

    @classmethod
    def announced(cls, event: events.HandAnnounced) -> "Hand":
        rules, split = restore_rules(event.rules), Variant.restore(event.split)
        return cls(
            event.number, event.practice, event.rules_name, rules, -event.countdown_ms, split, event.final
        )

    @property
    def variants(self) -> Variants:
        return Variant(self.rules_name, self.rules), self.split

    @property
    def active(self) -> bool:
        return self.phase in ("countdown", "playing")

    @property
    def called_off(self) -> bool:
        return self.phase in ("void", "struck")

    @property
    def running(self) -> bool:
        return self.active and not self.paused

    def tables_in_play(self) -> list[SeatedTable]:
        return [table for table in self.tables.values() if table.in_play]

    def note_deadline(self, number: int) -> None:
        """Called after each whole outcome at a table, so that finding the next deadline costs little."""
        table = self.tables[number]
        before, table.deadline = table.deadline, None if table.stopped else table.engine.deadline()
        if table.deadline is not None and table.deadline != before:
            heapq.heappush(self._deadlines, (table.deadline, number))

    def next_deadline(self) -> int | None:
        while self._deadlines:
            ms, number = self._deadlines[0]
            if self.tables[number].deadline == ms:
                return ms
            heapq.heappop(self._deadlines)
        return None

    def restore_tables(self, entries: Iterable[Entry]) -> Iterator[None]:
        """Fold in the tables' log, and yield after each entry. The hand has no tables until the last."""
        played = Hand(self.number, self.practice, self.rules_name, self.rules, self.ms)
        for _, table, played.ms, event in entries:
            played._apply_at_table(table, event)
            yield
        self.tables, self.places, self.bot_seats = played.tables, played.places, played.bot_seats
        self.shares_deals = played.shares_deals
        for number in self.tables if self.active else ():
            self.note_deadline(number)

    def apply(self, table: int, event: Event) -> None:
        """Fold in an event at one of its tables, or with `NO_TABLE` any event of the class."""
        if table:
            self._apply_at_table(table, event)
            return
        self.calls.apply(event, self.ms)
        match event:
            case events.HandDealt():
                self.phase, self.sides_to_swap = "playing", event.sides_to_swap
            case events.Paused():
                self.paused = event.reason
            case events.Resumed():
                self.paused = None
            case events.HandVoided():
                self.phase, self.paused = "void", None
            case events.HandFinished():
                self.phase, self.paused = "finished", None
            case events.HandStruck() if event.number == self.number:
                self.phase = "struck"

    def _apply_at_table(self, number: int, event: Event) -> None:
        if isinstance(event, TableOpened):
            self.tables[number] = SeatedTable(number, event)
            self.shares_deals |= event.deal is not None
            for seat, player in enumerate(event.players):
                if player.student is not None:
                    self.places[player.student] = (number, seat)
                if player.played_by_server:
                    self.bot_seats.append((number, seat))
            return
        self.tables[number].apply(event, self.ms)
        if isinstance(event, SeatHandedOver):
            self.bot_seats.append((number, event.seat))


def hand_after(hand: Hand | None, table: int, event: Event) -> Hand | None:
    """The latest hand once an event has been folded in: the same one, unless it announces the next."""
    if isinstance(event, events.HandAnnounced):
        return Hand.announced(event)
    if hand:
        hand.apply(table, event)
    return hand
