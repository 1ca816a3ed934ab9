"""The steps of a replay, in any game."""

from abc import ABC, abstractmethod
from collections.abc import Collection, Iterator
from itertools import count
from typing import Any, ClassVar, Generic, NamedTuple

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


class Action(NamedTuple):
    """An event that is told. It has a `place` in the table's log, and a `trade` has one on the tape."""

    place: int
    ms: int
    event: Event
    text: str
    trade: int | None = None


class Narrator(ABC, Generic[HandT]):
    """A game's part of a replay. It follows a table from its deal, and `hand` says who made each order.

    The play of an `unpaid` seat moved no bank: it was practice, or a bot finished the hand.
    """

    traded: ClassVar[type[Event]]
    """The event of a trade."""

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

    def brief_frame(self, table: Table) -> Json:
        """A frame for a summary, whose size does not grow with the seats."""
        return self.frame(table)

    def account(self, table: Table, seat: int) -> Json | None:
        """A seat's part of a frame, if `brief_frame` may leave it out."""
        return None

    @abstractmethod
    def stake(self, trade: Any) -> float:
        """The dollars that a trade turned out to move, either way."""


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


def actions(settled: SettledTable, narrator: Narrator[Any]) -> Iterator[tuple[Action, Table, Action | None]]:
    """Each action, the table after it, and the next action. It is one table, changed in place.

    An action takes in the untold events that follow it, such as both sides of a trade.
    """
    first, *rest = settled.entries
    assert isinstance(first.event, TableOpened)
    table, tape = SeatedTable(first.table, first.event), count()
    action = Action(0, 0, first.event, "The cards are dealt.")
    for place, (_, _, ms, event) in enumerate(rest, start=1):
        if text := _in_any_game(event, narrator) or narrator.tell(event, table.engine):
            following = Action(
                place, ms, event, text, next(tape) if isinstance(event, narrator.traded) else None
            )
            yield action, table.engine, following
            action = following
        table.apply(event, ms)
    yield action, table.engine, None


def steps(settled: SettledTable, narrator: Narrator[Any]) -> Iterator[Step]:
    """A step for each action."""
    return (Step(each.ms, each.text, narrator.frame(table)) for each, table, _ in actions(settled, narrator))
