"""The kinds of field in a lesson plan. Each says what it `accepts`, and reads a value as people type it."""

import re
import textwrap
import unicodedata
from collections.abc import Callable, Collection, Container, Mapping
from dataclasses import dataclass
from typing import Any, Protocol

from pit.classroom.events import StoredVariant
from pit.classroom.lessons.markdown import has_image
from pit.classroom.names import tidy
from pit.core.text import Unreadable, read_string, read_whole, read_wholes, read_word, shown, within
from pit.games.option_kinds import Span

_MINUTES = re.compile(r"\s*min(?:ute)?s?\.?\s*$", re.IGNORECASE)


@dataclass(frozen=True)
class Catalog:
    """What a plan may refer to outside the classroom: debrief topics, rules and the names of `pictures`.

    With no `pictures`, the plan is one that Pit has accepted before, and what it says of pictures stands.
    """

    topics: Collection[str]
    read_variant: Callable[[Mapping[str, Any]], StoredVariant]
    pictures: Container[str] | None


class Absent(Unreadable):
    """A picture is named, but Pit does not have it."""


class Reader(Protocol):
    @property
    def accepts(self) -> str: ...

    def read(self, value: object, catalog: Catalog) -> object:
        """The value that was meant. Raises `Unreadable`, with the cause and the fix, or `RulesError`."""


@dataclass(frozen=True)
class Line:
    longest: int

    @property
    def accepts(self) -> str:
        return f"up to {self.longest} characters"

    def read(self, value: object, catalog: Catalog) -> str:
        return within(tidy(read_string(value)), self.longest)


@dataclass(frozen=True)
class Markdown:
    """Text of several lines. With `most_lines`, it is for the projector."""

    longest: int
    most_lines: int | None = None

    @property
    def accepts(self) -> str:
        lines = f"{self.most_lines} lines and " if self.most_lines else ""
        return f"Markdown, up to {lines}{self.longest:,} characters"

    def read(self, value: object, catalog: Catalog) -> str:
        # Text that is indented to suit the file would otherwise be set as code.
        text = textwrap.dedent(unicodedata.normalize("NFC", read_string(value)))
        lines = [each.rstrip() for each in text.strip().split("\n")]
        text = "\n".join(lines)
        if not self.most_lines:
            return within(text, self.longest)
        if (used := sum(map(bool, lines))) > self.most_lines:
            raise Unreadable(f"This has {used} lines, and {self.most_lines} fit. Move some to another slide.")
        # In a block of code, each blank line would take up room.
        text = within(re.sub("\n{3,}", "\n\n", text), self.longest)
        if catalog.pictures is not None and has_image(text):
            raise Unreadable("Text cannot hold a picture. Remove it here, and use a slide's picture field.")
        return text


class Picture:
    accepts = "the name of a file that is [zipped with the plan](#pictures)"

    def read(self, value: object, catalog: Catalog) -> str:
        name = read_string(value).strip()
        if name and catalog.pictures is not None and name not in catalog.pictures:
            raise Absent(
                f"{shown(name)} did not come with the plan, and Pit fetches nothing from elsewhere. "
                "Zip the picture with the plan's file, or add it in the editor."
            )
        return name


@dataclass(frozen=True)
class Lines:
    fewest: int
    most: int
    each: Line

    @property
    def accepts(self) -> str:
        return f"a list of {self.fewest} to {self.most}, each {self.each.accepts}"

    def read(self, value: object, catalog: Catalog) -> tuple[str, ...]:
        if not isinstance(value, list):
            raise Unreadable(f'Pit cannot read {shown(value)} as a list. Write it like ["one", "two"].')
        items = tuple(filter(None, (self.each.read(item, catalog) for item in value)))
        if not self.fewest <= len(items) <= self.most:
            raise Unreadable(f"This list has {len(items)}. Give from {self.fewest} to {self.most}.")
        if len(set(items)) < len(items):
            raise Unreadable("Two of these are the same. Remove one.")
        return items


class Whole(Span):
    @property
    def accepts(self) -> str:
        return f"a whole number {self}"

    def read(self, value: object, catalog: Catalog) -> int:
        try:
            return self.check(read_whole(value), "That")
        except Unreadable as cause:
            raise Unreadable(f"{cause} Use {self.accepts}.") from None


class Minutes(Whole):
    def read(self, value: object, catalog: Catalog) -> int:
        return super().read(_MINUTES.sub("", value[:100]) if isinstance(value, str) else value, catalog)


class Percents(Span):
    @property
    def accepts(self) -> str:
        return f"a list of whole numbers {self}"

    def read(self, value: object, catalog: Catalog) -> tuple[int, ...]:
        numbers = read_wholes(value.replace("%", "") if isinstance(value, str) else value)
        return tuple(self.check(each, "Each") for each in numbers)


@dataclass(frozen=True, eq=False)
class Word:
    """One of some words, each with its name in the editor. `what` they are goes in a refusal."""

    names: Mapping[str, str]
    what: str

    @property
    def accepts(self) -> str:
        return "; ".join(f"`{word}`: {name}" for word, name in self.names.items())

    def read(self, value: object, catalog: Catalog) -> str:
        return read_word(value, self.names, self.what)


class Topics:
    accepts = "a list of [debrief topics](methods.md#topics)"

    def read(self, value: object, catalog: Catalog) -> tuple[str, ...]:
        items = re.split("[,;]", value) if isinstance(value, str) else value
        if not isinstance(items, list) or not items:
            raise Unreadable(f"This needs a list of some of {', '.join(catalog.topics)}.")
        return tuple(dict.fromkeys(read_word(item, catalog.topics, "a debrief topic") for item in items))


class Variant:
    accepts = (
        "a preset's name, or the keys of a [rules file](rules-files.md), "
        "inline or under a heading like `[steps.rules]`. With `preset` among them, the others change it"
    )

    def read(self, value: object, catalog: Catalog) -> StoredVariant:
        return catalog.read_variant(value if isinstance(value, dict) else {"preset": value})


@dataclass(frozen=True)
class Steps:
    most: int

    @property
    def accepts(self) -> str:
        return f"1 to {self.most}, each starting with the line `[[steps]]`"

    def read(self, value: object, catalog: Catalog) -> list[object]:
        if not value or not isinstance(value, list) or not all(isinstance(each, dict) for each in value):
            raise Unreadable("A plan needs steps. Start each with the line [[steps]], in double brackets.")
        if len(value) > self.most:
            raise Unreadable(f"It has {len(value):,} steps. Shorten it to {self.most}.")
        return value
