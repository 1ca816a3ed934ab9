"""The state of a class, folded from its log."""

from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import chain
from random import Random
from typing import NamedTuple, Self

from pit.classroom import events, seating
from pit.classroom.events import NO_TABLE, AtHostedTable, AtTable, Entry, Outcome, Settings
from pit.classroom.hand import Hand, Variant, Variants, hand_after
from pit.classroom.hosted.events import AllPaused
from pit.classroom.hosted.state import HostedTable, HostedTables
from pit.classroom.lessons.state import Lessons
from pit.classroom.names import JOIN_CODE_LENGTH, TakenNames, new_code
from pit.classroom.ranking import ranks_of
from pit.classroom.roster import GradingEvent, GradingState
from pit.classroom.students import Credentials, Student
from pit.core.events import Event, Public
from pit.games.registry import default_name, restore_rules, standard_rules
from pit.games.rules import TableSizes


class Finished(NamedTuple):
    """A finished hand, with what it changed. Only `result` is kept of one that students dealt."""

    result: events.HandFinished
    variants: Variants | None
    sides_before: dict[int, events.Side]
    ranks_before: dict[int, int]
    best_caller: int | None = None


class Classroom:
    """One class meeting. It changes only through `log_events`, which fills `unsaved` for the store."""

    def __init__(self) -> None:
        self.code = ""
        self.rehearsal = False
        self.ended = False
        self.settings = Settings()
        self._settings_at_opening = self.settings
        self.rules = standard_rules()
        self.rules_name = default_name(self.rules)
        self.split: events.StoredVariant | None = None
        self.own_rules = events.RulesChosen(self.rules_name, self.rules.stored())
        """The latest that were chosen outside a lesson."""
        self.sides_to_swap: dict[int, events.Side] = {}
        self.students: dict[int, Student] = {}
        self.credentials = Credentials()
        self.grading = GradingState()
        self.gifts: Counter[tuple[int, int]] = Counter()
        self.hand: Hand | None = None
        """The latest that the instructor dealt."""
        self.hosted = HostedTables()
        self.hands_announced = self.renames = 0
        self.hands_for_leaders: set[int] = set()
        """The finals that the rest of the class could only watch."""
        self.seating_arranged = False
        self.lessons = Lessons()
        self.unsaved: list[Entry] = []
        self._ranks: dict[int, int] | None = None
        self._names: TakenNames | None = None
        self._seated_for: TableSizes | None = None
        self._finished: dict[int, Finished] = {}

    @classmethod
    def open(cls, rng: Random, *, rehearsal: bool = False) -> Self:
        room = cls()
        code = new_code(JOIN_CODE_LENGTH, rng)
        defaults = room.settings
        room.log_events([events.ClassOpened(code, rehearsal, defaults.bot_level, defaults.solo_practice)])
        return room

    def restore(self, entries: Iterable[Entry]) -> None:
        """Take in the next stored events away from the tables. `Hand.restore_tables` can add those."""
        for number, table, ms, event in entries:
            hosted = self.hosted.by_hand.get(number)
            if isinstance(event, events.HandAnnounced) and event.hosted_at:
                hosted = self.hosted.tables[event.hosted_at]
            if hand := (hosted or self).hand:
                hand.ms = ms
            self._apply(table, event, hosted)

    @property
    def active_hand(self) -> Hand | None:
        return self.hand if self.hand and self.hand.active else None

    @property
    def active_hands(self) -> Iterator[Hand]:
        """The instructor's hand, or else those of the hosted tables."""
        return filter(None, chain([self.active_hand], (t.active_hand for t in self.hosted.tables.values())))

    @property
    def is_running(self) -> bool:
        """Whether any hand's clock is running."""
        return any(hand.running for hand in self.active_hands)

    @property
    def clock_ms(self) -> int:
        return self.hand.ms if self.hand else 0

    @property
    def is_used(self) -> bool:
        return bool(self.students or self.settings.title or self.grading.roster.people)

    @property
    def finished_hands(self) -> list[int]:
        """The hands that were played to their end and have not been struck, in order."""
        return list(self._finished)

    @property
    def results(self) -> Iterable[Finished]:
        return self._finished.values()

    @property
    def next_variants(self) -> Variants:
        return Variant(self.rules_name, self.rules), Variant.restore(self.split)

    @property
    def awaits_students_alone(self) -> bool:
        """Whether somebody may come at any hour to play."""
        return self.settings.dealing == "alone" and not (self.ended or self.hosted.past_deadline)

    @property
    def is_one_pit(self) -> bool:
        return seating.is_one_pit(self.rules.table_sizes)

    @property
    def has_players(self) -> bool:
        return any(student.gets_a_seat for student in self.students.values())

    @property
    def ranks(self) -> dict[int, int]:
        """By student, best first."""
        if self._ranks is None:
            self._ranks = ranks_of(self.students.values(), by_average=self.ranks_by_average)
        return self._ranks

    @property
    def previous_ranks(self) -> dict[int, int]:
        """The ranks before the latest hand for money. Empty if students dealt it."""
        paid = (each for each in reversed(self._finished.values()) if each.result.profits_cents)
        return next((each.ranks_before for each in paid), {})

    @property
    def ranks_by_average(self) -> bool:
        """Whether students have chosen how many hands to play, so that banks would rank them unfairly."""
        return any(self.hosted.hands_played.values())

    def settings_for_next_class(self) -> Settings:
        """Without what belongs to one meeting. What was left at an earlier release's default gets today's."""
        of_one_meeting = ["title", "locked", "speed", "dealing", "hands_each", "closes_at"]
        for name in ("bot_level", "solo_practice"):
            if getattr(self.settings, name) == getattr(self._settings_at_opening, name):
                of_one_meeting.append(name)
        return replace(self.settings, **{name: getattr(Settings(), name) for name in of_one_meeting})

    def log_events(self, outcome: Outcome, hosted: HostedTable | None = None) -> None:
        """With `hosted`, the outcome is of that table's hand."""
        # Decided in full before any of it is applied, so a refusal changes nothing.
        for part in list(outcome):
            if isinstance(part, AtHostedTable):
                self.log_events(part.events, self.hosted.tables[part.table])
                continue
            number, facts = part if isinstance(part, AtTable) else (NO_TABLE, [part])
            for fact in facts:
                self._apply(number, fact, hosted)
                hand = (hosted or self).hand
                self.unsaved.append(Entry(hand.number if hand else 0, number, hand.ms if hand else 0, fact))
            if number and (hand := (hosted or self).hand):
                hand.note_deadline(number)

    def pause(self, reason: events.PauseReason) -> None:
        """Stop every clock that is running."""
        if self.is_running:
            self.log_events([events.Paused(reason) if self.active_hand else AllPaused(reason)])

    def finished_hands_of(self, student: int) -> list[int]:
        """The finished hands that the instructor dealt, and the hosted ones that this student played."""
        return [
            number
            for number, finished in self._finished.items()
            if number not in self.hosted.by_hand or student in finished.result.profits_cents
        ]

    def take_unsaved(self) -> list[Entry]:
        entries, self.unsaved = self.unsaved, []
        return entries

    def student_with(self, key: str) -> Student | None:
        student = self.credentials.students.get(key)
        return None if student is None else self.students[student]

    def names_in_use(self, *, but: Student | None = None) -> TakenNames:
        """The students' names and aliases, as a copy that the caller may add to."""
        if but:
            return _names_of(student for student in self.students.values() if student is not but)
        self._names = self._names or _names_of(self.students.values())
        return self._names.copy()

    def current_tables(self) -> seating.Tables:
        """The students who have a table already, and will get a seat at the next deal."""
        tables: seating.Tables = {}
        for student in self.students.values():
            if student.gets_a_seat and student.table:
                tables.setdefault(student.table, []).append(student.id)
        return dict(sorted(tables.items()))

    def next_tables(self) -> seating.Tables:
        """The seating that a deal would use now.

        Tables stay together. They are rebalanced only when the rules want other sizes, or when that saves a
        bot and nobody has arranged them.
        """
        sizes, tables = self.rules.table_sizes, self.current_tables()
        newcomers = [each.id for each in self.students.values() if each.gets_a_seat and not each.table]
        kept = seating.keep_together(tables, newcomers, sizes)
        if self.seating_arranged:
            return kept
        best = seating.rebalance(tables, newcomers, sizes)
        if self._seated_for != sizes:
            return dict(enumerate(best.values(), start=1))
        return min(kept, best, key=lambda plan: seating.bots_needed(map(len, plan.values()), sizes))

    def _apply(self, table: int, event: Event, hosted: HostedTable | None) -> None:
        owner = hosted or self
        owner.hand = hand_after(owner.hand, table, event)
        if table:
            return
        if isinstance(event, events.HandAnnounced):
            self.hands_announced = event.number
        if hosted:
            self._apply_to_hosted_hand(hosted, event)
            return
        self.lessons.apply(event)
        self.hosted.apply(event)
        if isinstance(event, GradingEvent):
            self.grading.apply(event)
        elif not isinstance(event, Public):
            self.credentials.apply(event)
        elif isinstance(event, events.AboutStudent):
            self._apply_to_student(event)
        else:
            self._apply_to_class(event)

    def _apply_to_hosted_hand(self, table: HostedTable, event: Event) -> None:
        self.hosted.note_change(table)
        match event:
            case events.HandAnnounced():
                self.hosted.by_hand[event.number], table.replay_step = table, None
            case events.HandDealt():
                for student in table.players:
                    self.students[student].ready = False
            case events.HandFinished() if table.hand:
                self._finished[table.hand.number] = Finished(event, None, {}, {})
                self._book(table.hand.number, event, 1)

    def _apply_to_class(self, event: Event) -> None:
        match event:
            case events.ClassOpened():
                self.code, self.rehearsal = event.code, event.rehearsal
                self.settings = Settings(bot_level=event.bot_level, solo_practice=event.solo_practice)
                self._settings_at_opening = self.settings
            case events.Configured():
                if event.settings.dealing != self.settings.dealing:
                    # Everyone who ever came to an open table would otherwise get a seat at the next deal.
                    for student in self.students.values():
                        student.seen_since_deal, student.sitting_out = student.connected, False
                self.settings = event.settings
            case events.RulesChosen():
                rules = restore_rules(event.rules)
                self.seating_arranged &= rules.table_sizes == self.rules.table_sizes
                if (rules, event.split) != (self.rules, self.split):
                    self.sides_to_swap = {}
                self.rules, self.rules_name, self.split = rules, event.name, event.split
                if not self.lessons.running:
                    self.own_rules = event
            case events.Seated():
                self._seated_for, self.seating_arranged = event.sizes, event.arranged
                table_of = {each: number for number, students in event.tables.items() for each in students}
                for student in self.students.values():
                    student.table = table_of.get(student.id)
            case events.HandDealt():
                for student in self.students.values():
                    student.ready = student.sitting_out = False
                    student.seen_since_deal = student.connected
            case events.ClassEnded():
                self.ended = True
            case events.HandAnnounced():
                self.hosted.close_all()
                if event.final == "leaders":
                    self.hands_for_leaders.add(event.number)
            case events.HandFinished() if hand := self.hand:
                best = hand.calls.counted.best if hand.calls.counted else None
                self._finished[hand.number] = Finished(
                    event, hand.variants, self.sides_to_swap, self.ranks, best
                )
                if not hand.practice and hand.variants == self.next_variants:
                    self.sides_to_swap = hand.sides_to_swap
                self._book(hand.number, event, 1)
            case events.HandStruck():
                struck = self._finished.pop(event.number)
                if struck.variants == self.next_variants:
                    self.sides_to_swap = struck.sides_before
                if hosted := self.hosted.by_hand.get(event.number):
                    hosted.hand = hand_after(hosted.hand, NO_TABLE, event)
                self._book(event.number, struck.result, -1)

    def _book(self, number: int, result: events.HandFinished, sign: int) -> None:
        """Pay a hand's result into the banks, or with a `sign` of -1 take it out again."""
        if number in self.hosted.by_hand:
            self.hosted.book(number, result, sign)
        self.gifts += Counter({pair: sign * times for pair, times in Counter(result.gifts).items()})
        for student_id, profit in result.profits_cents.items():
            self.students[student_id].bank_cents += sign * profit
            self.students[student_id].scored_hands += sign
        self._ranks = None

    def _apply_to_student(self, event: events.AboutStudent) -> None:
        if isinstance(event, events.Joined):
            self.students[event.student] = Student(event.student, event.alias, event.name, event.bot)
            if self._names:
                self._names.add(event.alias, event.name)
        student = self.students[event.student]
        match event:
            case events.Renamed():
                student.rename(event.name, imposed=event.imposed)
                self.renames, self._names = self.renames + 1, None
            case events.StatusChanged():
                student.status, student.table = event.status, None
                student.ready = student.sitting_out = False
                if event.status == "in":
                    student.hidden_name = ""
                self._ranks = None
            case events.ReadyMarked():
                student.ready = event.ready
                student.sitting_out &= not event.ready
            case events.SatOut():
                student.sitting_out = event.out
                student.ready &= not event.out
            case events.ConnectionChanged():
                student.connected = event.connected
                student.seen_since_deal |= event.connected
            case events.TableChosen():
                student.table, self.seating_arranged = event.table, True


def _names_of(students: Iterable[Student]) -> TakenNames:
    return TakenNames(name for student in students for name in (student.name, student.alias))
