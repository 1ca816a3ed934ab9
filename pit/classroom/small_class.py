"""Small classes: one table within a class, which plays hands of its own on a clock of its own."""

from typing import Any

from pit.classroom import events, seating
from pit.classroom.room import Classroom
from pit.core.events import Event


class SmallClass(Classroom):
    """It has a hand and `members`. All else, such as students, banks and settings, is its parent's."""

    def __init__(self, parent: Classroom, table: int, members: list[int]) -> None:
        self.parent = parent
        self.table = table
        self.members = members
        self.hand = self.split = None
        self.sides_to_swap = {}
        self.unsaved = []

    def __getattr__(self, name: str) -> Any:
        return getattr(self.parent, name)

    @property
    def has_players(self) -> bool:
        return bool(self.members)

    def next_tables(self) -> seating.Tables:
        return {self.table: self.members}

    def _apply(self, table: int, event: Event) -> None:
        self._apply_to_hand(table, event)


class PracticeClass(SmallClass):
    """One student's private hand against bots, which is never stored."""

    def __init__(self, parent: Classroom, student: int, hand_number: int) -> None:
        super().__init__(parent, 1, [student])
        self.student = student
        self.practised_rules = parent.rules
        # The gentlest opponents are the cheapest too, and leave a price up long enough for a beginner.
        self.settings = events.Settings(bot_level="noise", bot_pace="slow")
        # There is no other table to keep in step with.
        rules = parent.rules.stored() | {"matched_deals": False}
        self.log_events([events.HandAnnounced(hand_number, True, parent.rules_name, rules, countdown_ms=0)])
