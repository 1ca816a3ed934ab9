"""What is stored of a course, beside the logs of its classes. Times are seconds since the epoch."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Literal

from pit.classroom.names import JOIN_CODE_LENGTH, new_code
from pit.classroom.roster import GradeRule, Person

# Longer than a class's, so that it is never one.
COURSE_CODE_LENGTH = JOIN_CODE_LENGTH + 1
PSEUDONYM_LENGTH = 10
LEFT_OUT = ""

CountsFor = Literal["automatic", "everyone", "section", "make_up", "nobody"]


@dataclass(frozen=True)
class CourseSettings:
    title: str
    rule: GradeRule = GradeRule(basis="took_part")  # noqa: RUF009 - it is frozen
    drop_lowest: int = 0


@dataclass(frozen=True)
class Member:
    """A person in a course. Their pseudonym is their `id`, and stays when the roster is uploaded again."""

    id: str
    details: Person
    dropped: bool = False
    added_at: float = 0
    """When a late add first appeared on the roster. The classes before then are not held against them."""


@dataclass(frozen=True)
class Profile:
    """What a course knows of one student's browsers. Those, or its private `code`, show its results.

    `name` is empty unless one was typed, or `imposed` by the instructor. `typed` is its latest ID.
    """

    id: int
    pseudonym: str
    code: str
    alias: str
    name: str
    imposed: bool
    typed: str


@dataclass(frozen=True, slots=True)
class Visit:
    """A profile's time in one class. `decided` is who the instructor says it was, or `LEFT_OUT`."""

    class_code: str
    student: int
    profile: int
    typed: str
    decided: str | None


@dataclass(frozen=True)
class CourseClass:
    code: str
    title: str
    opened_at: float
    ended: bool
    counts_for: CountsFor
    section: str


@dataclass(frozen=True)
class Course:
    """`classes` and `visits` go from the oldest class on, and leave out rehearsals and empty classes."""

    code: str
    settings: CourseSettings
    roster: Sequence[Member]
    uploaded: bool
    """Whether its roster came from a file, and not only from the classes that were put into it."""
    classes: Sequence[CourseClass]
    profiles: Mapping[int, Profile]
    visits: Sequence[Visit]
    marks: Mapping[tuple[str, str], float | None]
    """By person and class: a score typed by hand, or None to excuse them."""


def new_pseudonym(rng: Random) -> str:
    """It is random, since a number would give away a place in the roster, and too long to come up twice."""
    return f"P{new_code(PSEUDONYM_LENGTH, rng)}"
