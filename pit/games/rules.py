"""What the rules of every game share.

A rules model is the one source for validation, the console's form, the rules that students read and the
manual's tables. A variant is a different value of its fields, never a subclass.
"""

from abc import abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, ClassVar, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from pit.core.money import dollars


@dataclass(frozen=True)
class Problem:
    """What is wrong with one option, and how to mend it."""

    option: str
    message: str


class RulesError(ValueError):
    """Rules that cannot be played."""

    def __init__(self, problems: list[Problem]) -> None:
        super().__init__(" ".join(f"{problem.option}: {problem.message}" for problem in problems))
        self.problems = problems


@dataclass(frozen=True)
class TableSizes:
    """How many seats a table may have."""

    smallest: int
    preferred: int
    largest: int


def option(
    default: Any,
    label: str,
    help: str,
    *,
    common: bool = False,
    needs: dict[str, Any] | None = None,
    **limits: Any,
) -> Any:
    """A field of a rules model. `common` ones come first. `needs` are the settings that it depends on."""
    extra: dict[str, Any] = {"common": common, "needs": needs or {}}
    return Field(default, title=label, description=help, json_schema_extra=extra, **limits)


def duration(seconds: int) -> str:
    """A length of time in words: `4 minutes` or `90 seconds`."""
    count, unit = (seconds // 60, "minute") if seconds % 60 == 0 else (seconds, "second")
    return f"{count} {unit}{'' if count == 1 else 's'}"


class Rules(BaseModel):
    """The options of every game. Text for students may hold `**bold**` and the four suit characters."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    game: ClassVar[str]
    dealing_options: ClassVar[tuple[str, ...]]
    """The options that two tables must agree on to share a deal."""

    open_hands: bool = option(False, "Open hands", "Everyone sees every hand: for learning.", common=True)
    hints: bool = option(False, "Hints", "A phone shows what its own cards imply.", common=True)
    anonymous: bool = option(
        False, "Anonymous trading", "Until the bell, nothing tells who quoted, traded or holds what."
    )
    fee_cents: int = option(
        0, "Fee in cents", "Each side pays this to the house on every card or lot traded.", ge=0, le=10_000
    )
    matched_deals: bool = option(
        False,
        "Matched deals",
        "Tables of equal size get the same cards, seat for seat, so that luck can be taken out.",
    )
    belief_checks: int = option(
        0,
        "Belief checks",
        "Times a hand that trading stops, for up to 15 seconds, to ask each player what they think.",
        ge=0,
        le=9,
    )

    @property
    @abstractmethod
    def table_sizes(self) -> TableSizes:
        """The tables that seating may form. These rules can be dealt at every one of them."""

    @property
    @abstractmethod
    def longest_seconds(self) -> int:
        """When the bell rings, unless the instructor adds time."""

    @property
    def takes_turns(self) -> bool:
        """Whether a player who is away loses turns, and not only quotes."""
        return False

    def usual_seconds(self, seats: int) -> int:
        """About how long a hand takes at a table of this size."""
        return self.longest_seconds

    def shown(self, seat: int) -> int | None:
        """A seat as public events name it."""
        return None if self.anonymous else seat

    def deals_like(self, other: "Rules") -> bool:
        return all(getattr(self, name) == getattr(other, name) for name in self.dealing_options)

    def check_times_ms(self) -> list[int]:
        """When beliefs are checked, in trading time, for a game that does so by the clock."""
        return []

    def check_rounds(self) -> list[int]:
        """The rounds after which beliefs are checked, for a game that has rounds."""
        return []

    @abstractmethod
    def summary(self) -> list[str]:
        """The game in three short lines, for the projector and the top of a phone."""

    def how_to_play(self) -> Iterator[str]:
        """What a student who has never traded needs to know beyond the summary."""
        yield from ()

    def twists(self) -> Iterator[str]:
        """A line for each difference from the standard game that the summary leaves out."""
        if self.open_hands:
            yield "**Open hands:** everyone sees every hand."
        if self.hints:
            yield "**Hints:** your phone works out the best guess from the cards that you can see."
        if self.anonymous:
            yield "**Anonymous:** nobody learns who quoted or traded until the bell."
        if self.fee_cents:
            yield f"**Fee:** buyer and seller each pay {dollars(self.fee_cents)} on everything traded."
        if self.matched_deals:
            yield "**Matched deals:** tables of one size get the same cards, so talk only to your own."
        if self.belief_checks:
            times = {1: "once", 2: "twice"}.get(self.belief_checks, f"{self.belief_checks} times")
            yield f"**Belief checks:** trading stops {times}, and your phone asks what you think."

    def conflicts(self) -> Iterator[Problem]:
        """Options that are each valid alone, but cannot work together."""
        if self.open_hands and self.anonymous:
            yield Problem("anonymous", "Open hands show who holds what. Turn off one of the two.")

    @model_validator(mode="after")
    def _refuse_conflicts(self) -> Self:
        if problems := list(self.conflicts()):
            raise RulesError(problems)
        return self

    def stored(self) -> dict[str, Any]:
        """The game's name and every option, as JSON values."""
        return {"game": self.game, **self.model_dump(mode="json")}
