"""Commands, and the two ways to turn one down: it is malformed, or the rules refuse it."""

from collections.abc import Callable, Iterable
from types import ModuleType
from typing import Any, Generic, TypeVar

from pydantic import BaseModel, ConfigDict, ValidationError


class Refusal(Exception):
    """A command that changes nothing, with a stable `code` and a sentence for whoever sent it.

    Games know seats and not names, so a sentence may say `{who}` for the player at `seat`.
    """

    def __init__(self, code: str, message: str, *, seat: int | None = None) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.seat = seat

    def naming(self, name_of: Callable[[int], str]) -> "Refusal":
        """The same refusal, with a name in the place of `{who}`."""
        who = "Someone" if self.seat is None else name_of(self.seat)
        return Refusal(self.code, self.message.replace("{who}", who), seat=self.seat)


class Malformed(Refusal):
    """Something that is not a command at all, in any state of the game."""

    def __init__(self, message: str) -> None:
        super().__init__("malformed", message)


class NotReady(Exception):
    """A command has changed nothing yet, and is to be tried again once `is_ready` says so."""

    def __init__(self, is_ready: Callable[[], bool]) -> None:
        self.is_ready = is_ready


class Command(BaseModel):
    """A request. Subclasses give `type` a literal default, which names them on the wire."""

    model_config = ConfigDict(frozen=True, extra="forbid", strict=True)

    type: str


def commands_in(*modules: ModuleType) -> list[type[Any]]:
    """The commands that some modules define, in order. A class whose `type` has no default is only a base."""
    return [
        each
        for module in modules
        for each in vars(module).values()
        if isinstance(each, type) and each.__module__ == module.__name__
        if issubclass(each, Command) and not each.model_fields["type"].is_required()
    ]


C = TypeVar("C", bound=Command)


class CommandSet(Generic[C]):
    """The commands that one kind of sender may use."""

    def __init__(self, commands: Iterable[type[C]]) -> None:
        self.by_type: dict[str, type[C]] = {each.model_fields["type"].default: each for each in commands}

    def parse(self, fields: object) -> C:
        """Read a command from decoded JSON, or raise `Malformed`."""
        name = fields.get("type") if isinstance(fields, dict) else None
        if not isinstance(name, str) or name not in self.by_type:
            raise Malformed(f"A command needs a type, one of: {', '.join(self.by_type)}.")
        try:
            return self.by_type[name].model_validate(fields)
        except ValidationError as error:
            first = error.errors()[0]
            place = ascii(".".join(map(str, first["loc"]))[:40])
            raise Malformed(f"The {name} command's {place} is wrong. {first['msg']}.") from None
