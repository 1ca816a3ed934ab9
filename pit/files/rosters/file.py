"""Reading a roster: who is in it, and what Pit made of the file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from pit.classroom.names import tidy
from pit.classroom.roster import Person, exact_key
from pit.files.reading.sheets import MAX_BYTES, MAX_ROWS, Row, Sheet, read_sheets, too_many_rows
from pit.files.reading.text import FileError, read_start
from pit.files.rosters.columns import (
    IDENTIFYING,
    IN_THOUSANDS,
    ROUNDED,
    Layout,
    cell_at,
    find_layout,
    is_email,
    is_identifier,
    is_name,
)
from pit.games.typed import shown

_SUFFIXES = (".csv", ".tsv", ".tab", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers")
MAX_CELL_LENGTH = 500
MOST_NOTES = 20
MOST_WORDS_IN_A_NAME = 5

_LABELS = {
    "name": "Name",
    "first": "First name",
    "last": "Last name",
    "id": "Student ID",
    "email": "E-mail",
    "login": "Login",
    "section": "Section",
    "canvas_id": "Canvas's own ID",
}
# The ways in which people and programs stop a spreadsheet from taking an ID for a number.
_KEPT_AS_TEXT = re.compile(r"""="(.*)"|'(\d.*)|(\d+)\.00?""")
_SNIFFED_BYTES = 2**16
_TABLE_LINE = re.compile(rb"[,;|\t@]|\d{3}")
_SETTING_LINE = re.compile(rb"(?<![^\r\n])\W{0,9}(?!sep=)[\w -]{1,40}=", re.IGNORECASE)
_NOTHING = {"-", "–", "—", "n/a", "#n/a"}
_TOTAL = re.compile(r"(grand )?totals?\b|#", re.IGNORECASE)
_CANVAS_TEST_STUDENT = {"student, test", "test student"}
_ADD_A_HEADER = "Give it a first row with headings such as Name, Student ID and Email, and a row for each."


@dataclass(frozen=True)
class RosterFile:
    """`columns` says where each thing was found, and `notes` what was left out or needs a look."""

    students: tuple[Person, ...]
    columns: dict[str, str]
    notes: list[str]


def is_roster(path: Path) -> bool:
    """Whether a file is meant as a roster, rather than as rules or a lesson plan, which are TOML."""
    if (suffix := path.suffix.lower()) in (".toml", *_SUFFIXES):
        return suffix != ".toml"
    start = read_start(path, _SNIFFED_BYTES).replace(b"\0", b"")
    return b"xl/" in start or (bool(_TABLE_LINE.search(start)) and not _SETTING_LINE.search(start))


def load_roster(path: Path) -> RosterFile:
    return read_roster(read_start(path, MAX_BYTES), str(path))


def read_roster(data: bytes, file: str) -> RosterFile:
    """Raises `FileError`."""
    sheets = [sheet for sheet in map(_cleaned, read_sheets(data, file)) if sheet.rows]
    found = [(sheet, layout) for sheet in sheets if (layout := find_layout(sheet.rows))]
    if not found:
        cause = "Pit found no headings, student IDs or e-mail addresses in it." if sheets else "It is empty."
        raise FileError(file, f"{cause} {_ADD_A_HEADER}")
    sheet, layout = max(found, key=lambda each: (bool(each[1].body), len(each[1].columns)))
    notes = list(_layout_notes(sheet, layout, among=len(sheets)))
    students = _without_repeats(dict(_people(layout, file, notes)), notes)
    if not students:
        raise FileError(file, "It has headings but no students. Check that it is the right file.")
    if len(students) > MAX_ROWS:
        raise too_many_rows(file)
    if len(notes) > MOST_NOTES:
        notes[MOST_NOTES:] = [f"And {len(notes) - MOST_NOTES:,} more like these."]
    columns = {label: layout.heading(role) for role, label in _LABELS.items() if role in layout.columns}
    return RosterFile(students, columns, notes)


def _cleaned(sheet: Sheet) -> Sheet:
    rows = (Row(row.line, [_clean(cell) if cell else "" for cell in row.cells]) for row in sheet.rows)
    return Sheet(tidy(sheet.title), [row for row in rows if any(row.cells)])


def _clean(cell: str) -> str:
    # Whatever is longer is refused if its column is used, so there is no need to tidy all of it.
    text = tidy(cell.strip()[: 2 * MAX_CELL_LENGTH])
    if kept := _KEPT_AS_TEXT.fullmatch(text):
        text = kept[kept.lastindex or 0]
    return "" if text.casefold() in _NOTHING else text


def _layout_notes(sheet: Sheet, layout: Layout, *, among: int) -> Iterator[str]:
    if among > 1:
        yield f"Only the sheet {shown(sheet.title)} was read."
    if not layout.header:
        yield "Pit found no headings, so it went by what the columns hold."
        for row in sheet.rows[: -len(layout.body)]:
            yield _left_out(row)
    if not layout.columns.keys() & {"id", "email", "login"}:
        yield "It has no student IDs or e-mail addresses, so students can be matched only by name."


def _left_out(row: Row) -> str:
    return f"Line {row.line} was left out, as it is not a student: {shown(next(filter(None, row.cells)))}."


def _people(layout: Layout, file: str, notes: list[str]) -> Iterator[tuple[int, Person]]:
    for row in layout.body:
        fields = {role: cell_at(row, place) for role, place in layout.columns.items()}
        if not any(fields.values()) or (layout.header and row.cells == layout.header.cells):
            continue
        person = _person(fields)
        if person.name.casefold() == "points possible":
            continue
        if _is_aside(row, person, layout):
            notes.append(_left_out(row))
            continue
        _check(row, fields, layout, file)
        yield row.line, person


def _person(fields: dict[str, str]) -> Person:
    name, first, last = (fields.get(role, "") for role in ("name", "first", "last"))
    # Beside a column for one half, "Name" may hold the other half or the whole.
    parts = ["" if f" {half} " in f" {name.replace(',', ' ')} " else half for half in (first, last)]
    others = {role: fields.get(role, "") for role in (*IDENTIFYING, "section")}
    if IN_THOUSANDS.fullmatch(others["id"]):
        others["id"] = others["id"].replace(",", "")
    return Person(" ".join(filter(None, (parts[0], name, parts[1]))), **others)


def _is_aside(row: Row, person: Person, layout: Layout) -> bool:
    """A total, a note, the title of a group, or the test student that Canvas adds."""
    filled = [cell for cell in row.cells if cell]
    if "canvas_id" in layout.columns and not person.id and person.name.casefold() in _CANVAS_TEST_STUDENT:
        return True
    if _TOTAL.match(filled[0]) and not any(map(is_identifier, (person.id, person.email))):
        return True
    # A spreadsheet will add up a column of IDs too.
    if _TOTAL.fullmatch(filled[0].rstrip(":")) and person.name == filled[0] and not person.email:
        return True
    if len(filled) > 1 or is_identifier(filled[0]):
        return not any(person.identifiers)
    if person.name:
        return (
            not is_name(person.name) or ":" in person.name or len(person.name.split()) > MOST_WORDS_IN_A_NAME
        )
    return len(layout.columns) > 1 or " " in filled[0]


def _check(row: Row, fields: dict[str, str], layout: Layout, file: str) -> None:
    if layout.header and any(row.cells[len(layout.header.cells) :]):
        problem = "This row has more cells than there are headings. Put a name with a comma in double quotes."
        raise FileError(file, problem, row.line)
    if not layout.header and list(fields) == ["email"] and sum(map(is_email, row.cells)) > 1:
        problem = "This row has several e-mail addresses. Give each student a line of their own."
        raise FileError(file, problem, row.line)
    if max(map(len, fields.values())) > MAX_CELL_LENGTH:
        raise FileError(file, f"A cell has more than {MAX_CELL_LENGTH} characters. Shorten it.", row.line)
    if ROUNDED.fullmatch(given := fields.get("id", "")):
        fix = "Export the roster again, and upload it without opening it first."
        raise FileError(file, f"A spreadsheet has rounded the ID {shown(given)}. {fix}", row.line)


def _without_repeats(by_line: dict[int, Person], notes: list[str]) -> tuple[Person, ...]:
    """Someone in two sections is often listed twice. Different people with one ID are both kept."""
    kept: list[Person] = []
    first_with: dict[str, int] = {}
    seen: dict[Person, int] = {}
    for line, person in by_line.items():
        if (earlier := seen.setdefault(replace(person, section=""), line)) != line:
            notes.append(f"Line {line} repeats line {earlier}, and was left out.")
            continue
        kept.append(person)
        for identifier in person.identifiers:
            if (earlier := first_with.setdefault(exact_key(identifier), line)) != line:
                shared = f"Lines {earlier} and {line} both have {shown(identifier)}."
                notes.append(f"{shared} Whoever types it must be matched by hand.")
                break
    return tuple(kept)
