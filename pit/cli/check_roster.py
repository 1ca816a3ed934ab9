"""What `pit check` prints for a roster."""

from collections.abc import Iterator
from dataclasses import asdict
from typing import Any

from pit.debrief.wording import count
from pit.files.rosters.file import RosterFile


def roster_fields(roster: RosterFile) -> dict[str, Any]:
    """Only the students, so that the same class gives the same answer however its file was saved."""
    return {"students": [asdict(person) for person in roster.students]}


def roster_lines(roster: RosterFile) -> Iterator[str]:
    yield f"A roster of {count(len(roster.students), 'student')}."
    yield from (f"{label} is read from {heading}." for label, heading in roster.columns.items())
    yield from roster.notes
    yield ""
    rows = [(each.name, each.id, each.email, each.login, each.section) for each in roster.students]
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True) if width).rstrip()
