"""The tables of a web page, which is what some registrars' systems save under the name of an Excel file."""

import re
from html.parser import HTMLParser

from pit.files.reading.text import FileError

Table = list[list[str]]

MOST_TABLES = 100
# No page with a roster comes near these. The parser is slow, and needs 200 bytes for each character of a tag.
MOST_TAGS, LONGEST_TAG = 600_000, 1_000_000

_MARKUP = re.compile(
    r"\s*(<(!doctype|!--|\?xml|(html|head|body|meta|style|link|div|table)[\s>])|MIME-Version:)", re.IGNORECASE
)
_SAVE_AS_CSV = "Open it in a spreadsheet, and save it as CSV."


def is_web_page(text: str) -> bool:
    return bool(_MARKUP.match(text))


def tables_in(text: str, file: str, most_columns: int) -> list[Table]:
    """Each table that has a cell, as rows of text. Raises `FileError`."""
    if text.count("<") - text.count("</") > MOST_TAGS:
        raise FileError(file, f"This web page has more than {MOST_TAGS:,} tags. {_SAVE_AS_CSV}")
    if any(len(tag[0]) > LONGEST_TAG for tag in re.finditer("<[^>]*", text)):
        raise FileError(file, f"This web page has a tag of over {LONGEST_TAG:,} characters. {_SAVE_AS_CSV}")
    reader = _TableReader(most_columns)
    # A page that is packed as an e-mail has its own escapes, which would end up in the names.
    if not text.lstrip().upper().startswith("MIME"):
        try:
            reader.feed(text)
        # This is how the parser refuses a damaged declaration.
        except AssertionError:
            raise FileError(file, f"This is a damaged web page. {_SAVE_AS_CSV}") from None
    tables = [[list(map("".join, row)) for row in table] for table in reader.tables if any(table)]
    if not tables:
        raise FileError(file, f"This is a web page or XML, with no table that Pit can read. {_SAVE_AS_CSV}")
    if len(tables) > MOST_TABLES:
        raise FileError(file, f"This web page has more than {MOST_TABLES} tables. {_SAVE_AS_CSV}")
    return tables


class _TableReader(HTMLParser):
    """Gathers each cell as pieces of text. Tables may be nested, and rows and cells need not be closed."""

    def __init__(self, most_columns: int) -> None:
        super().__init__()
        self.tables: list[list[list[list[str]]]] = []
        self._most_columns = most_columns
        self._open: list[list[list[list[str]]]] = []
        self._cell: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        if tag in ("table", "tr", "td", "th", "script", "style"):
            self._cell = []
        if tag == "table":
            self.tables.append([])
            self._open.append(self.tables[-1])
        elif tag == "tr" and self._open:
            self._open[-1].append([])
        elif tag in ("td", "th") and self._open and self._open[-1]:
            row, span = self._open[-1][-1], dict(attrs).get("colspan") or ""
            width = int(span) if span.isdecimal() and len(span) < 3 else 1
            row += [self._cell, *[[]] * (width - 1)][: self._most_columns - len(row)]
        elif tag in ("br", "p", "div"):
            self._cell.append(" ")

    def handle_endtag(self, tag: str) -> None:
        if tag in ("table", "tr", "td", "th"):
            self._cell = []
        if tag == "table" and self._open:
            self._open.pop()

    def handle_data(self, data: str) -> None:
        self._cell.append(data)
