"""The state of a class, folded from its log."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import NamedTuple, Self

from pit.classroom import events, seating
from pit.classroom.events import NO_TABLE, AtTable, Entry, Outcome, Settings
from pit.classroom.hand import Hand, Variant, Variants
from pit.classroom.lessons.state import Lessons
from pit.classroom.names import JOIN_CODE_LENGTH, TakenNames, new_code
from pit.classroom.roster import GradingEvent, GradingState
from pit.classroom.rules_names import default_name
from pit.classroom.students import Credentials, Student
from pit.core.events import Event, Public
from pit.games.registry import restore_rules, standard_rules
from pit.games.rules import TableSizes


class _Finished(NamedTuple):
    """A finished hand, with what striking it has to put back."""

    result: events.HandFinished
    variants: Variants
    sides_before: dict[int, events.Side]


class Classroom:
    """One class meeting. It changes only through `log_events`, which fills `unsaved` for the store."""

    def __init__(self) -> None:
        self.code = ""
        self.rehearsal = False
        self.ended = False
        self.settings = Settings()
        self.rules = standard_rules()
        self.rules_name = default_name(self.rules)
        self.split: events.StoredVariant | None = None
        self.sides_to_swap: dict[int, events.Side] = {}
        self.students: dict[int, Student] = {}
        self.credentials = Credentials()
        self.grading = GradingState()
        self.ranks: dict[int, int] = {}
        self.gifts: Counter[tuple[int, int]] = Counter()
        self.hand: Hand | None = None
        self.seating_arranged = False
        self.lessons = Lessons()
        self.unsaved: list[Entry] = []
        self._seated_for: TableSizes | None = None
        self._finished: dict[int, _Finished] = {}

    @classmethod
    def open(cls, rng: Random, *, rehearsal: bool = False) -> Self:
        room = cls()
        room.log_events([events.ClassOpened(new_code(JOIN_CODE_LENGTH, rng), rehearsal)])
        return room

    @classmethod
    def restore(cls, entries: Iterable[Entry]) -> Self:
        """Rebuild a class. The tables of every hand but the last may be left out of `entries`."""
        room = cls()
        for entry in entries:
            if room.hand:
                room.hand.ms = entry.ms
            room._apply(entry.table, entry.event)
        if hand := room.hand:
            for number in hand.tables:
                hand.note_deadline(number)
        return room

    @property
    def active_hand(self) -> Hand | None:
        return self.hand if self.hand and self.hand.active else None

    @property
    def is_running(self) -> bool:
        """Whether a hand's clock is running."""
        return self.hand is not None and self.hand.running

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
    def next_variants(self) -> Variants:
        return Variant(self.rules_name, self.rules), Variant.restore(self.split)

    @property
    def is_one_pit(self) -> bool:
        return seating.is_one_pit(self.rules.table_sizes)

    @property
    def has_players(self) -> bool:
        return any(student.gets_a_seat for student in self.students.values())

    def log_events(self, outcome: Outcome) -> None:
        # Decided in full before any of it is applied, so a refusal changes nothing.
        for part in list(outcome):
            number, facts = part if isinstance(part, AtTable) else (NO_TABLE, [part])
            for fact in facts:
                self._apply(number, fact)
                hand = self.hand
                self.unsaved.append(Entry(hand.number if hand else 0, number, hand.ms if hand else 0, fact))
            if number and self.hand:
                self.hand.note_deadline(number)

    def take_unsaved(self) -> list[Entry]:
        entries, self.unsaved = self.unsaved, []
        return entries

    def student_with(self, key: str) -> Student | None:
        student = self.credentials.students.get(key)
        return None if student is None else self.students[student]

    def names_in_use(self, *, but: Student | None = None) -> TakenNames:
        others = (student for student in self.students.values() if student is not but)
        return TakenNames(name for student in others for name in (student.name, student.alias))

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

    def _apply(self, table: int, event: Event) -> None:
        self._apply_to_hand(table, event)
        if table:
            return
        self.lessons.apply(event)
        if isinstance(event, GradingEvent):
            self.grading.apply(event)
        elif not isinstance(event, Public):
            self.credentials.apply(event)
        elif isinstance(event, events.AboutStudent):
            self._apply_to_student(event)
        else:
            self._apply_to_class(event)
            if self.hand:
                self._apply_result(self.hand, event)

    def _apply_to_hand(self, table: int, event: Event) -> None:
        if isinstance(event, events.HandAnnounced):
            self.hand = Hand.announced(event)
        elif self.hand:
            self.hand.apply(table, event)

    def _apply_to_class(self, event: Event) -> None:
        match event:
            case events.ClassOpened():
                self.code, self.rehearsal = event.code, event.rehearsal
            case events.Configured():
                self.settings = event.settings
            case events.RulesChosen():
                rules = restore_rules(event.rules)
                self.seating_arranged &= rules.table_sizes == self.rules.table_sizes
                if (rules, event.split) != (self.rules, self.split):
                    self.sides_to_swap = {}
                self.rules, self.rules_name, self.split = rules, event.name, event.split
            case events.Seated():
                self._seated_for, self.seating_arranged = event.sizes, event.arranged
                table_of = {each: number for number, students in event.tables.items() for each in students}
                for student in self.students.values():
                    student.table = table_of.get(student.id)
            case events.HandDealt():
                for student in self.students.values():
                    student.ready, student.seen_since_deal = False, student.connected
            case events.ClassEnded():
                self.ended = True

    def _apply_result(self, hand: Hand, event: Event) -> None:
        match event:
            case events.HandFinished():
                self._finished[hand.number] = _Finished(event, hand.variants, self.sides_to_swap)
                if not hand.practice and hand.variants == self.next_variants:
                    self.sides_to_swap = hand.sides_to_swap
                self._book(event, 1)
            case events.HandStruck():
                struck = self._finished.pop(event.number)
                if struck.variants == self.next_variants:
                    self.sides_to_swap = struck.sides_before
                self._book(struck.result, -1)

    def _book(self, result: events.HandFinished, sign: int) -> None:
        """Pay a hand's result into the banks, or with a `sign` of -1 take it out again."""
        self.gifts += Counter({pair: sign * times for pair, times in Counter(result.gifts).items()})
        for student_id, profit in result.profits_cents.items():
            self.students[student_id].bank_cents += sign * profit
            self.students[student_id].scored_hands += sign
        self._rank()

    def _apply_to_student(self, event: events.AboutStudent) -> None:
        if isinstance(event, events.Joined):
            self.students[event.student] = Student(event.student, event.alias, event.name, event.bot)
        student = self.students[event.student]
        match event:
            case events.Renamed():
                student.rename(event.name, imposed=event.imposed)
            case events.StatusChanged():
                student.status, student.table, student.ready = event.status, None, False
                if event.status == "in":
                    student.hidden_name = ""
                self._rank()
            case events.ReadyMarked():
                student.ready = event.ready
            case events.ConnectionChanged():
                student.connected = event.connected
                student.seen_since_deal |= event.connected
            case events.TableChosen():
                student.table, self.seating_arranged = event.table, True

    def _rank(self) -> None:
        """Rank by bank, best first, everyone who has played for money. Equal banks share a rank."""
        ranked = [
            each for each in self.students.values() if each.scored_hands and each.status in ("in", "left")
        ]
        ranked.sort(key=lambda student: -student.bank_cents)
        first_with: dict[int, int] = {}
        self.ranks = {
            student.id: first_with.setdefault(student.bank_cents, place)
            for place, student in enumerate(ranked, start=1)
        }
