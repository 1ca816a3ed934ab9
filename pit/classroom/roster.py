"""Who is enrolled, and who the players say they are. None of it is public, and no view may hold it."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Literal

from pit.core.events import Secret, event

MAX_IDENTITY_LENGTH = 120
USUAL_ITEM = "Pit participation"
BETWEEN_SECTIONS = ", "

Basis = Literal["attended", "took_part", "weighted"]


@dataclass(frozen=True)
class Person:
    """A row of a roster. `id` is the institution's number for them, and `canvas_id` is Canvas's own."""

    name: str = ""
    id: str = ""
    email: str = ""
    login: str = ""
    section: str = ""
    canvas_id: str = ""

    @property
    def identifiers(self) -> list[str]:
        """What they might type to say who they are. A name counts only where there is nothing better."""
        return [each for each in (self.id, self.email, self.login) if each] or [self.name]

    def may_be_taken_for(self, other: "Person") -> bool:
        """True of any two whom one typed text could fit, and of some others."""
        return not set(map(_letters, self.identifiers)).isdisjoint(map(_letters, other.identifiers))


@dataclass(frozen=True)
class GradeRule:
    """How taking part is scored. A target of None follows the class. A new field needs a default."""

    item: str = USUAL_ITEM
    points: int = 10
    hands_weight: int = 50
    actions_weight: int = 25
    answers_weight: int = 25
    profit_weight: int = 0
    hands_target: int | None = None
    actions_target: int | None = None
    answers_target: int | None = None
    zero_for_absent: bool = False
    item_typed: bool = False
    basis: Basis = "weighted"
    """Full marks for coming, full marks for any action or answer, or the weights and targets above."""

    @property
    def own_item(self) -> str | None:
        """The gradebook column's name, if the instructor gave it one."""
        return self.item if self.item_typed or self.item != USUAL_ITEM else None

    def for_next_class(self) -> "GradeRule":
        """Under this class's column name, the next one's scores would replace these in the gradebook."""
        return replace(self, item=USUAL_ITEM, item_typed=False)


@dataclass(frozen=True, slots=True)
class GradingEvent(Secret):
    pass


@event("register.roster_set")
class RosterSet(GradingEvent):
    people: tuple[Person, ...]


@event("register.identified")
class Identified(GradingEvent):
    """What a student typed. It is kept as it is, so a roster that comes later matches it too."""

    student: int
    typed: str


@event("register.match_decided")
class MatchDecided(GradingEvent):
    """The instructor says who a player is, or (None) that they get no grade. It outranks what they typed."""

    student: int
    person: Person | None


@event("register.match_undone")
class MatchUndone(GradingEvent):
    student: int


@event("register.rule_set")
class GradeRuleSet(GradingEvent):
    rule: GradeRule


def exact_key(typed: str) -> str:
    """An ID or e-mail address without its case or spacing."""
    return "".join(unicodedata.normalize("NFKC", typed).casefold().split())


def loose_key(typed: str) -> str:
    """Without punctuation and leading zeros too, which spreadsheets drop and people leave out."""
    key = exact_key(typed)
    return key if "@" in key else "".join(filter(str.isalnum, key)).lstrip("0")


def name_key(typed: str) -> str:
    """A name's words in any order, and without their accents."""
    letters = (char for char in unicodedata.normalize("NFKD", typed) if not unicodedata.combining(char))
    return " ".join(sorted(filter(None, map(loose_key, re.split(r"[\s,]+", "".join(letters))))))


def _before_the_at(typed: str) -> str:
    return loose_key(exact_key(typed).partition("@")[0])


def _letters(typed: str) -> str:
    """What two texts have in common if any of the keys above makes them alike."""
    return "".join(sorted(filter(str.isalnum, name_key(exact_key(typed).partition("@")[0])))).replace("0", "")


class Roster:
    def __init__(self, people: Iterable[Person] = ()) -> None:
        self.people = tuple(people)

    def row_of_typed(self, typed: str) -> int | None:
        """The one row that answers to this, if there is just one."""
        rows = next(filter(None, self._rows_fitting(typed)), set())
        return next(iter(rows)) if len(rows) == 1 else None

    def row_of(self, person: Person) -> int | None:
        """Where somebody is now, who may have been picked from an earlier roster."""
        rows = (self._rows.get(person), *map(self.row_of_typed, person.identifiers))
        return next((row for row in rows if row is not None), None)

    def _rows_fitting(self, typed: str) -> Iterator[set[int] | None]:
        """The surest fit first. An address is often a login or an ID, followed by the university's domain."""
        yield self._exact.get(exact_key(typed))
        yield self._loose.get(loose_key(typed))
        if "@" in exact_key(typed):
            yield self._by_login_or_id.get(_before_the_at(typed))
        else:
            yield self._by_mailbox.get(loose_key(typed))
            yield self._by_name.get(name_key(typed))

    @cached_property
    def _rows(self) -> dict[Person, int]:
        return {person: row for row, person in enumerate(self.people)}

    @cached_property
    def _exact(self) -> dict[str, set[int]]:
        return self._index(exact_key)

    @cached_property
    def _loose(self) -> dict[str, set[int]]:
        return self._index(loose_key)

    @cached_property
    def _by_login_or_id(self) -> dict[str, set[int]]:
        return self._index(loose_key, lambda person: [person.login, person.id])

    @cached_property
    def _by_mailbox(self) -> dict[str, set[int]]:
        return self._index(_before_the_at, lambda person: [person.email, person.login])

    @cached_property
    def _by_name(self) -> dict[str, set[int]]:
        return self._index(name_key, lambda person: {person.name}.intersection(person.identifiers))

    def _index(
        self,
        key_of: Callable[[str], str],
        texts_of: Callable[[Person], Iterable[str]] = lambda person: person.identifiers,
    ) -> dict[str, set[int]]:
        index: dict[str, set[int]] = {}
        for row, person in enumerate(self.people):
            for key in filter(None, map(key_of, texts_of(person))):
                index.setdefault(key, set()).add(row)
        return index


@dataclass
class GradingState:
    """Folded from the events above. `typed` is in the order given, and `edition` counts the rosters."""

    roster: Roster = field(default_factory=Roster)
    edition: int = 0
    typed: dict[int, str] = field(default_factory=dict)
    decided: dict[int, Person | None] = field(default_factory=dict)
    decided_before: dict[int, set[int]] = field(default_factory=dict)
    """For each student in `typed`, the others whom the instructor had matched by then, and still has."""
    rule: GradeRule = field(default_factory=GradeRule)

    def apply(self, event: GradingEvent) -> None:
        match event:
            case RosterSet():
                self.roster = Roster(event.people)
                self.edition += 1
            case Identified():
                self.typed.pop(event.student, None)
                self.typed[event.student] = event.typed
                self.decided_before[event.student] = self.decided.keys() - {event.student}
            case MatchDecided():
                if event.person != self.decided.get(event.student):
                    for earlier in self.decided_before.values():
                        earlier.discard(event.student)
                self.decided[event.student] = event.person
            case MatchUndone():
                self.decided.pop(event.student, None)
            case GradeRuleSet():
                self.rule = event.rule
