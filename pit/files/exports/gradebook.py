"""Scores as Canvas, Moodle, Blackboard and Brightspace import them, and who had to be left out of each."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

from pit.classroom.roster import Person
from pit.files.exports.csv_text import csv_text

EXCUSED: Literal["EX"] = "EX"

Score = float | Literal["EX"] | None
"""None leaves a cell empty."""
Key = Callable[[Person], str]


class Unwritten(NamedTuple):
    """A player whom a gradebook leaves out. `who` is a real name or what they typed, if there is one."""

    player: str
    who: str
    score: float | None
    reason: str


class Line(NamedTuple):
    """A person's score in each column. `played_as` is for telling the instructor, if they are left out."""

    person: Person
    scores: Sequence[Score]
    played_as: str = ""


@dataclass(frozen=True)
class Scores:
    """What goes to a gradebook, from a class or a course. Every column is out of `points`."""

    columns: Sequence[str]
    points: int
    lines: Sequence[Line]
    has_roster: bool
    unmatched: Sequence[Unwritten]
    warning: str | None = None
    """What to say before a file is written, if a student who came may get the 0 of the absent."""


@dataclass(frozen=True)
class Gradebook:
    """A file to import. `match_by` is the column that the site should find students by, if it asks."""

    top: list[list[object]]
    rows: list[list[object]]
    unwritten: list[Unwritten]
    match_by: str | None = None
    quote_all: bool = False

    def as_bytes(self) -> bytes:
        return csv_text([*self.top, *self.rows], quote_all=self.quote_all).encode()


def for_canvas(scores: Scores) -> Gradebook:
    top: list[list[object]] = [
        ["Student", "ID", "SIS User ID", "SIS Login ID", "Section", *scores.columns],
        ["Points Possible", "", "", "", "", *[scores.points] * len(scores.columns)],
    ]
    rows: list[list[object]] = [
        [who.name, who.canvas_id, who.id, who.login or who.email, who.section, *_cells(own, EXCUSED)]
        for who, own, _ in scores.lines
    ]
    return Gradebook(top, rows, list(scores.unmatched))


def for_moodle(scores: Scores) -> Gradebook:
    """It needs a roster, and one column for every row, since one unknown student fails the import."""
    keys: dict[str, Key] = {"Email address": email_of, "ID number": lambda person: person.id}
    column = _commonest(keys, scores)
    if not scores.has_roster:
        lines, unwritten = _having(lambda _: "", scores, "Moodle needs a roster.")
    else:
        lines, unwritten = _having(keys[column], scores, f"The roster has no {column} for them.")
    rows: list[list[object]] = [[email_of(who), who.id, *_cells(own)] for who, own, _ in lines]
    return Gradebook([[*keys, *scores.columns]], rows, unwritten, column)


def for_blackboard(scores: Scores) -> Gradebook:
    """It knows a student by their username alone, and passes over one that is not enrolled."""
    username: Key = (lambda person: person.login) if scores.has_roster else lambda person: person.id
    lines, unwritten = _having(username, scores, "Blackboard needs their username, and the roster has none.")
    rows: list[list[object]] = [[username(who), *_cells(own)] for who, own, _ in lines]
    return Gradebook([["Username", *scores.columns]], rows, unwritten, quote_all=True)


def for_brightspace(scores: Scores) -> Gradebook:
    keys: dict[str, Key] = {"OrgDefinedId": lambda person: person.id, "Username": lambda person: person.login}
    column = _commonest(keys, scores)
    lines, unwritten = _having(keys[column], scores, f"The roster has no {column} for them.")
    top: list[object] = [
        column,
        *(f"{name} Points Grade" for name in scores.columns),
        "End-of-Line Indicator",
    ]
    rows: list[list[object]] = [[keys[column](who), *_cells(own), "#"] for who, own, _ in lines]
    return Gradebook([top], rows, unwritten)


GRADEBOOKS = {
    "canvas": for_canvas,
    "moodle": for_moodle,
    "blackboard": for_blackboard,
    "brightspace": for_brightspace,
}


def email_of(person: Person) -> str:
    return person.email or (person.login if "@" in person.login else "")


def _cells(scores: Sequence[Score], excused: str = "") -> Iterator[str]:
    """Only Canvas can be told in a file that somebody is excused."""
    return ("" if each is None else excused if isinstance(each, str) else f"{each:g}" for each in scores)


def _commonest(keys: Mapping[str, Key], scores: Scores) -> str:
    return max(keys, key=lambda name: sum(bool(keys[name](line.person)) for line in scores.lines))


def _having(key: Key, scores: Scores, why_not: str) -> tuple[list[Line], list[Unwritten]]:
    """The lines that a site can place, and everyone else."""
    unwritten = list(scores.unmatched)
    for person, own, played_as in (line for line in scores.lines if not key(line.person)):
        who = (person.name if scores.has_roster else "") or person.identifiers[0]
        only = own[0] if len(own) == 1 and not isinstance(own[0], str) else None
        unwritten.append(Unwritten(played_as, who, only, why_not))
    return [line for line in scores.lines if key(line.person)], unwritten
