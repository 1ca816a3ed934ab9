"""What the debrief needs from a game. Each game's is in the package named after it, as `ANALYST`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from importlib import import_module

from pit.debrief.hands import Json
from pit.debrief.parts import Part
from pit.games.table import Table


@dataclass(frozen=True)
class Analyst:
    parts: tuple[Part, ...]
    """The parts of a profit, apart from fees."""

    luck: Part
    """The part that is taken out of the standings as pure chance."""

    analyse: Callable[[Json, Table], Json]
    """A settled table's analysis, given its record too.

    It holds at least `seats`, each with its `parts_cents`; `trades`, each with its `lots` and the `worth` and
    `outcome` of a `Fill` for `buyer_` and `seller_`; and the `periods` of `pit.debrief.quoting`.
    """

    goods: Callable[[Json], str]
    """What a trade was for, as a phone would put it: `♣` or `2 lots`."""


@cache
def analyst_of(game: str) -> Analyst:
    analyst: Analyst = import_module(f"pit.debrief.{game}").ANALYST
    return analyst
