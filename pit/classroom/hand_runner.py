"""A hand from its deal to its end: passing time, players' moves, and players coming and going."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from random import Random

from pit.classroom import events, experiments
from pit.classroom.events import AtTable
from pit.classroom.final.calls import count_calls
from pit.classroom.hand import Hand, SeatedTable
from pit.classroom.honours import activity_in
from pit.classroom.opening import open_tables
from pit.classroom.room import Classroom
from pit.core.commands import Command, Refusal
from pit.core.events import Event

log = logging.getLogger(__name__)


def advance(room: Classroom, ms: int, rng: Random) -> None:
    """Move a running hand's clock on to `ms`. Each deadline on the way fires at its own time."""
    hand = room.hand
    if not hand or not hand.running:
        return
    while (due := _release_and_look_ahead(room, hand)) is not None and due <= ms:
        hand.ms = max(hand.ms, due)
        if hand.phase == "countdown":
            if not room.has_players:
                room.log_events([events.HandVoided()])
                return
            _deal(room, hand, rng)
        for table in hand.tables.values():
            _fire_due(room, hand, table)
    if due is None:
        room.log_events([*count_calls(hand), _finish(hand)])
    else:
        hand.ms = max(hand.ms, ms)


def move(room: Classroom, table: SeatedTable, seat: int, command: Command) -> None:
    """Carry out a seat's command at the hand's present time, or raise `Refusal`."""
    hand = room.active_hand
    if not hand or not table.in_play:
        raise Refusal("hand_over", "The hand is over.")
    if hand.paused:
        raise Refusal("paused", "Trading is paused.")
    with contained(room, table):
        try:
            _log_at_table(room, hand, table, table.engine.decide(seat, command, hand.ms))
        except Refusal as refusal:
            raise refusal.naming(lambda other: name_at(room, table, other)) from None
    _fire_due(room, hand, table)
    if table.stopped:
        raise Refusal("table_stopped", "A fault in Pit has stopped this table. No money moves at it.")


def tell_tables_who_is_here(room: Classroom, students: Iterable[int]) -> None:
    """Pass comings and goings on to the games. A pause holds them back, so nobody loses a turn to one."""
    hand = room.hand
    if not hand or not hand.running:
        return
    for number in sorted({hand.places[student][0] for student in students if student in hand.places}):
        _tell_who_is_here(room, hand, hand.tables[number])
        _fire_due(room, hand, hand.tables[number])


def catch_up(room: Classroom, rng: Random) -> None:
    """Let the tables see what a command has changed: who is here after a pause, or a bell that is due."""
    if room.hand:
        tell_tables_who_is_here(room, room.hand.places)
        advance(room, room.hand.ms, rng)


def _tell_who_is_here(room: Classroom, hand: Hand, table: SeatedTable) -> None:
    def tell(seats: Iterable[tuple[int, bool]]) -> None:
        for seat, present in seats:
            if table.in_play and table.engine.present[seat] != present:
                with contained(room, table):
                    room.log_events([AtTable(table.number, table.engine.decide_presence(seat, present))])

    people = {
        seat: room.students[player.student].present
        for seat, player in enumerate(table.players)
        if player.student and not player.played_by_server
    }
    tell(people.items())
    # Bots wait with the table for its students, rather than play the hand out without them.
    skipped = table.engine.skipped
    bots_play = not people or any(present and seat not in skipped for seat, present in people.items())
    tell((seat, bots_play) for seat in range(len(table.players)) if seat not in people)


def _log_at_table(room: Classroom, hand: Hand, table: SeatedTable, facts: list[Event]) -> None:
    skipped = table.engine.skipped
    room.log_events([AtTable(table.number, facts)])
    if table.engine.skipped != skipped:
        _tell_who_is_here(room, hand, table)


def _release_and_look_ahead(room: Classroom, hand: Hand) -> int | None:
    """The hand's next deadline, once any tables that need wait no longer have been let go."""
    if hand.phase == "countdown":
        return 0
    if hand.shares_deals:
        room.log_events(experiments.releases(hand))
    return hand.next_deadline()


def _fire_due(room: Classroom, hand: Hand, table: SeatedTable) -> None:
    while table.deadline is not None and table.deadline <= hand.ms:
        with contained(room, table):
            _log_at_table(room, hand, table, table.engine.decide_deadline(hand.ms))


def name_at(room: Classroom, table: SeatedTable, seat: int) -> str:
    """A player's name as it is now, so that renaming a student reaches every screen at once."""
    player = table.players[seat]
    return player.name if player.student is None else room.students[player.student].name


def gifts_between_students(hand: Hand) -> Iterator[tuple[int, int]]:
    if hand.practice:
        return
    for table in hand.tables.values():
        for seats in () if table.stopped or table.sealed else table.engine.gifts():
            one, other = (table.players[seat] for seat in seats)
            if one.student and other.student and not one.played_by_server and not other.played_by_server:
                yield min(one.student, other.student), max(one.student, other.student)


@contextmanager
def contained(room: Classroom, table: SeatedTable) -> Iterator[None]:
    """Let a bug in a game or a bot stop its own table, and not the class."""
    try:
        yield
    except Refusal:
        raise
    except Exception:
        log.exception("Table %d has been stopped by this fault.", table.number)
        room.log_events([AtTable(table.number, [events.TableStopped()])])


def _deal(room: Classroom, hand: Hand, rng: Random) -> None:
    dealt = open_tables(room, hand, rng)
    seeds = {deal: rng.getrandbits(128) for deal in {table.deal for table in hand.tables.values()} if deal}
    for table in hand.tables.values():
        with contained(room, table):
            cards = table.engine.decide_deal(Random(seeds[table.deal]) if table.deal else rng)
            if table.deal and (disguise := table.engine.game.disguise):
                cards = disguise(cards, rng)
            room.log_events([AtTable(table.number, cards)])
    room.log_events([dealt])
    tell_tables_who_is_here(room, hand.places)


def _finish(hand: Hand) -> events.HandFinished:
    profits = {
        student: profit
        for table in hand.tables.values()
        if table.engine.settlement and not table.stopped and not hand.practice
        for seat, profit in enumerate(table.engine.settlement.profits_cents)
        if (student := table.credited(seat)) is not None
    }
    return events.HandFinished(profits, tuple(gifts_between_students(hand)), activity_in(hand))
