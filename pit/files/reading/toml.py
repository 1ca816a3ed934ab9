"""TOML as people type it, with errors that give the line, the cause and the fix."""

import re
import tomllib
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from typing import Any

from pit.core.text import plain, shown
from pit.files.reading.text import FileError, check_size, decode

MAX_BYTES = 256 * 2**10
MAX_DEPTH = 20

# A string that is never closed matches to its end, which keeps the search linear.
_STRING_OR_COMMENT = re.compile(
    r'''("""(?:\\.|[^\\"]|"(?!""))*+"{0,5}|\'\'\'(?:[^']|'(?!''))*+'{0,5}'''
    r"""|"(?:\\[^\n]|[^"\\\n])*+"?|'[^'\n]*+'?|#[^\n]*)""",
    re.DOTALL,
)
_FLAG = re.compile(r"(?<=[=\[,])[ \t]*+(?:true|false)\b", re.IGNORECASE)
_CODE_FENCE = re.compile(r"^```\w* *$", re.MULTILINE)
_WORD_PROCESSED = str.maketrans(
    {"−": "-", "–": "-", "\xa0": " ", "\u202f": " ", "\u200b": " ", "\ufeff": " "}
)
_CURLY_QUOTES = frozenset("\u201c\u201d\u201e\u2018\u2019\u201a\xab\xbb")
_POSITION = re.compile(r"(.*) \(at (?:line (\d+), column \d+|end of document)\)", re.DOTALL)

_NEEDS_QUOTES = 'Put text in straight quotes, like "this", and a list in square brackets, like [1, 2].'
_SET_TWICE = "This is set twice. Remove one of the two."
_NEVER_CLOSED = "A quote or bracket is never closed. Close it."
_BACKSLASH = "A backslash in double quotes starts a code. Write two, or use single quotes."
_NOT_A_SETTING = (
    "This is not a setting. Write key = value, with no spaces in the key, or start a note with #."
)
# By how tomllib's message starts.
_ADVICE = {
    "Cannot overwrite": _SET_TWICE,
    "Cannot declare": "This heading is used twice. Remove one, or for the steps of a plan write [[steps]].",
    "Duplicate": _SET_TWICE,
    "Expected '='": _NOT_A_SETTING,
    "Invalid statement": _NOT_A_SETTING,
    "Invalid value": f"The value is missing, or cannot be read. {_NEEDS_QUOTES}",
    "Expected newline": f"Something follows the value. Write numbers in digits alone. {_NEEDS_QUOTES}",
    "Unclosed array": "A list lacks a comma, or its closing bracket. Add it.",
    "Illegal character '\\n'": _NEVER_CLOSED,
    "Found invalid character '\\n'": _NEVER_CLOSED,
    "Unterminated": _NEVER_CLOSED,
    'Expected "': _NEVER_CLOSED,
    "Unescaped": _BACKSLASH,
    "Invalid hex": _BACKSLASH,
}


@dataclass(frozen=True)
class Toml:
    """A file's `values`. A number with a point stays text, since 1.000 and 1.0 may not mean the same."""

    values: dict[str, Any]
    outline: str
    """The text with its strings and comments blanked out."""
    heading_line: int | None = None
    """For one of a file's `sections`, the line of its heading. Its `outline` starts there."""

    def line_of(self, key: str, *, after: str = "") -> int | None:
        """The last line that sets this key or heads this section, however it is spelt there.

        With `after`, it is the first such line below the one for that key.
        """
        lines = self._lines.get(plain(key), [])
        if after:
            start = self.line_of(after) or 0
            return next((line for line in lines if line > start), None)
        return lines[-1] if lines else None

    def sections(self, key: str) -> tuple["Toml", list["Toml"]]:
        """The top of the file, and each of the tables listed under `key`, knowing only their own lines."""
        tables, lines = self.values.get(key), self.outline.split("\n")
        if not tables or not isinstance(tables, list):
            return self, []
        starts = self._lines.get(plain(key), [])
        if len(starts) != len(tables):
            # They are written as one list, with no heading to each.
            return self, [Toml(table, "", self.line_of(key)) for table in tables]
        spans = pairwise([*starts, len(lines) + 1])
        return replace(self, outline="\n".join(lines[: starts[0] - 1])), [
            Toml(table, "\n".join(lines[start - 1 : end - 1]), start)
            for table, (start, end) in zip(tables, spans, strict=True)
        ]

    @cached_property
    def _lines(self) -> dict[str, list[int]]:
        lines: dict[str, list[int]] = {}
        for number, line in enumerate(self.outline.split("\n"), start=self.heading_line or 1):
            if start := line.partition("=")[0].strip("[] \t"):
                for name in {start, start.rpartition(".")[2]}:
                    lines.setdefault(plain(name), []).append(number)
        return lines


def read_toml(data: bytes, file: str) -> Toml:
    """Raises `FileError`."""
    check_size(data, file, MAX_BYTES)
    parts = _STRING_OR_COMMENT.split(decode(data, file))
    parts[::2] = map(_forgive, parts[::2])
    text = "".join(parts)
    parts[1::2] = (re.sub("[^\n]", " ", part) for part in parts[1::2])
    outline = "".join(parts)
    _refuse_deep_nesting(outline, file)
    try:
        return Toml(tomllib.loads(text, parse_float=str), outline)
    except tomllib.TOMLDecodeError as error:
        raise _explain(str(error), text, outline, file) from None
    except ValueError:
        raise FileError(file, "A number in it has thousands of digits. Shorten it.") from None


def _forgive(code: str) -> str:
    """Mend what has only one meaning outside a string: `True`, odd dashes and spaces, a pasted code fence."""
    return _FLAG.sub(lambda flag: flag[0].lower(), _CODE_FENCE.sub("", code.translate(_WORD_PROCESSED)))


def _refuse_deep_nesting(outline: str, file: str) -> None:
    """The parser recurses on brackets, and takes quadratic time over a key with many dots."""
    depth = 0
    for number, line in enumerate(outline.split("\n"), start=1):
        dots = 0
        for mark in re.findall(r"[\[\]{}.,=]", line):
            depth += (mark in "[{") - (mark in "]}")
            dots = dots + 1 if mark == "." else 0
            if max(depth, dots) > MAX_DEPTH:
                problem = f"This is nested more than {MAX_DEPTH} deep. Remove the extra brackets or dots."
                raise FileError(file, problem, number)


def _explain(message: str, text: str, outline: str, file: str) -> FileError:
    position = _POSITION.fullmatch(message)
    cause, given_line = position.groups() if position else (message, None)
    number = int(given_line or text.rstrip().count("\n") + 1)
    line, bare = (each.split("\n")[number - 1].strip() for each in (text, outline))
    if _CURLY_QUOTES.intersection(bare + line[-1:]):
        advice = 'These are curly quotes, as word processors make. Retype them as straight ones, like "this".'
    else:
        known = (advice for start, advice in _ADVICE.items() if cause.startswith(start))
        advice = next(known, f"This is not valid TOML ({shown(cause)}). Retype the line.")
    return FileError(file, advice, number)
