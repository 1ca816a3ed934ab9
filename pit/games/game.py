"""What a game must provide. The rest of Pit knows a game only through this."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, Protocol, TypeVar

from pit.core.commands import CommandSet
from pit.core.events import Event, Public
from pit.games.rules import Rules

View = Mapping[str, Any]
"""JSON for one viewer. Neither a view nor anything inside it is changed once it has been built."""

Call = str | int
"""A watcher's guess at what the cards hide: a suit, or a sum."""


class Knowledge(Protocol):
    """What one audience knows: the events addressed to it, folded together."""

    def apply(self, event: Event, ms: int) -> None:
        """Do the bookkeeping for an event. It never judges, so a past class outlives a change of rules."""


R = TypeVar("R", bound=Rules)
PublicT = TypeVar("PublicT", bound=Knowledge)
PrivateT = TypeVar("PrivateT", bound=Knowledge)
SecretT = TypeVar("SecretT", bound=Knowledge)


@dataclass(frozen=True)
class State(Generic[R, PublicT, PrivateT, SecretT]):
    """One table's hand, kept apart by audience. Rules read all of it; a view is handed only its own parts."""

    rules: R
    public: PublicT
    seats: list[PrivateT]
    secret: SecretT


@dataclass(frozen=True)
class Game(Generic[R, PublicT, PrivateT, SecretT]):
    """A game is these pure functions. Times are milliseconds of unpaused play since the deal."""

    title: str
    tagline: str
    rules: type[R]
    commands: CommandSet[Any]

    start: Callable[[R, Sequence[int]], State[R, PublicT, PrivateT, SecretT]]
    """The state before any event, given each seat's bank in cents."""

    deal: Callable[[State[R, PublicT, PrivateT, SecretT], Random], Iterable[Event]]

    decide: Callable[[State[R, PublicT, PrivateT, SecretT], int, Any, int], Iterable[Event]]
    """What a seat's command at a given time brings about. Raises `Refusal`."""

    presence: Callable[[State[R, PublicT, PrivateT, SecretT], int, bool], Iterable[Event]]
    """What follows when a seat's player returns (true) or drops (false)."""

    settle: Callable[[State[R, PublicT, PrivateT, SecretT]], Iterable[Event]]
    """End the hand now. The last event is a `Settlement`."""

    public_view: Callable[[R, PublicT], View]
    seat_view: Callable[[R, PublicT, PrivateT], View]

    gifts: Callable[[R, PublicT], Iterable[tuple[int, int]]]
    """The two seats of each trade at a price so absurd that it looks like a gift."""

    record: Callable[[State[R, PublicT, PrivateT, SecretT]], dict[str, Any]]
    """The game's part of a settled hand's record, with `seats`, `quotes` and `trades` lists."""

    tape: Callable[[PublicT], Iterable[Mapping[str, Any]]]
    """The trades, each with `ms`, `buyer`, `seller`, and the `side` of the price that was taken."""

    check_call: Callable[[PublicT, Call], None]
    """Raises `Refusal` for a call that could not be right."""

    call_miss: Callable[[PublicT, Call], int | None]
    """How far out a call was, once the hand has settled. None if it was simply wrong."""

    deadline: Callable[[State[R, PublicT, PrivateT, SecretT]], int | None] = lambda state: None
    """When the game next moves on by itself, apart from the bell. A time already past means at once."""

    expire: Callable[[State[R, PublicT, PrivateT, SecretT], int], Iterable[Event]] = lambda state, now: ()
    """What happens at the deadline. The events must move the deadline on, or settle."""

    check_belief: Callable[[State[R, PublicT, PrivateT, SecretT], Any], None] = lambda state, belief: None
    """Raises `Refusal` for an answer to a belief check that could not be true."""

    seats_affected: Callable[[State[R, PublicT, PrivateT, SecretT], Public], Iterable[int] | None] = (
        lambda state, event: None
    )
    """The seats whose `seat_view` a public event may change, or None for all. It is asked just before it."""

    crowd_view: Callable[[Any, Any], View] = lambda market, earlier: market
    """A `public_view` cut down for a large table's phones. With an `earlier` one, only prices are new."""

    skipped: Callable[[State[R, PublicT, PrivateT, SecretT]], frozenset[int]] = lambda state: frozenset()
    """The seats whose turns are being passed over, whether or not their players are connected."""

    deserted: Callable[[State[R, PublicT, PrivateT, SecretT]], bool] = lambda state: False
    """Whether the table cannot go on until somebody comes back."""

    disguise: Callable[[list[Event], Random], list[Event]] | None = None
    """Recast a deal so that its prices tell a matched table nothing. Without this, they are sealed."""

    @property
    def name(self) -> str:
        return self.rules.game


AnyGame = Game[Any, Any, Any, Any]
