"""A lesson plan's values as people type them. A reader raises `Unreadable`, with the cause and the fix."""

import re
import textwrap
import unicodedata
from collections.abc import Callable, Iterable
from typing import Any

from pit.classroom.events import StoredVariant
from pit.classroom.names import tidy
from pit.core.text import Unreadable, nearest, plain, read_whole, shown
from pit.files.rules.file import read_named_rules
from pit.files.rules.presets import find_preset, presets
from pit.games.option_kinds import Span

Reader = Callable[[object], Any]

_MINUTES = re.compile(r"\s*min(?:ute)?s?\.?\s*$", re.IGNORECASE)


def line(longest: int) -> Reader:
    return lambda value: _within(tidy(_text(value)), longest)


def markdown(longest: int, most_lines: int | None = None) -> Reader:
    def read(value: object) -> str:
        # Text that is indented to suit the file would otherwise be set as code.
        text = textwrap.dedent(unicodedata.normalize("NFC", _text(value)))
        lines = [each.rstrip() for each in text.strip().split("\n")]
        if most_lines and (used := sum(map(bool, lines))) > most_lines:
            raise Unreadable(f"This has {used} lines, and {most_lines} fit. Move some to another slide.")
        return _within("\n".join(lines), longest)

    return read


def lines(count: Span, longest: int) -> Reader:
    def read(value: object) -> tuple[str, ...]:
        if not isinstance(value, list):
            raise Unreadable(f'Pit cannot read {shown(value)} as a list. Write it like ["one", "two"].')
        items = tuple(filter(None, map(line(longest), value)))
        try:
            count.check(len(items), "This")
        except Unreadable:
            raise Unreadable(f"This list has {len(items)}. Give {count}.") from None
        if len(set(items)) < len(items):
            raise Unreadable("Two of these are the same. Remove one.")
        return items

    return read


def whole(span: Span) -> Reader:
    def read(value: object) -> int:
        try:
            return span.check(read_whole(value), "That")
        except Unreadable as cause:
            raise Unreadable(f"{cause} Use a whole number {span}.") from None

    return read


def minutes(span: Span) -> Reader:
    return lambda value: whole(span)(_MINUTES.sub("", value[:100]) if isinstance(value, str) else value)


def one_of(value: object, known: Iterable[str], what: str) -> str:
    words = {plain(word): word for word in known}
    if isinstance(value, str) and plain(value) in words:
        return words[plain(value)]
    meant = nearest(value, words.values()) if isinstance(value, str) else None
    fix = f"Did you mean {meant}?" if meant else f"Use one of {', '.join(words.values())}."
    raise Unreadable(f"Pit cannot read {shown(value)} as {what}. {fix}")


def some_of(known: Iterable[str], what: str) -> Reader:
    def read(value: object) -> tuple[str, ...]:
        items = re.split("[,;]", value) if isinstance(value, str) else value
        if not isinstance(items, list) or not items:
            raise Unreadable(f"This needs a list of some of {', '.join(known)}.")
        return tuple(dict.fromkeys(one_of(item, known, what) for item in items))

    return read


def variant(value: object) -> StoredVariant:
    """A preset's name, or the keys of a rules file, where `preset` may stand in for `game`.

    Raises `RulesError` for options that cannot be played.
    """
    given = value if isinstance(value, dict) else {"preset": value}
    options = {key: each for key, each in given.items() if plain(key) != "preset"}
    for name in (each for key, each in given.items() if plain(key) == "preset"):
        preset = find_preset(name) if isinstance(name, str) else None
        preset = preset or presets()[one_of(name, presets(), "a preset")]
        changed = set(map(plain, options))
        twists = preset.rules.model_dump(mode="json", exclude_defaults=True)
        # The standard game is left nameless, since with a change it is no longer standard.
        kept = {"game": preset.rules.game, "name": preset.name if twists else "", **twists}
        options = {key: each for key, each in kept.items() if plain(key) not in changed} | options
    named = read_named_rules(options)
    return StoredVariant(named.name, named.rules.stored())


def _text(value: object) -> str:
    # A choice such as 30 is often typed without its quotes.
    if isinstance(value, str) or type(value) is int:
        return value if isinstance(value, str) else shown(value)
    raise Unreadable(f"Pit cannot read {shown(value)} as text. Put it in quotes.")


def _within(text: str, longest: int) -> str:
    if len(text) > longest:
        raise Unreadable(f"This has {len(text):,} characters. Shorten it to {longest:,}.")
    return text
