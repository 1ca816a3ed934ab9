"""What `pit check` prints for a roster."""

from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from pit.debrief.wording import count
from pit.files.rosters.file import RosterFile
from pit.files.rosters.headings import LABELS


def roster_fields(roster: RosterFile) -> dict[str, Any]:
    """Only the students, so that the same class gives the same answer however its file was saved."""
    return {"students": [asdict(person) for person in roster.students]}


def roster_lines(roster: RosterFile) -> Iterator[str]:
    yield f"A roster of {count(len(roster.students), 'student')}."
    yield from column_lines(roster)
    yield from roster.notes
    yield ""
    yield from _aligned([(one.name, one.id, one.email, one.login, one.section) for one in roster.students])


def column_lines(roster: RosterFile) -> Iterator[str]:
    """Every column: what it is read as, and its first values."""
    rows = []
    for number, (heading, samples, role, guessed) in enumerate(roster.columns, start=1):
        title = heading or f"column {number}"
        use = f"{LABELS[role]} is read from {title}" if role else f"Nothing is read from {title}"
        rows.append((f"{use}, as a guess." if guessed else f"{use}.", " | ".join(samples)))
    return _aligned(rows)


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True) if width).rstrip()
