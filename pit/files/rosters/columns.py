"""Which column of a roster holds what: by its heading, by what is in it, or as the instructor says."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from statistics import median_low

from pit.files.reading.sheets import SPARE_ROWS, Row
from pit.files.rosters.cells import is_email, is_id, is_identifier, is_name, is_surely_id
from pit.files.rosters.headings import (
    IDENTIFYING,
    NAMING,
    Meaning,
    Role,
    meaning_of,
    rules_out_id,
    suggests_id,
    word_of,
)

_SAMPLE_ROWS = 200
_MOSTLY_DIFFERENT = 0.6
_CANVAS_MARKS = {"sisuserid", "sisloginid", "studentsisid", "sectionsisid", "pointspossible"}
# Names that come in two columns, both of which are read.
_PARTS_OF_A_SURNAME = {
    *("primerapellido", "segundoapellido", "apellido1", "apellido2", "apellidopaterno", "apellidomaterno"),
    *("tussenvoegsel", "achternaam"),
}


@dataclass(frozen=True)
class Layout:
    """A sheet's header and the rows under it. `roles` has the columns that are read, by place."""

    header: Row | None
    body: Sequence[Row]
    roles: Mapping[int, Role]
    guessed: frozenset[int] = frozenset()

    @cached_property
    def width(self) -> int:
        """Up to the last column that has a heading or a value."""
        rows = [self.header, *self.body] if self.header else self.body
        return max((at + 1 for row in rows for at, cell in enumerate(row.cells) if cell), default=0)

    def has(self, *roles: Role) -> bool:
        return any(role in roles for role in self.roles.values())

    def heading(self, place: int) -> str:
        return cell_at(self.header, place) if self.header else ""

    def values(self, place: int) -> list[str]:
        return [cell for row in self.body if (cell := cell_at(row, place))]

    def with_roles(self, roles: Mapping[int, Role]) -> "Layout":
        """What the instructor has chosen is no guess."""
        kept = frozenset(at for at in self.guessed if roles.get(at) == self.roles[at])
        return replace(self, roles={at: roles[at] for at in sorted(roles) if at < self.width}, guessed=kept)


def cell_at(row: Row, place: int) -> str:
    return row.cells[place] if place < len(row.cells) else ""


def find_layout(rows: Sequence[Row]) -> Layout:
    """It has no roles if there is neither a known heading nor a column of IDs or e-mail addresses."""
    if header := _known_header(rows):
        return layout_under(header, rows)
    bare = layout_under(None, rows)
    places = [at for at, role in bare.roles.items() if role in IDENTIFYING]
    if not places:
        return Layout(None, rows, {})
    start = next(n for n, row in enumerate(rows) if any(is_identifier(cell_at(row, at)) for at in places))
    # Words above every column of IDs and addresses are headings, in a language that Pit does not know.
    above = rows[start - 1]
    if start and _filled(above) > 1 and all(is_name(cell_at(above, at)) for at in places):
        return layout_under(above, rows)
    return replace(bare, body=rows[start:])


def layout_under(header: Row | None, rows: Sequence[Row]) -> Layout:
    body = rows[rows.index(header) + 1 :] if header else rows
    known = _by_heading(header, body[:_SAMPLE_ROWS]) if header else {}
    guesses = _by_content(Layout(header, body[:_SAMPLE_ROWS], known))
    return Layout(header, body, dict(sorted((known | guesses).items())), frozenset(guesses))


def _filled(row: Row) -> int:
    return sum(map(bool, row.cells))


def _known_header(rows: Sequence[Row]) -> Row | None:
    top = rows[:SPARE_ROWS]
    # A title such as "Students" is narrower than the table under it.
    narrowest = min(2, median_low(map(_filled, top)))

    def roles_named(row: Row) -> set[Role]:
        # A word that fills its column, as "Student" may, is a value.
        others = [other for other in top if other.cells != row.cells]
        return {
            meaning.role
            for at, cell in enumerate(row.cells)
            if (meaning := meaning_of(cell))
            and not (any(map(is_id, row.cells)) and any(cell_at(other, at) == cell for other in others))
        }

    named = [
        (row, roles)
        for row in top
        if _filled(row) >= narrowest
        and not any(map(is_email, row.cells))
        and (roles := roles_named(row)) - {"section"}
    ]
    return max(named, key=lambda each: len(each[1]))[0] if named else None


def _by_heading(header: Row, body: Sequence[Row]) -> dict[int, Role]:
    """Of several columns for one role the best is read, which an empty one is not."""
    words = [word_of(cell) for cell in header.cells]
    places: dict[Role, int] = {}
    if (own_id := _canvas_id_place(words, body)) is not None:
        places["canvas_id"] = own_id
    known = [
        (not any(cell_at(row, at) for row in body), meaning.rank, at, meaning.role)
        for at, cell in enumerate(header.cells)
        if at != own_id and (meaning := _meaning_over(cell, [cell_at(row, at) for row in body]))
    ]
    for *_, at, role in sorted(known):
        places.setdefault(role, at)
    if "first" in places and "last" in places:
        places.pop("name", None)
    roles = {at: role for role, at in places.items()}
    if "last" in places and words[places["last"]] in _PARTS_OF_A_SURNAME:
        roles |= {at: "last" for at, word in enumerate(words) if word in _PARTS_OF_A_SURNAME}
    return roles


def _meaning_over(heading: str, cells: Sequence[str]) -> Meaning | None:
    """A heading such as "Student" may stand over IDs or addresses, and then says nothing."""
    meaning = meaning_of(heading)
    identifiers = sum(" " not in cell and is_identifier(cell) for cell in cells)
    return None if meaning and meaning.role in NAMING and identifiers > len(cells) / 2 else meaning


def _canvas_id_place(words: list[str], body: Sequence[Row]) -> int | None:
    """In a file from Canvas the plain ID is its own number. In anyone's own list it is the student's."""
    if "id" in words and _CANVAS_MARKS & {*words, *(word_of(cell) for row in body[:3] for cell in row.cells)}:
        return words.index("id")
    return words.index("studentid") if {"studentid", "studentsisid"} <= {*words} else None


def _by_content(known: Layout) -> dict[int, Role]:
    """Guesses at the roles that no heading gave, among the columns whose headings mean nothing to Pit."""
    # Titles and notes have one cell, and would outvote the students of a short list.
    rows = [row for row in known.body if _filled(row) > 1] or known.body
    columns = {at: [cell_at(row, at) for row in rows] for at in range(known.width) if at not in known.roles}
    free = {at: cells for at, cells in columns.items() if not _meaning_over(known.heading(at), cells)}

    def columns_of(fits: Callable[[str], bool], variety: float = _MOSTLY_DIFFERENT) -> list[int]:
        fitting = {at: list(filter(fits, cells)) for at, cells in free.items()}
        return [
            at
            for at, cells in fitting.items()
            if len(cells) >= len(rows) / 2 and len(set(cells)) > variety * len(cells)
        ]

    def promise(at: int) -> tuple[bool, int]:
        return suggests_id(known.heading(at)), len(set(filter(is_id, free[at])))

    found: dict[int, Role] = {}
    if not known.has("email") and (emails := columns_of(is_email)):
        found[emails[0]] = "email"
    if not known.has("id"):
        # Beside a known identifier a wrong guess costs more than it gains, so it takes more to make one.
        ids = columns_of(is_surely_id if known.has(*IDENTIFYING) else is_id)
        if ids := [at for at in ids if not rules_out_id(known.heading(at))]:
            found[max(ids, key=promise)] = "id"
    return found | _names_by_content(known, {at: free[at] for at in columns_of(is_name, variety=0.5)})


def _names_by_content(known: Layout, names: dict[int, list[str]]) -> dict[int, Role]:
    """`names` are the free columns that could hold names."""
    halves = {role: at for at, role in known.roles.items() if role in NAMING}
    if not halves and names:
        at, cells = next(iter(names.items()))
        one_word = sum(" " not in cell for cell in cells) >= len(cells) / 2
        return {at: "first", at + 1: "last"} if one_word and at + 1 in names else {at: "name"}
    if len(halves) == 1 and "name" not in halves:
        ((half, place),) = halves.items()
        beside = [at for at in (place - 1, place + 1) if at in names]
        return dict.fromkeys(beside[:1], "last" if half == "first" else "first")
    return {}
