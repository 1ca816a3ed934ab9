"""Small classes: one table within a class, which plays hands of its own on a clock of its own."""

from collections.abc import Iterator
from typing import Any

from pit.classroom import events, seating
from pit.classroom.hand import Hand, Variant, hand_after
from pit.classroom.hosted import dealing
from pit.classroom.hosted.state import HostedTable
from pit.classroom.names import TakenNames
from pit.classroom.room import Classroom
from pit.classroom.students import Student
from pit.core.events import Event
from pit.games.rules import Rules


class SmallClass(Classroom):
    """It has a hand and a table. All else, such as students, banks and settings, is its parent's.

    So whatever plays or shows a class's hand plays or shows this one's. An attribute that it does not set is
    read from the parent, and an inherited property therefore works from this hand and the parent's students.
    """

    def __init__(self, parent: Classroom) -> None:
        self.parent = parent
        self.split = None
        self.sides_to_swap = {}
        self.unsaved = []
        # Every view reads these, and `__getattr__` is slow.
        self.students, self.credentials, self.hosted = parent.students, parent.credentials, parent.hosted

    def __getattr__(self, name: str) -> Any:
        return getattr(self.parent, name)

    @property
    def ranks(self) -> dict[int, int]:
        return self.parent.ranks

    def names_in_use(self, *, but: Student | None = None) -> TakenNames:
        return self.parent.names_in_use(but=but)

    @property
    def active_hands(self) -> Iterator[Hand]:
        return filter(None, [self.active_hand])

    @property
    def has_players(self) -> bool:
        return any(self.next_tables().values())


class PracticeClass(SmallClass):
    """One student's private hand against bots, which is never stored."""

    def __init__(self, parent: Classroom, student: int, hand_number: int) -> None:
        super().__init__(parent)
        self.student = student
        self.hand = None
        self.practised_rules = parent.rules
        # The gentlest opponents are the cheapest too, and leave a price up long enough for a beginner.
        self.settings = events.Settings(bot_level="noise", bot_pace="slow")
        rules = dealing.at_one_table(parent.rules)
        self.log_events([events.HandAnnounced(hand_number, True, parent.rules_name, rules, countdown_ms=0)])

    @property
    def finished_hands(self) -> list[int]:
        return []

    def next_tables(self) -> seating.Tables:
        return {1: [self.student]}

    def _apply(self, table: int, event: Event, hosted: HostedTable | None) -> None:
        self.hand = hand_after(self.hand, table, event)


class HostedClass(SmallClass):
    """A hosted table as a class. It holds nothing itself, and its events go into its parent's log."""

    def __init__(self, parent: Classroom, table: HostedTable) -> None:
        super().__init__(parent)
        self.table = table

    @property
    def hand(self) -> Hand | None:  # type: ignore[override]
        return self.table.hand

    @property
    def rules(self) -> Rules:  # type: ignore[override]
        return self.next_variants[0].rules

    @property
    def next_variants(self) -> tuple[Variant, None]:
        return dealing.rules_at(self.parent, self.table), None

    @property
    def finished_hands(self) -> list[int]:
        return list(self.table.results)

    def next_tables(self) -> seating.Tables:
        largest = (self.active_hand or self).rules.table_sizes.largest
        return {self.table.number: dealing.ready_players(self.parent, self.table)[:largest]}

    def log_events(self, outcome: events.Outcome, hosted: HostedTable | None = None) -> None:
        self.parent.log_events(outcome, self.table)


def hosted_class_of(room: Classroom, student: int) -> HostedClass | None:
    table = room.hosted.table_of.get(student)
    return HostedClass(room, table) if table else None
