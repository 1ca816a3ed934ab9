"""What went wrong in a user's own bot, told in terms of their code and not Pit's."""

import sys
import traceback
from collections import Counter
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from random import Random
from typing import Any, TypeVar

import pydantic

import pit
from pit.analysis.wording import count
from pit.bots.bot import AnyBot, Bot, Sight
from pit.core.commands import Command, Refusal
from pit.games.holds import Belief, NoBelief
from pit.games.registry import GAMES

T = TypeVar("T")

NOT_THEIR_CODE = (str(Path(pit.__file__).parent), str(Path(pydantic.__file__).parent), "<frozen ")
MOST_REASONS = 3


class Watch:
    """Keeps one bot's first `fault` and its refused commands, over all its seats and hands."""

    def __init__(
        self, name: str, bot: type[AnyBot], game: str, on_fault: Callable[[str], None] | None = None
    ) -> None:
        self.name, self.bot, self.game = name, bot, game
        self.fault = ""
        self.commands = 0
        self._on_fault = on_fault
        self._refused = Counter[str]()
        self._examples: dict[str, str] = {}

    def make(self, rng: Random) -> AnyBot:
        return _Watched(rng, self)

    def run(self, code: Callable[[], T]) -> T | None:
        """What the bot prints goes to standard error, clear of `--json`. After a fault it sits still."""
        if self.fault:
            return None
        try:
            with redirect_stdout(sys.stderr):
                return code()
        except Exception as error:
            self._fail(f"It raised an error.\n{in_own_code(error)}")
            return None

    def choose(self, code: Callable[[], T]) -> T | None:
        if (chosen := self.run(code)) is None:
            return None
        if type(chosen) not in GAMES[self.game].commands.by_type.values():
            fix = f"Return a command imported from pit.games.{self.game}, or None to wait."
            self._fail(f"It returned {_as_written(chosen)}, which is no command of this game. {fix}")
            return None
        return chosen

    def refused(self, command: Command, refusal: Refusal) -> None:
        self._refused[refusal.code] += 1
        self._examples.setdefault(refusal.code, f"{_as_written(command)}: {refusal.message}")

    def remarks(self) -> list[str]:
        """A refusal costs only a turn, so without these a bot that breaks the rules just looks idle."""
        if not self.commands:
            return [f"{self.name} never chose a command: `act` always returned None."]
        if not self._refused:
            return []
        share = f"{self._refused.total():,} of {count(self.commands, 'command')}"
        return [
            f"The rules refused {share} from {self.name}.",
            *(f"  {n:,} like {self._examples[code]}" for code, n in self._refused.most_common(MOST_REASONS)),
        ]

    def _fail(self, fault: str) -> None:
        self.fault = fault
        if self._on_fault:
            self._on_fault(fault)


class _Watched(Bot[Any, Any, Any]):
    def __init__(self, rng: Random, watch: Watch) -> None:
        super().__init__(rng)
        self._watch = watch
        self._bot: Any = watch.run(lambda: watch.bot(rng))

    def act(self, sight: Sight[Any, Any, Any]) -> Command | None:
        chosen = self._watch.choose(lambda: self._bot.act(sight))
        self._watch.commands += chosen is not None
        return chosen

    def answer_check(self, sight: Sight[Any, Any, Any]) -> Belief:
        return self._watch.choose(lambda: self._bot.answer_check(sight)) or NoBelief()


def in_own_code(error: Exception) -> str:
    """The traceback without Pit's own frames, and a fix if the mistake is a common one."""
    frames = traceback.extract_tb(error.__traceback__)
    lines = traceback.format_list([each for each in frames if not each.filename.startswith(NOT_THEIR_CODE)])
    if isinstance(error, pydantic.ValidationError):
        lines += [
            f"{error.title}'s {'.'.join(map(str, each['loc']))} is wrong. {each['msg']}"
            + (".\n" if each["type"] in ("missing", "extra_forbidden") else f", not {each['input']!r}.\n")
            for each in error.errors()
        ]
    else:
        lines += traceback.format_exception_only(error)
    return ("".join(lines) + _fix_for(error)).rstrip()


def _fix_for(error: Exception) -> str:
    if isinstance(error, TypeError) and "BaseModel.__init__" in str(error):
        return "Name each value of a command, as in Buy(quote=7)."
    if isinstance(error, TypeError | AttributeError) and any(w in str(error) for w in ("__init__", "'rng'")):
        return "A bot's own `def __init__(self, rng):` must take rng, and call `super().__init__(rng)`."
    return ""


def _as_written(chosen: object) -> str:
    if not isinstance(chosen, Command):
        return repr(chosen)
    fields = ", ".join(f"{key}={value!r}" for key, value in chosen if key != "type")
    return f"{type(chosen).__name__}({fields})"
