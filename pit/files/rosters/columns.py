"""Which column of a roster holds what: by its heading, or failing that by what is in it."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from statistics import median_low

from pit.files.reading.sheets import SPARE_ROWS, Row

# The better heading comes first. Moodle's are also given as its German, French and Spanish sites have them.
_HEADINGS = {
    "name": "fullname studentname studentfullname name student students names displayname sortablename "
    "lastfirst namelastfirst lastnamefirstname participant learner nom nombre nombrecompleto",
    "first": "firstname firstnames givenname givennames forename forenames studentfirstname first fname "
    "vorname prenom",
    "last": "lastname surname familyname studentlastname last lname nachname nomdefamille apellido apellidos",
    "id": "sisuserid sisid studentid studentidnumber idnumber studentnumber studentno studentnum "
    "matriculationnumber registrationnumber rollnumber rollno universityid orgdefinedid uin id idno uid sid "
    "userid matrikelnummer idnummer numerodidentification numerodeid",
    "email": "emailaddress email studentemail emailaddresses emails mail emailid emailadresse "
    "adressedecourriel courriel direcciondecorreo correo correoelectronico",
    "login": "sisloginid loginid username login netid anmeldename",
    "section": "section sections group groups gruppe gruppen groupe grupo",
}
_MEANINGS = {
    heading: (role, rank) for role, words in _HEADINGS.items() for rank, heading in enumerate(words.split())
}
_EMAIL = re.compile(r"[^@\s]+@[^@\s]+\.[^@\s]+")
# What a spreadsheet makes of an ID that it takes for a number.
IN_THOUSANDS = re.compile(r"[1-9]\d{0,2}(?:,\d{3})+")
ROUNDED = re.compile(r"\d[.,]\d+[Ee]\+\d+")
_AS_ISSUED = r"(?=(?:\D*\d){3})#?[A-Za-z]{0,8}[\d ./-]+[A-Za-z]{0,3}"
_ID = re.compile(f"{_AS_ISSUED}|{IN_THOUSANDS.pattern}|{ROUNDED.pattern}")
_NAME = re.compile(r"[^\d@]*[^\W\d_][^\d@]*")
_SAMPLE_ROWS = 200
_MOSTLY_DIFFERENT = 0.6

NAMING = ("name", "first", "last")
IDENTIFYING = ("id", "email", "login", "canvas_id")


@dataclass(frozen=True)
class Layout:
    """`columns` gives the place of each role: a field of `Person`, or `first` or `last` for half a name."""

    header: Row | None
    columns: dict[str, int]
    body: Sequence[Row]

    def heading(self, role: str) -> str:
        place = self.columns[role]
        return (cell_at(self.header, place) if self.header else "") or f"column {place + 1}"


def cell_at(row: Row, place: int) -> str:
    return row.cells[place] if place < len(row.cells) else ""


def is_email(cell: str) -> bool:
    return bool(_EMAIL.fullmatch(cell))


def is_identifier(cell: str) -> bool:
    return is_email(cell) or bool(_ID.fullmatch(cell))


def is_name(cell: str) -> bool:
    return bool(_NAME.fullmatch(cell))


def find_layout(rows: Sequence[Row]) -> Layout | None:
    """None if there is neither a header nor a column of IDs or e-mail addresses."""
    header = _find_header(rows)
    body = rows[rows.index(header) + 1 :] if header else rows
    columns = _by_heading(header, from_canvas=_is_from_canvas(header, body)) if header else {}
    columns |= _by_content(body[:_SAMPLE_ROWS], columns)
    if header:
        return Layout(header, columns, body)
    places = [columns[role] for role in IDENTIFYING if role in columns]
    starts = (n for n, row in enumerate(rows) if any(is_identifier(cell_at(row, at)) for at in places))
    return Layout(None, columns, rows[next(starts) :]) if places else None


def _word(heading: str) -> str:
    letters = unicodedata.normalize("NFKD", heading.casefold().replace(" #", " no"))
    return "".join(filter(str.isalnum, letters))


def _find_header(rows: Sequence[Row]) -> Row | None:
    top = rows[:SPARE_ROWS]
    widths = [sum(map(bool, row.cells)) for row in top]
    # A title such as "Students" is narrower than the table under it.
    narrowest = min(2, median_low(widths)) if top else 0
    candidates = [
        row
        for row, width in zip(top, widths, strict=True)
        if width >= narrowest
        and set(_by_heading(row)) - {"section"}
        and not any(map(_EMAIL.match, row.cells))
    ]
    return max(candidates, key=lambda row: len(_by_heading(row)), default=None)


def _by_heading(header: Row, *, from_canvas: bool = False) -> dict[str, int]:
    words = [_word(cell) for cell in header.cells]
    columns = {"canvas_id": words.index("id")} if from_canvas else {}
    known = [(_MEANINGS[word], place) for place, word in enumerate(words) if word in _MEANINGS]
    for (role, _), place in sorted(known):
        if place not in columns.values():
            columns.setdefault(role, place)
    if "first" in columns and "last" in columns:
        columns.pop("name", None)
    return columns


def _is_from_canvas(header: Row, body: Sequence[Row]) -> bool:
    """Only then is ID Canvas's own number. In anyone's own list it is the student's."""
    words = {_word(cell) for row in (header, *body[:3]) for cell in row.cells}
    return "id" in map(_word, header.cells) and bool(words & {"sisuserid", "sisloginid", "pointspossible"})


def _by_content(rows: Sequence[Row], known: dict[str, int]) -> dict[str, int]:
    width = max((len(row.cells) for row in rows), default=0)
    # Titles and notes have one cell, and would outvote the students of a short list.
    rows = [row for row in rows if sum(map(bool, row.cells)) > 1] or rows
    free = {at: [cell_at(row, at) for row in rows] for at in range(width) if at not in known.values()}

    def columns_of(fits: Callable[[str], object], *, variety: float) -> list[int]:
        fitting = {at: [cell for cell in cells if fits(cell)] for at, cells in free.items()}
        return [
            at
            for at, cells in fitting.items()
            if len(cells) >= len(rows) / 2 and len(set(cells)) > variety * len(cells)
        ]

    found: dict[str, int] = {}
    if "email" not in known and (emails := columns_of(is_email, variety=_MOSTLY_DIFFERENT)):
        found["email"] = emails[0]
    # Beside a known identifier, a column of numbers is more likely marks or phone numbers.
    if not known.keys() & IDENTIFYING and (ids := columns_of(_ID.fullmatch, variety=_MOSTLY_DIFFERENT)):
        found["id"] = max(ids, key=lambda at: len(set(free[at])))
    if not known.keys() & NAMING and (names := columns_of(is_name, variety=0.5)):
        one_word = sum(" " not in cell for cell in free[names[0]]) >= len(rows) / 2
        in_two = one_word and names[0] + 1 in names
        found |= {"first": names[0], "last": names[0] + 1} if in_two else {"name": names[0]}
    return found
