"""The interface of a bot."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from pit.core.commands import Command
from pit.core.events import Public
from pit.games.holds import Belief, NoBelief
from pit.games.rules import Rules
from pit.games.table import Table

R = TypeVar("R", bound=Rules)
MarketT = TypeVar("MarketT")
SeatT = TypeVar("SeatT")


@dataclass(frozen=True)
class Sight(Generic[R, MarketT, SeatT]):
    """All that a student in the bot's seat could know. Read it, and change nothing in it.

    `market` and `seat` are the views that a phone gets. `history` is every public event so far with its
    time, oldest first, so a bot that is made anew after a restart can catch up.
    """

    rules: R
    seats: int
    ms: int
    bell_ms: int
    market: MarketT
    seat: SeatT
    history: Sequence[tuple[int, Public]]


class Bot(ABC, Generic[R, MarketT, SeatT]):
    """A player for one seat in one hand. It draws all its randomness from `rng`, so that seeds repeat."""

    def __init__(self, rng: Random) -> None:
        self.rng = rng

    @abstractmethod
    def act(self, sight: Sight[R, MarketT, SeatT]) -> Command | None:
        """Choose a command, or None to wait.

        The command arrives after a human delay. If the market has moved on by then it is refused, at no cost.
        """

    def answer_check(self, sight: Sight[R, MarketT, SeatT]) -> Belief:
        """Answer a belief check with the game's `Believe`. By default a bot declines."""
        return NoBelief()


AnyBot = Bot[Any, Any, Any]


def sight_of(table: Table, seat: int, ms: int) -> Sight[Any, Any, Any]:
    return Sight(
        rules=table.rules,
        seats=len(table.present),
        ms=ms,
        bell_ms=table.bell_ms,
        market=table.public_view(),
        seat=table.seat_view(seat),
        history=table.history,
    )
