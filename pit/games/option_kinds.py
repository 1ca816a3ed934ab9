"""The options of a rules model, and what each accepts, worked out from the model's own schema."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from typing import Any

from pit.core.text import Unreadable, plain, read_flag, read_whole, read_wholes, shown
from pit.games.registry import GAMES
from pit.games.rules import Rules

# TOML has no null, so an option that may be absent is switched off with this word.
NONE = "none"

Schema = Mapping[str, Any]


@dataclass(frozen=True)
class Span:
    """The whole numbers from `lowest` to `highest`. Either end may be open."""

    lowest: int | None
    highest: int | None

    def check(self, number: int, subject: str) -> int:
        if self.lowest is not None and number < self.lowest:
            raise Unreadable(f"{subject} is too small.")
        if self.highest is not None and number > self.highest:
            raise Unreadable(f"{subject} is too large.")
        return number

    def __str__(self) -> str:
        ends = (("from", self.lowest), ("up to" if self.lowest is None else "to", self.highest))
        return " ".join(f"{word} {end:,}" for word, end in ends if end is not None).replace("-", "−")


@dataclass(frozen=True)
class Flag:
    accepts = "true or false"

    def read(self, value: object) -> bool:
        return read_flag(value)


@dataclass(frozen=True)
class Choice:
    """One of some `words`, or if there is a `span`, a number in it. `words` maps each to its value."""

    words: Mapping[str, str | None]
    span: Span | None

    @property
    def accepts(self) -> str:
        number = [] if self.span is None else [f"a whole number {self.span}".strip()]
        *most, last = *number, *self.words
        return f"{', '.join(most)}{',' if number else ''} or {last}" if most else last

    def read(self, value: object) -> int | str | None:
        typed = NONE if value is None else plain(value) if isinstance(value, str) else None
        for word, meaning in self.words.items():
            if typed == plain(word) or (typed == "" and meaning is None):
                return meaning
        if self.span is None:
            raise Unreadable(f"Pit cannot read {shown(value)} as one of the choices.")
        number = read_whole(value)
        return self.span.check(number, shown(number).capitalize())


@dataclass(frozen=True)
class Numbers:
    length: Span
    each: Span

    @property
    def accepts(self) -> str:
        fewest, most = self.length.lowest or 0, self.length.highest
        count = f"{fewest} or more" if most is None else most if most == fewest else f"{fewest} to {most}"
        return f"a list of {count} whole numbers {self.each}".strip()

    def read(self, value: object) -> tuple[int, ...]:
        numbers = read_wholes(value)
        self.length.check(len(numbers), f"A list of {len(numbers)}")
        return tuple(self.each.check(number, shown(number).capitalize()) for number in numbers)


@dataclass(frozen=True)
class Option:
    """`shared` options belong to every game."""

    key: str
    label: str
    help: str
    common: bool
    needs: dict[str, object]
    shared: bool
    default: object
    kind: Flag | Choice | Numbers


@cache
def options_of(game: str) -> dict[str, Option]:
    """A game's options by key: the common ones first, and its own before those that all games have."""
    options = [
        Option(
            key=key,
            label=schema["title"],
            help=schema["description"],
            common=schema["common"],
            needs=schema["needs"],
            shared=key in Rules.model_fields,
            default=schema["default"],
            kind=_kind_of(schema),
        )
        for key, schema in GAMES[game].rules.model_json_schema()["properties"].items()
    ]
    return {each.key: each for each in sorted(options, key=lambda each: (not each.common, each.shared))}


def as_typed(value: object) -> str:
    """An option's value as a person would type it, which is also a form that reads back."""
    if isinstance(value, list | tuple):
        return ", ".join(map(str, value))
    return NONE if value is None else str(value).lower()


def _kind_of(schema: Schema) -> Flag | Choice | Numbers:
    words: dict[str, str | None] = {}
    span = None
    for part in schema.get("anyOf", [schema]):
        match part:
            case {"type": "boolean"} if part is schema:
                return Flag()
            case {"type": "array", "items": {"type": "integer"} as items} if part is schema:
                return Numbers(Span(part.get("minItems"), part.get("maxItems")), _span_of(items))
            case {"type": "integer"}:
                span = _span_of(part)
            case {"type": "string", "enum": choices}:
                words.update({word: word for word in choices})
            case {"type": "string", "const": word}:
                words[word] = word
            case {"type": "null"}:
                words[NONE] = None
            case _:
                raise TypeError(f"The option {schema['title']} is of a kind that nobody could type: {part}")
    return Choice(words, span)


def _span_of(schema: Schema) -> Span:
    return Span(schema.get("minimum"), schema.get("maximum"))
