"""What can happen to a class, apart from the play at its tables."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from pit.core.events import Event, Public, Secret, event
from pit.games.rules import TableSizes

BotLevel = Literal["noise", "counter", "steady", "reader"]
BotPace = Literal["slow", "human", "fast"]
NameMode = Literal["aliases", "typed"]
Dealing = Literal["instructor", "tables", "alone"]
SeatingMode = Literal["automatic", "chosen"]
Status = Literal["in", "left", "removed", "banned"]
PauseReason = Literal["instructor", "restart", "sleep", "phones_dropped", "storage"]
Side = Literal["A", "B"]
FinalSeating = Literal["leaders", "rank"]
"""The leaders at one table while the rest watch, or everyone with those nearest in rank."""

NO_TABLE = 0
PROGRAM = "program"
"""The `bot` of a player that `pit bot` plays from another computer. Any other is a level."""
COUNTDOWN_MS = 5000


class Entry(NamedTuple):
    """A line of a class's log. `ms` is the time within its `hand`.

    That is the hosted hand that it belongs to, or else the latest that the instructor dealt, or 0.
    """

    hand: int
    table: int
    ms: int
    event: Event


class AtTable(NamedTuple):
    """Events that belong to one table of the current hand."""

    table: int
    events: list[Event]


class AtHostedTable(NamedTuple):
    """Events that begin, pause or end the hand of one hosted table."""

    table: int
    events: list[Event]


Outcome = Iterable[Event | AtTable | AtHostedTable]


@dataclass(frozen=True)
class Settings:
    """The instructor's choices that are not rules. A new field needs a default, for the classes before it."""

    title: str = ""
    names: NameMode = "aliases"
    seating: SeatingMode = "automatic"
    locked: bool = False
    bot_level: BotLevel = "steady"
    bot_pace: BotPace = "human"
    solo_practice: bool = True
    speed: int = 1
    ask_identity: bool = False
    programs: bool = False
    dealing: Dealing = "instructor"
    hands_each: int | None = None
    closes_at: float | None = None


@dataclass(frozen=True)
class Player:
    """Who sits in a seat. A bot that only fills a table is no student, and its bank lasts one hand."""

    student: int | None
    name: str
    bot: str | None
    bank_cents: int

    @property
    def played_by_server(self) -> bool:
        return self.bot not in (None, PROGRAM)


@dataclass(frozen=True)
class Activity:
    """A student's trades in one hand: at prices that they `made`, and prices `taken` from `first_ms` on."""

    made: int
    taken: int
    first_ms: int | None


@dataclass(frozen=True)
class StoredVariant:
    """What side B of a split room plays."""

    name: str
    rules: dict[str, Any]


@event("class.opened")
class ClassOpened(Public):
    """It holds the settings whose defaults have changed. A class stored without one had the first default."""

    code: str
    rehearsal: bool
    bot_level: BotLevel = "counter"
    solo_practice: bool = False


@event("class.configured")
class Configured(Public):
    settings: Settings


@event("class.rules_chosen")
class RulesChosen(Public):
    name: str
    rules: dict[str, Any]
    split: StoredVariant | None = None


@event("class.seated")
class Seated(Public):
    """The students at each table. Seating that somebody `arranged` is never rebalanced."""

    tables: dict[int, tuple[int, ...]]
    sizes: TableSizes
    arranged: bool


@event("class.ended")
class ClassEnded(Public):
    pass


@dataclass(frozen=True, slots=True)
class AboutStudent(Public):
    student: int


@event("student.joined")
class Joined(AboutStudent):
    alias: str
    name: str
    bot: str | None


@event("student.renamed")
class Renamed(AboutStudent):
    """A name that is `imposed` stays when the student leaves and joins again."""

    name: str
    imposed: bool = False


@event("student.status_changed")
class StatusChanged(AboutStudent):
    status: Status


@event("student.ready_marked")
class ReadyMarked(AboutStudent):
    ready: bool


@event("student.sat_out")
class SatOut(AboutStudent):
    """The student wants no seat at the next deal, or wants one after all."""

    out: bool


@event("student.connection_changed")
class ConnectionChanged(AboutStudent):
    connected: bool


@event("student.table_chosen")
class TableChosen(AboutStudent):
    table: int


@event("key.issued")
class KeyIssued(Secret):
    """From now on the browser whose token hashes to `key`, and no other, is this student."""

    student: int
    key: str


@event("key.moved")
class KeyMoved(KeyIssued):
    """The student had another browser until now."""


@event("key.rejoin_code_issued")
class RejoinCodeIssued(Event):
    """Addressed to `student` alone."""

    student: int
    code: str


@event("key.one_time_code_set")
class OneTimeCodeSet(Secret):
    """The instructor gave a student a code to get their seat back, or (None) it has been used."""

    student: int
    code: str | None


@event("hand.announced")
class HandAnnounced(Public):
    """An `extra` hand is on top of a lesson's plan, and is none of its step's hands.

    One that a student dealt is `hosted_at` a table.
    """

    number: int
    practice: bool
    rules_name: str
    rules: dict[str, Any]
    countdown_ms: int
    split: StoredVariant | None = None
    extra: bool = False
    dealing: Dealing = "instructor"
    hosted_at: int | None = None
    final: FinalSeating | None = None


@event("hand.dealt")
class HandDealt(Public):
    """`sides_to_swap` is each table's side of a split room, if the next hand is to swap them."""

    sides_to_swap: dict[int, Side]


@event("hand.paused")
class Paused(Public):
    reason: PauseReason


@event("hand.resumed")
class Resumed(Public):
    pass


@event("hand.finished")
class HandFinished(Public):
    """What each student's bank moves by (nothing, after a practice hand), and who traded at absurd prices."""

    profits_cents: dict[int, int]
    gifts: tuple[tuple[int, int], ...]
    activity: dict[int, Activity] = field(default_factory=dict)


@event("hand.voided")
class HandVoided(Public):
    pass


@event("hand.struck")
class HandStruck(Public):
    """The latest finished hand no longer counts: what `HandFinished` did is taken back."""

    number: int


@event("table.opened")
class TableOpened(Public):
    """The first event at a table. It holds the rules in full, so a table's events stand alone.

    Tables of one hand that have the same `deal` are matched.
    """

    rules_name: str
    rules: dict[str, Any]
    players: tuple[Player, ...]
    side: Side | None = None
    deal: int | None = None


@event("table.seat_handed_over")
class SeatHandedOver(Public):
    """A bot plays on for an absent student, and the seat's result no longer counts for them."""

    seat: int
    bot: str


@event("table.stopped")
class TableStopped(Public):
    """A fault stopped this table. It never settles, and no money moves at it."""
