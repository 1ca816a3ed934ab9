"""The students in a roster's rows, once it is known which column holds what."""

import re
from collections.abc import Iterator
from dataclasses import replace

from pit.classroom.roster import BETWEEN_SECTIONS, Person, exact_key
from pit.core.text import shown
from pit.files.reading.sheets import Row
from pit.files.reading.text import FileError
from pit.files.rosters.cells import (
    IN_THOUSANDS,
    MAX_CELL_LENGTH,
    ROUNDED,
    is_email,
    is_identifier,
    is_name,
    thousands_marks,
)
from pit.files.rosters.columns import Layout, cell_at
from pit.files.rosters.headings import IDENTIFYING, LABELS, Role, word_of

MOST_WORDS_IN_A_NAME = 5

_TOTAL = re.compile(r"(grand )?totals?\b|#", re.IGNORECASE)
_CANVAS_TEST_STUDENT = {"student, test", "test student"}
_BLACKBOARD_PREVIEW_USER = "_previewuser"

Fields = dict[Role, str]


def read_people(layout: Layout, file: str) -> tuple[dict[int, Person], list[str]]:
    """The students by line, and notes on the rows that were left out or changed. Raises `FileError`."""
    notes: list[str] = []
    by_line: dict[int, Person] = {}
    for row, fields in _fields_by_row(layout):
        person = _person(fields)
        if not any(fields.values()) or person.name.casefold() == "points possible":
            continue
        if _is_aside(row, person, layout):
            notes.append(left_out(row))
            continue
        _check(row, fields, layout, file)
        by_line[row.line] = person
    people = _without_repeats(_ungrouped(by_line, notes), notes)
    return people, [*notes, *_shared_identifiers(people)]


def left_out(row: Row) -> str:
    return f"Line {row.line} was left out, as it is not a student: {shown(next(filter(None, row.cells)))}."


def _fields_by_row(layout: Layout) -> Iterator[tuple[Row, Fields]]:
    """Columns that share a role are joined, as two surnames are, or a lecture and a lab."""
    marked = _marked_as_text(layout)
    for row in layout.body:
        if layout.header and row.cells == layout.header.cells:
            continue
        row = Row(row.line, [c.removeprefix("#") if at in marked else c for at, c in enumerate(row.cells)])
        fields: Fields = dict.fromkeys(LABELS, "")
        for at, role in layout.roles.items():
            between = BETWEEN_SECTIONS if role == "section" else " "
            fields[role] = between.join(filter(None, (fields[role], cell_at(row, at))))
        yield row, fields


def _marked_as_text(layout: Layout) -> set[int]:
    """The columns in which Brightspace has put # before each value. It also ends every row with one."""
    words = {word_of(layout.heading(at)) for at in range(layout.width)}
    from_brightspace = words & {"orgdefinedid", "endoflineindicator"} or any(
        row.cells[layout.width - 1 : layout.width] == ["#"] for row in layout.body[:1]
    )
    return {
        at
        for at, role in layout.roles.items()
        # In anyone's own list, # may be part of an ID.
        if role in (IDENTIFYING if from_brightspace else ("email", "login"))
        and 2 * sum(cell.startswith("#") for cell in layout.values(at)) > len(layout.values(at))
    }


def _person(fields: Fields) -> Person:
    name = fields["name"]
    # Beside a column for one half, "Name" may hold the other half or the whole.
    first, last = (
        "" if f" {half} " in f" {name.replace(',', ' ')} " else half
        for half in (fields["first"], fields["last"])
    )
    return Person(
        " ".join(filter(None, (first, name, last))),
        fields["id"],
        fields["email"].removeprefix("mailto:"),
        fields["login"],
        fields["section"],
        fields["canvas_id"],
    )


def _is_aside(row: Row, person: Person, layout: Layout) -> bool:
    """A total, a note, the title of a group, or the stand-in student that Canvas or Blackboard adds."""
    filled = [cell for cell in row.cells if cell]
    if layout.has("canvas_id") and not person.id and person.name.casefold() in _CANVAS_TEST_STUDENT:
        return True
    if any(each.casefold().endswith(_BLACKBOARD_PREVIEW_USER) for each in (person.login, person.name)):
        return True
    # Brightspace's # in a cell of its own is no comment, wherever its column has been moved to.
    opening = filled[1] if filled[0] == "#" and layout.has("login") and len(filled) > 1 else filled[0]
    if _TOTAL.match(opening) and not any(map(is_identifier, (person.id, person.email))):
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
    return len(layout.roles) > 1 or " " in filled[0] or not any(person.identifiers)


def _check(row: Row, fields: Fields, layout: Layout, file: str) -> None:
    if layout.header and any(row.cells[len(layout.header.cells) :]):
        problem = "This row has more cells than there are headings. Put a name with a comma in double quotes."
        raise FileError(file, problem, row.line)
    if not layout.header and [*layout.roles.values()] == ["email"] and sum(map(is_email, row.cells)) > 1:
        problem = "This row has several e-mail addresses. Give each student a line of their own."
        raise FileError(file, problem, row.line)
    if max(map(len, fields.values())) > MAX_CELL_LENGTH:
        raise FileError(file, f"A cell has more than {MAX_CELL_LENGTH} characters. Shorten it.", row.line)
    if ROUNDED.fullmatch(fields["id"]):
        fix = "Export the roster again, and upload it without opening it first."
        raise FileError(file, f"A spreadsheet has rounded the ID {shown(fields['id'])}. {fix}", row.line)


def _ungrouped(by_line: dict[int, Person], notes: list[str]) -> dict[int, Person]:
    """With IDs as they were before a spreadsheet grouped their digits in thousands."""
    marks = thousands_marks(each for person in by_line.values() for each in (person.id, person.canvas_id))
    changed: dict[str, str] = {}

    def digits(given: str) -> str:
        if (grouped := IN_THOUSANDS.fullmatch(given)) and grouped[1] in marks:
            return changed.setdefault(given, given.replace(grouped[1], ""))
        return given

    people = {
        line: replace(person, id=digits(person.id), canvas_id=digits(person.canvas_id))
        for line, person in (by_line.items() if marks else ())
    }
    for given, read in list(changed.items())[:1]:
        notes.insert(
            0, f"IDs such as {shown(given)} look like numbers in thousands, and were read as {read}."
        )
    return by_line | people


def _without_repeats(by_line: dict[int, Person], notes: list[str]) -> dict[int, Person]:
    """Someone in two sections is often listed twice, and then has both."""
    first_line: dict[Person, int] = {}
    sections: dict[int, dict[str, None]] = {}
    for line, person in by_line.items():
        earlier = first_line.setdefault(replace(person, section=""), line)
        theirs = sections.setdefault(earlier, {})
        if earlier != line:
            is_new = person.section and person.section not in theirs
            outcome = "and adds a section to it" if is_new else "and was left out"
            notes.append(f"Line {line} repeats line {earlier}, {outcome}.")
        theirs[person.section] = None
    return {
        line: replace(person, section=BETWEEN_SECTIONS.join(filter(None, sections[line])))
        for person, line in first_line.items()
    }


def _shared_identifiers(people: dict[int, Person]) -> Iterator[str]:
    first_with: dict[str, int] = {}
    for line, person in people.items():
        for identifier in person.identifiers:
            if (earlier := first_with.setdefault(exact_key(identifier), line)) != line:
                shared = f"Lines {earlier} and {line} both have {shown(identifier)}."
                yield f"{shared} Whoever types it must be matched by hand."
                break
