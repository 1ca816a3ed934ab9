"""One hand of any game at one table."""

from collections.abc import Iterable, Iterator, Sequence
from random import Random
from typing import Any, Self

from pit.core.commands import Command, Refusal
from pit.core.events import Event, Private, Public, Reveal, Settlement, event
from pit.core.money import STARTING_BANK_CENTS
from pit.games.game import Call, View
from pit.games.holds import (
    CHECK_MS,
    HOLD_EVENTS,
    Belief,
    BeliefsAsked,
    BeliefsClosed,
    BeliefStated,
    Holds,
    NoBelief,
    Released,
    Waiting,
)
from pit.games.registry import GAMES
from pit.games.rules import Rules


@event("table.bell_moved")
class BellMoved(Public):
    bell_ms: int


@event("table.bell_rung")
class BellRung(Public):
    """The hand is ended early, with no more belief checks."""


@event("table.presence_changed")
class PresenceChanged(Public):
    seat: int
    present: bool


class Table:
    """A hand in play. It hands each event to its audience alone, and keeps the time of the bell.

    `decide`, `due` and their like only return events, and `apply` is the one way to change a table.
    `deal`, `play` and `advance` do both, which is all that it takes to play a hand with no server.
    """

    def __init__(self, rules: Rules, banks_cents: Sequence[int], *, in_step: bool = False) -> None:
        """A table that is `in_step` with others shows no card until it has been `Released`."""
        self.game = GAMES[rules.game]
        self.rules = rules
        self.state = self.game.start(rules, banks_cents)
        self.ms = 0
        self.bell_ms = rules.longest_seconds * 1000
        self.holds = Holds()
        self.present = [True] * len(banks_cents)
        self.acted_ms = [0] * len(banks_cents)
        self.history: list[tuple[int, Public]] = []
        self.settlement: Settlement | None = None
        self._in_step = in_step
        self._rung_early = False
        self._check_times_ms = rules.check_times_ms()
        self._public_view: View | None = None
        self._changed_seats: set[int] = set()
        self._all_seats_changed = False

    @classmethod
    def deal(cls, rules: Rules, seats: int, rng: Random) -> Self:
        """A new table with its cards dealt. Raises `ValueError` if the rules cannot seat that many."""
        sizes = rules.table_sizes
        if not sizes.smallest <= seats <= sizes.largest:
            raise ValueError(f"These rules seat {sizes.smallest} to {sizes.largest}, not {seats}.")
        table = cls(rules, [STARTING_BANK_CENTS] * seats)
        table.apply_all(table.decide_deal(rng), 0)
        table.advance(0)
        return table

    def play(self, seat: int, command: Command, ms: int) -> None:
        """Let time pass until `ms`, then carry out a seat's command or raise `Refusal`.

        Raises `ValueError` for a seat, a command or a time that no player could have given.
        """
        if not 0 <= seat < len(self.present):
            raise ValueError(f"This table has seats 0 to {len(self.present) - 1}, not {seat}.")
        if not isinstance(command, tuple(self.game.commands.by_type.values())):
            raise ValueError(f"{command!r} is not a move in {self.game.title}. Use those of its own package.")
        if ms < self.ms:
            raise ValueError(f"The hand has reached {self.ms} ms, and cannot go back to {ms}.")
        self.advance(ms)
        try:
            self.apply_all(self.decide(seat, command, ms), ms)
        except Refusal as refusal:
            raise refusal.naming("Seat {}".format) from None
        self.advance(ms)

    def advance(self, ms: int) -> None:
        """Let time pass until `ms`, with every deadline on the way."""
        while (deadline := self.deadline()) is not None and deadline <= ms:
            self.apply_all(self.decide_deadline(deadline), deadline)

    def decide_deal(self, rng: Random) -> list[Event]:
        return list(self.game.deal(self.state, rng))

    def decide(self, seat: int, command: Command, ms: int) -> list[Event]:
        if self.settlement:
            raise Refusal("hand_over", "The hand is over.")
        if isinstance(command, Belief):
            return [self._state_belief(seat, command)]
        if self.holds.asking:
            raise Refusal("held", "Trading has stopped for a question.")
        if self.holds.waiting:
            raise Refusal("held", "Trading has stopped until the other tables catch up.")
        return list(self.game.decide(self.state, seat, command, ms))

    def decide_presence(self, seat: int, present: bool) -> list[Event]:
        if self.settlement or self.present[seat] == present:
            return []
        return [PresenceChanged(seat, present), *self.game.presence(self.state, seat, present)]

    @property
    def skipped(self) -> frozenset[int]:
        return self.game.skipped(self.state)

    @property
    def deserted(self) -> bool:
        return not self.holds.asking and self.ms < self.bell_ms and self.game.deserted(self.state)

    def owes_belief(self, seat: int) -> bool:
        return self.holds.asking is not None and seat not in self.holds.asking.beliefs

    def deadline(self) -> int | None:
        """When the table next moves on by itself. None if it has settled, or only waits to be released."""
        holds = self.holds
        if self.settlement or holds.waits_to_settle:
            return None
        if holds.must_settle:
            return self.ms
        if holds.asking:
            return self.ms if self._rung_early or self._all_have_answered() else holds.asking.closes_ms
        times = [] if holds.waiting else [self.game.deadline(self.state), self._next_check_ms()]
        return max(self.ms, min([self.bell_ms, *(ms for ms in times if ms is not None)]))

    def decide_deadline(self, ms: int) -> list[Event]:
        holds = self.holds
        if holds.must_settle:
            return list(self.game.settle(self.state))
        if holds.asking:
            unused_ms = holds.asking.closes_ms - ms
            return [BeliefsClosed(), BellMoved(ms if self._rung_early else self.bell_ms - unused_ms)]
        if ms < self.bell_ms and (check_ms := self._next_check_ms()) is not None and check_ms <= ms:
            return self._ask_beliefs(ms)
        events = list(
            self.game.settle(self.state) if ms >= self.bell_ms else self.game.expire(self.state, ms)
        )
        if any(isinstance(each, Reveal) for each in events):
            return self._hold_before_reveal(ms, to_settle=isinstance(events[-1], Settlement)) or events
        return events

    def _hold_before_reveal(self, ms: int, *, to_settle: bool) -> list[Event]:
        holds = self.holds
        checked = any(check.round == holds.round for check in holds.checks)
        if holds.round in self.rules.check_rounds() and not checked and not self._rung_early:
            return self._ask_beliefs(ms)
        return [Waiting(to_settle)] if self._in_step and holds.released != Released(to_settle) else []

    def _next_check_ms(self) -> int | None:
        done = len(self.holds.checks)
        return self._check_times_ms[done] + self.holds.asked_ms if done < len(self._check_times_ms) else None

    def _ask_beliefs(self, ms: int) -> list[Event]:
        """A check takes nothing from the time to trade."""
        return [BeliefsAsked(ms + CHECK_MS), BellMoved(self.bell_ms + CHECK_MS)]

    def _all_have_answered(self) -> bool:
        # Tables in step all take the full time, so that they all trade for as long.
        return not self._in_step and not any(
            present and self.owes_belief(seat) for seat, present in enumerate(self.present)
        )

    def _state_belief(self, seat: int, belief: Belief) -> BeliefStated:
        if not self.owes_belief(seat):
            raise Refusal("not_asked", "That question has closed, or you have answered it.")
        if not isinstance(belief, NoBelief):
            self.game.check_belief(self.state, belief)
        return BeliefStated(seat, belief.model_dump(exclude={"type"}))

    def apply_all(self, events: Iterable[Event], ms: int) -> None:
        for each in events:
            self.apply(each, ms)

    def apply(self, fact: Event, ms: int) -> None:
        self.ms = ms
        if isinstance(fact, HOLD_EVENTS):
            self.holds.apply(fact, ms)
        if isinstance(fact, Public):
            self._apply_public(fact, ms)
        elif isinstance(fact, Private):
            self.state.seats[fact.seat].apply(fact, ms)
            self._changed_seats.add(fact.seat)
        else:
            self.state.secret.apply(fact, ms)

    def _apply_public(self, fact: Public, ms: int) -> None:
        self._public_view = None
        self._note_affected_seats(fact)
        # Someone dropping as a quote is pulled would give its owner away.
        if not (self.rules.anonymous and isinstance(fact, PresenceChanged)):
            self.history.append((ms, fact))
        if (actor := fact.actor) is not None:
            self.acted_ms[actor] = ms
        match fact:
            case BellMoved():
                self.bell_ms = fact.bell_ms
            case BellRung():
                self.bell_ms, self._rung_early = ms, True
            case PresenceChanged():
                self.present[fact.seat] = fact.present
            case _:
                self.state.public.apply(fact, ms)
        if isinstance(fact, Settlement):
            self.settlement = fact

    def _note_affected_seats(self, fact: Public) -> None:
        if not self._all_seats_changed:
            seats = None if isinstance(fact, HOLD_EVENTS) else self.game.seats_affected(self.state, fact)
            self._all_seats_changed = seats is None
            self._changed_seats.update(seats or ())

    def public_view(self) -> View:
        """What anyone in the room may see. It is the same object until something public happens."""
        if self._public_view is None:
            self._public_view = self.game.public_view(self.rules, self.state.public)
        return self._public_view

    def seat_view(self, seat: int) -> View:
        """What one seat sees besides, and what it may do."""
        return self.game.seat_view(self.rules, self.state.public, self.state.seats[seat])

    def take_changed_seats(self) -> list[int]:
        """The seats whose views may have changed since this was last asked."""
        seats = sorted(range(len(self.present)) if self._all_seats_changed else self._changed_seats)
        self._changed_seats, self._all_seats_changed = set(), False
        return seats

    def gifts(self) -> Iterable[tuple[int, int]]:
        return self.game.gifts(self.rules, self.state.public)

    def takes(self) -> Iterator[tuple[int, int, int]]:
        """Each trade of a settled hand: its time, the seat that made the price, and the seat that took it."""
        for trade in self.game.tape(self.state.public):
            maker, taker = ("buyer", "seller") if trade["side"] == "bid" else ("seller", "buyer")
            yield trade["ms"], trade[maker], trade[taker]

    def check_call(self, call: Call) -> None:
        self.game.check_call(self.state.public, call)

    def call_miss(self, call: Call) -> int | None:
        return self.game.call_miss(self.state.public, call)

    def record(self) -> dict[str, Any]:
        """Everything about the hand, hidden cards included. Raises `ValueError` until it has settled."""
        if not self.settlement:
            raise ValueError("A hand has no record until it has settled.")
        record = self.game.record(self.state)
        return {
            "game": self.game.name,
            "rules": self.rules.stored(),
            **record,
            "beliefs": self.holds.record(),
        }
