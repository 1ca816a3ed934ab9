"""Events: the facts that Pit stores, each addressed to everyone, to one seat or to nobody."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from typing import ClassVar, TypeVar, dataclass_transform

from pydantic import TypeAdapter


@dataclass(frozen=True, slots=True)
class Event:
    """An outcome, never a request. Stored classes hold its `kind`, `version` and fields for good."""

    kind: ClassVar[str]
    version: ClassVar[int]


@dataclass(frozen=True, slots=True)
class Public(Event):
    """Addressed to everyone."""

    @property
    def actor(self) -> int | None:
        """The seat that everyone saw do this of its own accord, if any."""
        return None


@dataclass(frozen=True, slots=True)
class Private(Event):
    """Addressed to one seat."""

    seat: int


@dataclass(frozen=True, slots=True)
class Secret(Event):
    """Addressed to nobody: only the rules may read it."""


@dataclass(frozen=True, slots=True)
class Reveal(Public):
    """A round starts or the hand ends, and with that hidden cards may be turned face up."""


@dataclass(frozen=True, slots=True)
class Settlement(Reveal):
    """The last event at a table. Each game's own adds what is turned face up."""

    profits_cents: tuple[int, ...]


E = TypeVar("E", bound=Event)

_TYPES: dict[tuple[str, int], type[Event]] = {}


@dataclass_transform(frozen_default=True)
def event(kind: str, version: int = 1) -> Callable[[type[E]], type[E]]:
    """Make a class a frozen dataclass that is stored under `kind`."""

    def register(cls: type[E]) -> type[E]:
        if (kind, version) in _TYPES:
            raise TypeError(f"Two events are stored as {kind!r}, version {version}.")
        cls.kind, cls.version = kind, version
        _TYPES[kind, version] = stored = dataclass(frozen=True, slots=True)(cls)
        return stored

    return register


@cache
def _adapter(kind: str, version: int) -> TypeAdapter[Event]:
    return TypeAdapter(_TYPES[kind, version])


def encode(fact: Event) -> str:
    return _adapter(fact.kind, fact.version).dump_json(fact).decode()


def decode(kind: str, version: int, body: str) -> Event:
    """Raises `KeyError` for an unknown kind or version, and `ValueError` for a damaged body."""
    return _adapter(kind, version).validate_json(body)
