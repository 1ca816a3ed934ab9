"""Values as people type them. A reader gives the value that was meant, or raises `Unreadable`."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches

SHOWN_CHARACTERS = 40
# Far past every option's range, and short enough to print and to count up to.
MOST_DIGITS = 15
LONGEST_LIST = 1000
GIVEN_TWICE = "This is given twice, in different spellings. Remove one."

_FLAGS = {"true": True, "yes": True, "on": True, "false": False, "no": False, "off": False}
_MINUS = str.maketrans(dict.fromkeys("−–—\u2010\u2011", "-"))
# 1.000 is left out: it is one in London and a thousand in Berlin.
_WHOLE = re.compile(r"([+-]?(?:[0-9]+|[1-9][0-9]{0,2}(?:,[0-9]{3})+))(?:\.00?)?")
_BETWEEN_ITEMS = re.compile(r"[,; ]+(?:and )?")


class Unreadable(ValueError):
    """The message is a sentence that gives the cause. Whoever catches it knows the fix."""


def plain(word: str) -> str:
    """A key, choice or name without its letter case, spaces, dashes and underscores."""
    return re.sub(r"[\s_-]", "", _normal(word))


def nearest(word: str, known: Iterable[str]) -> str | None:
    """The known word that a misspelt one most likely stands for."""
    by_plain = {plain(each): each for each in known}
    typed = plain(word[:SHOWN_CHARACTERS])
    alike = get_close_matches(typed, by_plain, n=1, cutoff=0.7)
    alike = alike or [each for each in by_plain if len(typed) > 2 and typed in each]
    return by_plain[alike[0]] if alike else None


def shown(value: object) -> str:
    """A value for a message: short, on one line, and with nothing in it that a terminal would obey."""
    match value:
        case bool():
            return str(value).lower()
        case int() if abs(value) >= 10**MOST_DIGITS:
            return "a very long number"
        case list() | tuple():
            return "a list"
        case dict():
            return "a section"
        case None | "":
            return "nothing"
    text = str(value)
    short = "".join(char if char.isprintable() else " " for char in text[:SHOWN_CHARACTERS])
    short += "…" if len(text) > SHOWN_CHARACTERS else ""
    return f'"{short}"' if isinstance(value, str) else short


def read_string(value: object) -> str:
    # A choice such as 30 is often typed without its quotes.
    if isinstance(value, str) or type(value) is int:
        return value if isinstance(value, str) else shown(value)
    raise Unreadable(f"Pit cannot read {shown(value)} as text. Put it in quotes.")


def within(text: str, longest: int) -> str:
    if len(text) > longest:
        raise Unreadable(f"This has {len(text):,} characters. Shorten it to {longest:,}.")
    return text


def read_word(value: object, known: Iterable[str], what: str) -> str:
    """The one of the `known` words that was meant. `what` they are goes in the message, as in "a game"."""
    words = {plain(word): word for word in known}
    if isinstance(value, str) and plain(value) in words:
        return words[plain(value)]
    meant = nearest(value, words.values()) if isinstance(value, str) else None
    fix = f"Did you mean {meant}?" if meant else f"Use one of {', '.join(words.values())}."
    raise Unreadable(f"Pit cannot read {shown(value)} as {what}. {fix}")


def read_flag(value: object) -> bool:
    if isinstance(value, bool):
        return value
    if isinstance(value, str) and (word := _normal(value)) in _FLAGS:
        return _FLAGS[word]
    raise Unreadable(f"Pit cannot read {shown(value)} as on or off.")


def read_whole(value: object) -> int:
    if type(value) is int:
        return value
    if isinstance(value, float) and value.is_integer():
        return int(value)
    if isinstance(value, str) and (match := _WHOLE.fullmatch(_normal(value))):
        if len(digits := match[1].replace(",", "")) > MOST_DIGITS:
            raise Unreadable("This number has too many digits.")
        return int(digits)
    raise Unreadable(f"Pit cannot read {shown(value)} as a whole number.")


def read_wholes(value: object) -> tuple[int, ...]:
    """A list of whole numbers, or text like `12, 10, 10, 8` or `1 to 15, 20 and −10`."""
    if isinstance(value, list | tuple):
        return tuple(map(read_whole, value))
    if not isinstance(value, str):
        raise Unreadable(f"Pit cannot read {shown(value)} as a list.")
    numbers: list[int] = []
    for item in filter(None, _BETWEEN_ITEMS.split(_normal(value).strip("[]()").replace(" to ", "…"))):
        first, is_run, last = item.partition("…")
        start, end = read_whole(first), read_whole(last if is_run else first)
        if end < start:
            raise Unreadable(f"The run {start} to {end} goes backwards.")
        if len(numbers) + end - start >= LONGEST_LIST:
            raise Unreadable("This list is too long.")
        numbers += range(start, end + 1)
    return tuple(numbers)


def _normal(text: str) -> str:
    # Full-width digits are digits, but a superscript or a fraction must not turn into some.
    narrow = (
        unicodedata.normalize("NFKC", char) if unicodedata.east_asian_width(char) == "F" else char
        for char in text
    )
    return " ".join("".join(narrow).translate(_MINUS).casefold().split())
