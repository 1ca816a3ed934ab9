"""A class's hosted tables, folded from its log."""

from collections import Counter
from dataclasses import dataclass, field

from pit.classroom.events import AboutStudent, Configured, HandFinished
from pit.classroom.hand import Hand, Variant
from pit.classroom.hosted import events
from pit.core.events import Event
from pit.games.registry import restore_rules


@dataclass(eq=False)
class HostedTable:
    """One table, from its opening to its closing. A later one may have the same number."""

    number: int
    host: int
    alone: bool
    players: list[int] = field(default_factory=list)
    watchers: list[int] = field(default_factory=list)
    barred: set[int] = field(default_factory=set)
    picked_rules: str | None = None
    hand: Hand | None = None
    results: dict[int, HandFinished] = field(default_factory=dict)
    """Of its finished hands, by their numbers."""
    replay_step: int | None = None

    @property
    def members(self) -> list[int]:
        return [*self.players, *self.watchers]

    @property
    def active_hand(self) -> Hand | None:
        return self.hand if self.hand and self.hand.active else None


class HostedTables:
    """The open tables, who is at which, and what the instructor has said of them all."""

    def __init__(self) -> None:
        self.tables: dict[int, HostedTable] = {}
        self.table_of: dict[int, HostedTable] = {}
        """By student."""
        self.by_hand: dict[int, HostedTable] = {}
        """Every hand that was ever hosted, by its number."""
        self.hands_played: Counter[int] = Counter()
        """By student."""
        self.hands_set: int | None = None
        """How many hands each student was last asked to play alone."""
        self.allowed: tuple[Variant, ...] = ()
        self.paused_by_instructor = self.past_deadline = False
        self._changed: set[int] = set()

    def in_play(self) -> list[HostedTable]:
        return [table for table in self.tables.values() if table.active_hand]

    def has_played_alone(self, student: int) -> bool:
        return any(table.alone and table.host == student for table in self.by_hand.values())

    def clocks(self) -> dict[int, int]:
        """The time in each open table's latest hand, by that hand's number."""
        return {table.hand.number: table.hand.ms for table in self.tables.values() if table.hand}

    def note_change(self, table: HostedTable) -> None:
        self._changed.update(table.members)

    def take_changed_students(self) -> set[int]:
        """The students whose table has changed since this was last asked, other than by play at it."""
        changed, self._changed = self._changed, set()
        return changed

    def book(self, number: int, result: HandFinished, sign: int) -> None:
        """Count a finished hand, or with a `sign` of -1 take it out again."""
        table = self.by_hand[number]
        self.hands_played.update(dict.fromkeys(result.profits_cents, sign))
        if sign > 0:
            table.results[number] = result
        else:
            del table.results[number]
            table.replay_step = None

    def close_all(self) -> None:
        for table in list(self.tables.values()):
            self._close(table)

    def apply(self, event: Event) -> None:
        match event:
            case events.AboutTable():
                self._apply_to_table(event)
            case AboutStudent() if event.student in self.table_of:
                self.note_change(self.table_of[event.student])
            case Configured(settings):
                self.paused_by_instructor &= settings.dealing != "instructor"
                if settings.dealing == "alone":
                    self.hands_set = settings.hands_each
            case events.RulesAllowed():
                self.allowed = tuple(Variant(each.name, restore_rules(each.rules)) for each in event.variants)
            case events.DeadlineChecked():
                self.past_deadline = event.passed
            case events.AllPaused() | events.AllResumed():
                reason = event.reason if isinstance(event, events.AllPaused) else None
                self.paused_by_instructor = reason == "instructor"
                for hand in filter(None, (table.active_hand for table in self.tables.values())):
                    hand.paused = reason

    def _apply_to_table(self, event: events.AboutTable) -> None:
        if isinstance(event, events.Opened):
            self.tables[event.table] = HostedTable(event.table, event.host, event.alone)
        table = self.tables[event.table]
        match event:
            case events.Opened():
                self._enter(table, event.host, watching=False)
            case events.Entered():
                self._enter(table, event.student, watching=event.watching)
            case events.Left():
                self._leave(event.student)
                if event.barred:
                    table.barred.add(event.student)
            case events.HostChanged():
                table.host, table.replay_step = event.host, None
            case events.RulesPicked():
                table.picked_rules = event.name
            case events.ReplayShown():
                table.replay_step = event.step
            case events.Closed():
                self._close(table)
        self.note_change(table)

    def _enter(self, table: HostedTable, student: int, *, watching: bool) -> None:
        self._leave(student)
        (table.watchers if watching else table.players).append(student)
        self.table_of[student] = table

    def _leave(self, student: int) -> None:
        if table := self.table_of.pop(student, None):
            self.note_change(table)
            (table.players if student in table.players else table.watchers).remove(student)

    def _close(self, table: HostedTable) -> None:
        for student in table.members:
            self._leave(student)
        table.hand = None
        del self.tables[table.number]
