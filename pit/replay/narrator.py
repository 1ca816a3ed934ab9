"""The steps of a replay, in any game."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator
from typing import Any, Generic, NamedTuple

from pit.analysis.hands import HandT, Json
from pit.classroom.events import SeatHandedOver, TableOpened
from pit.classroom.hand import SeatedTable
from pit.classroom.records import SettledTable
from pit.core.events import Event
from pit.games.holds import BeliefsAsked, BeliefsClosed, BeliefStated, Waiting
from pit.games.table import BellRung, Table


class Step(NamedTuple):
    """An action in words, and the table just after it. `text` may hold suit characters and `who`."""

    ms: int
    text: str
    frame: Json


class Narrator(ABC, Generic[HandT]):
    """A game's part of a replay. It follows a table from its deal, and `hand` says who made each order.

    The play of an `unpaid` seat moved no bank: it was practice, or a bot finished the hand.
    """

    def __init__(self, hand: HandT, settled: Table, unpaid: Collection[int]) -> None:
        self.settled = settled
        self.unpaid = unpaid
        self.hand = hand

    @abstractmethod
    def facts(self) -> Json:
        """What holds for the whole hand, the hidden cards and the list of `trades` included."""

    @abstractmethod
    def tell(self, event: Event, table: Table) -> str | None:
        """An event in words, given the table just before it. None if it is no step of its own."""

    @abstractmethod
    def belief(self, answer: Json) -> str:
        """What a seat answered to a belief check, in words that follow its name."""

    @abstractmethod
    def frame(self, table: Table) -> Json:
        """The table as it stands, with the number of `trades` so far. No part of it changes afterwards."""


def who(seat: int) -> str:
    """A placeholder for a seat's name. The page fills it in, so a typed name is never markup."""
    return f"{{{seat}}}"


def _in_any_game(event: Event, narrator: Narrator[Any]) -> str | None:
    """The words for an event of any game. Beliefs can be told, since only a finished hand has a replay."""
    match event:
        case SeatHandedOver():
            return f"A bot takes over from {who(event.seat)}."
        case BeliefsAsked():
            return "Trading stops for a belief check."
        case BeliefStated():
            said = narrator.belief(event.belief) if event.belief else "skips the question"
            return f"{who(event.seat)} {said}."
        case BeliefsClosed():
            return "The belief check closes."
        case Waiting():
            return "Trading stops until the other tables catch up."
        case BellRung():
            return "The hand is ended early."
    return None


def steps(settled: SettledTable, narrator: Narrator[Any]) -> Iterator[Step]:
    """A table's steps. Each takes in the untold events that follow it, such as both sides of a trade."""
    first, *rest = settled.entries
    assert isinstance(first.event, TableOpened)
    table = SeatedTable(first.table, first.event)
    told = 0, "The cards are dealt."
    for _, _, ms, event in rest:
        if text := _in_any_game(event, narrator) or narrator.tell(event, table.engine):
            yield Step(*told, narrator.frame(table.engine))
            told = ms, text
        table.apply(event, ms)
    yield Step(*told, narrator.frame(table.engine))
