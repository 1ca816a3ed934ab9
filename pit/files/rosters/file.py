"""Reading a roster: who is in it, and what Pit made of each column."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from pit.analysis.wording import count
from pit.classroom.names import tidy
from pit.classroom.roster import Person
from pit.core.text import shown
from pit.files.reading.sheets import (
    MAX_BYTES,
    MAX_COLUMNS,
    MAX_ROWS,
    SPARE_ROWS,
    Row,
    Sheet,
    read_sheets,
    too_many_rows,
)
from pit.files.reading.text import FileError, read_start
from pit.files.rosters.cells import clean
from pit.files.rosters.columns import Layout, cell_at, find_layout, layout_under
from pit.files.rosters.headings import IDENTIFYING, LABELS, NAMING, Role
from pit.files.rosters.people import left_out, read_people

MOST_NOTES = 20
SAMPLES = 3
SAMPLE_LENGTH = 60

_SUFFIXES = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers", ".htm", ".html")
_SNIFFED_BYTES = 2**16
_TABLE_LINE = re.compile(rb"[,;|\t@]|\d{3}")
_SETTING_LINE = re.compile(rb"(?<![^\r\n])\W{0,9}(?!sep=)[\w -]{1,40}=", re.IGNORECASE)
_SAVE_AS_UTF_8 = 'If any name looks wrong, save it again as "CSV UTF-8", or as an .xlsx workbook.'
_ADD_A_HEADER = "Give it a first row with headings such as Name, Student ID and Email"


class Choices(NamedTuple):
    """What the instructor says about a file. Pit works out whatever is None.

    `sheet` and the keys of `roles` count from 0. `header_line` is 0 for a file with no headings.
    """

    sheet: int | None = None
    header_line: int | None = None
    roles: Mapping[int, Role] | None = None


UNCHOSEN = Choices()


class Column(NamedTuple):
    """`role` is None if the column is not read. It was `guessed` if it comes from the values alone."""

    heading: str
    samples: list[str]
    role: Role | None
    guessed: bool


@dataclass(frozen=True)
class RosterFile:
    """What Pit made of a file. With a `problem` it has no students, and other choices may mend that.

    `top_lines` has the start of each line that could be the header, and `notes` whatever needs a look.
    """

    students: tuple[Person, ...]
    columns: list[Column]
    notes: list[str]
    problem: FileError | None
    sheets: list[str]
    sheet: int
    top_lines: dict[int, str]
    header_line: int


def is_roster(path: Path) -> bool:
    """Whether a file is meant as a roster, rather than as rules or a lesson plan: TOML, or a zip of it."""
    if (suffix := path.suffix.lower()) in (".toml", ".zip", *_SUFFIXES):
        return suffix in _SUFFIXES
    start = read_start(path, _SNIFFED_BYTES).replace(b"\0", b"")
    return b"xl/" in start or (bool(_TABLE_LINE.search(start)) and not _SETTING_LINE.search(start))


def load_roster(path: Path) -> RosterFile:
    return preview_roster(read_start(path, MAX_BYTES), str(path))


def preview_roster(data: bytes, file: str, choices: Choices = UNCHOSEN) -> RosterFile:
    """Raises `FileError` only for a file that no choice of columns could mend."""
    sheets = [sheet for sheet in map(_cleaned, read_sheets(data, file)) if sheet.rows]
    if not sheets:
        raise FileError(file, f"It is empty. {_ADD_A_HEADER}, and a row for each student.")
    number, layout = _choose_layout(sheets, choices)
    sheet, problem = sheets[number], None
    try:
        people, row_notes = _people(layout, file)
    except FileError as error:
        people, row_notes, problem = {}, [], error
    if len(people) > MAX_ROWS:
        raise too_many_rows(file)

    students = tuple(people.values())
    columns = _columns(layout, [row for row in layout.body if row.line in people] or layout.body)
    notes = [*_file_notes(sheet, layout, among=len(sheets)), *_column_notes(columns)]
    notes += [*_student_notes(students), *_rows_above(sheet, layout), *row_notes]
    if len(notes) > MOST_NOTES:
        notes[MOST_NOTES:] = [f"And {len(notes) - MOST_NOTES:,} more like these."]
    return RosterFile(
        students=students,
        columns=columns,
        notes=notes,
        problem=problem,
        sheets=[each.title for each in sheets],
        sheet=number,
        top_lines={row.line: _short(", ".join(filter(None, row.cells))) for row in sheet.rows[:SPARE_ROWS]},
        header_line=layout.header.line if layout.header else 0,
    )


def _cleaned(sheet: Sheet) -> Sheet:
    rows = (Row(row.line, [clean(cell) if cell else "" for cell in row.cells]) for row in sheet.rows)
    return sheet._replace(title=tidy(sheet.title), rows=[row for row in rows if any(row.cells)])


def _choose_layout(sheets: Sequence[Sheet], choices: Choices) -> tuple[int, Layout]:
    """Of several sheets, the one most like a roster."""
    numbers = [number for number in range(len(sheets)) if number == choices.sheet] or range(len(sheets))
    number, layout = max(
        ((number, find_layout(sheets[number].rows)) for number in numbers),
        key=lambda each: (bool(each[1].body and each[1].roles), len(each[1].roles)),
    )
    if choices.header_line not in (None, layout.header.line if layout.header else 0):
        rows = sheets[number].rows
        layout = layout_under(next((row for row in rows if row.line == choices.header_line), None), rows)
    return number, layout if choices.roles is None else layout.with_roles(choices.roles)


def _people(layout: Layout, file: str) -> tuple[dict[int, Person], list[str]]:
    if not layout.has(*NAMING, "id", "email", "login"):
        cause = "No column is read as a name, a student ID, an e-mail address or a login."
        if not layout.header and not layout.roles:
            cause = "Pit found no headings, student IDs or e-mail addresses in it."
        raise FileError(file, f"{cause} {_ADD_A_HEADER}, or say on the Roster tab what each column holds.")
    for role in IDENTIFYING:
        if [*layout.roles.values()].count(role) > 1:
            raise FileError(file, f"Two columns are read as {LABELS[role]}. Choose one of them.")
    people, notes = read_people(layout, file)
    if not people:
        raise FileError(file, "It has headings but no students. Check that it is the right file.")
    return people, notes


def _columns(layout: Layout, rows: Sequence[Row]) -> list[Column]:
    def samples(place: int) -> list[str]:
        different = dict.fromkeys(cell for row in rows if (cell := cell_at(row, place)))
        return [_short(cell) for cell in list(different)[:SAMPLES]]

    return [
        Column(_short(layout.heading(at)), samples(at), layout.roles.get(at), at in layout.guessed)
        for at in range(layout.width)
    ]


def _short(text: str) -> str:
    return text if len(text) <= SAMPLE_LENGTH else f"{text[: SAMPLE_LENGTH - 1]}…"


def _file_notes(sheet: Sheet, layout: Layout, *, among: int) -> Iterator[str]:
    if sheet.encoding == "cp1252":
        yield f"This file is not UTF-8, so it was read as Western European (Windows-1252). {_SAVE_AS_UTF_8}"
    elif sheet.encoding.startswith(("utf-16", "utf-32")):
        yield f"This file is not UTF-8, but {sheet.encoding[:6].upper()}. {_SAVE_AS_UTF_8}"
    if among > 1:
        yield f"Only the sheet {shown(sheet.title)} was read."
    if layout.width == MAX_COLUMNS:
        yield f"Any column after the first {MAX_COLUMNS} was not read."
    if not layout.header and layout.guessed:
        yield "Pit found no headings, so it went by what the columns hold."


def _column_notes(columns: Sequence[Column]) -> Iterator[str]:
    unread = []
    for number, column in enumerate(columns, start=1):
        title = shown(column.heading) if column.heading else f"column {number}"
        if column.role and column.guessed:
            yield f"{LABELS[column.role]} is a guess, from what {title} holds. Check it."
        elif column.role == "id" and column.samples == ["1", "2", "3"]:
            yield f"Student ID is read from {title}, which counts 1, 2, 3. Check that these are IDs."
        elif not column.role and column.samples:
            unread.append(title)
    if unread:
        listed, more = unread[:MOST_NOTES], len(unread) - MOST_NOTES
        yield f"Not read: {', '.join(listed)}{f' and {more} more' if more > 0 else ''}."


def _student_notes(students: Sequence[Person]) -> Iterator[str]:
    by_name = sum(not (each.id or each.email or each.login) for each in students)
    if students and by_name == len(students):
        yield "It has no student IDs or e-mail addresses, so students can be matched only by name."
    elif by_name:
        yield f"{count(by_name, 'student')} can be matched only by name, for want of an ID or e-mail address."
    elif students and not any(each.id for each in students):
        yield "It has no student IDs, so students must type their e-mail address or login."


def _rows_above(sheet: Sheet, layout: Layout) -> Iterator[str]:
    """Above a header there are only titles. With no header, one of them may have been a student."""
    if not layout.header:
        yield from map(left_out, sheet.rows[: -len(layout.body)])
