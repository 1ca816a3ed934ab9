"""Hands each command and deadline to the table's form of market, and judges guesses at the sum."""

from collections.abc import Iterator

from pit.core.commands import Refusal
from pit.core.events import Event
from pit.games.cardsum import book_moves, dealing, floor_moves
from pit.games.cardsum.book import Book
from pit.games.cardsum.commands import Believe, BookCommand, CardSumCommand
from pit.games.cardsum.odds import sum_range
from pit.games.cardsum.state import CardSumState, Market
from pit.games.game import Call


def decide(state: CardSumState, seat: int, command: CardSumCommand, now: int) -> list[Event]:
    venue = state.public.venue
    if isinstance(venue, Book):
        if not isinstance(command, BookCommand):
            raise Refusal("wrong_market", "This hand is traded in an order book, with no turns.")
        return book_moves.decide(state, venue, seat, command)
    if isinstance(command, BookCommand):
        raise Refusal("wrong_market", "This hand has no order book. Markets are made on request.")
    return floor_moves.decide(state, venue, seat, command, now)


def presence(state: CardSumState, seat: int, present: bool) -> Iterator[Event]:
    venue = state.public.venue
    if isinstance(venue, Book):
        return book_moves.presence(venue, state.seats[seat], present)
    return floor_moves.presence(venue, seat, present)


def deadline(state: CardSumState) -> int | None:
    venue = state.public.venue
    if not venue.round:
        return None
    return venue.ends_ms if isinstance(venue, Book) else floor_moves.deadline(venue)


def expire(state: CardSumState, now: int) -> Iterator[Event]:
    venue = state.public.venue
    return dealing.end_round(state, now) if isinstance(venue, Book) else floor_moves.expire(state, venue, now)


def check_call(market: Market, call: Call) -> None:
    """A call is a watcher's guess at the sum."""
    low, high = sum_range(market.deck)
    if isinstance(call, str) or not low <= call <= high:
        raise Refusal("sum_out_of_range", f"This deck's sums run from {low} to {high}.")


def call_miss(market: Market, call: Call) -> int | None:
    return abs(int(call) - market.settled.value) if market.settled else None


def check_belief(state: CardSumState, belief: Believe) -> None:
    check_call(state.public, belief.sum)


def skipped(state: CardSumState) -> frozenset[int]:
    venue = state.public.venue
    return frozenset(() if isinstance(venue, Book) else venue.away)


def deserted(state: CardSumState) -> bool:
    venue = state.public.venue
    return not isinstance(venue, Book) and not venue.here and deadline(state) is None
