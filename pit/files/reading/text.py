"""Text files as people save them, in whatever encoding and line endings their editor chose."""

import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, Self

import chardet

# Given more to choose from, the detector takes ordinary Western names for Cyrillic or Chinese.
_ENCODINGS = ("ascii", "utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
ZIP, OLD_OR_LOCKED_OFFICE = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
_NOT_TEXT = {
    ZIP: "a Word, Excel or zip file",
    OLD_OR_LOCKED_OFFICE: "a Word or Excel file",
    b"%PDF": "a PDF",
    b"{\\rtf": "rich text",
}
_SAVE_AS_TEXT = "Save it as plain text, in UTF-8."
_DOS_END_OF_FILE = "\x1a"


class Text(NamedTuple):
    """A file's text, with no byte-order mark or CR left, and Python's name for the encoding that it had."""

    content: str
    encoding: str


class FileError(ValueError):
    """A file that cannot be used. The message names the file, the place, the cause and the fix."""

    def __init__(self, file: str, problem: str, line: int | None = None) -> None:
        # Keeping the arguments as they came lets the error come back from a child process.
        super().__init__(file, problem, line)

    def __str__(self) -> str:
        file, problem, line = self.args
        return f"{_place(file, line)}: {problem}"

    @classmethod
    def of_all(cls, file: str, problems: Sequence[tuple[int | None, str]]) -> Self:
        """One error with a line for each problem, which comes with its line in the file."""
        (line, first), *rest = problems
        return cls(file, "\n".join([first, *(f"{_place(file, at)}: {each}" for at, each in rest)]), line)


def _place(file: str, line: int | None) -> str:
    return f"{file}, line {line}" if line else file


def read_start(path: Path, limit: int) -> bytes:
    """A file's bytes. Of one that is over `limit`, just enough for `check_size` to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(limit + 1)
    except FileNotFoundError:
        raise FileError(str(path), "There is no such file. Check its name and its folder.") from None
    except OSError as error:
        cause = "This is a folder" if path.is_dir() else f"It cannot be opened ({error.strerror})"
        raise FileError(str(path), f"{cause}. Choose a file that you may read.") from None


def check_size(data: bytes, file: str, limit: int) -> None:
    if len(data) > limit:
        size = f"{limit // 2**20} MB" if limit >= 2**20 else f"{limit // 2**10} kB"
        raise FileError(file, f"It is larger than the limit of {size}. Check that it is the right file.")


def decode(data: bytes, file: str) -> str:
    return read_text(data, file).content


def read_text(data: bytes, file: str) -> Text:
    """Reads UTF-8, UTF-16, UTF-32 and Windows-1252. Raises `FileError`."""
    for start, kind in _NOT_TEXT.items():
        if data.startswith(start):
            raise FileError(file, f"This is {kind}, not plain text. {_SAVE_AS_TEXT}")
    # In capitals, a title such as "BME 301" would be taken for the start of a picture.
    found = chardet.detect(
        data.lower(), max_bytes=len(data) + 1, include_encodings=_ENCODINGS, compat_names=False
    )
    if encoding := found["encoding"]:
        with suppress(UnicodeDecodeError):
            text = re.sub("\r{1,2}\n|\r", "\n", data.decode(encoding))
            return Text(text.lstrip("\ufeff").rstrip(_DOS_END_OF_FILE), encoding)
    raise FileError(file, f"This is not text in an encoding that Pit knows. {_SAVE_AS_TEXT}")
