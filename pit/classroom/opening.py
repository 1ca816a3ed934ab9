"""Opening a hand's tables: who sits at each, under which rules, and with whose cards."""

from collections.abc import Iterator
from random import Random

from pit.classroom import events, experiments
from pit.classroom.events import AtTable, Player
from pit.classroom.final.seating import final_tables
from pit.classroom.hand import Hand, Variant
from pit.classroom.names import TakenNames, new_alias
from pit.classroom.room import Classroom
from pit.classroom.seating import Tables
from pit.core.money import STARTING_BANK_CENTS


def seated(room: Classroom, tables: Tables, *, arranged: bool) -> events.Seated:
    frozen = {number: tuple(students) for number, students in tables.items() if students}
    return events.Seated(frozen, room.rules.table_sizes, arranged)


def open_tables(room: Classroom, hand: Hand, rng: Random) -> events.HandDealt:
    """Seat everyone and open their tables. Returns the event to record once those have their cards."""
    tables = final_tables(room, hand.final) if hand.final else room.next_tables()
    # In a large class this is slow, and only bots need a new name.
    needs_bots = any(len(ids) < hand.rules.table_sizes.smallest for ids in tables.values())
    taken = room.names_in_use() if needs_bots else TakenNames([])
    players = {number: tuple(_players(room, hand, ids, taken, rng)) for number, ids in tables.items()}
    seats = {number: len(each) for number, each in players.items()}
    sides = experiments.choose_sides(seats, room.sides_to_swap, rng) if hand.split else {}
    deals = experiments.assign_deals(hand.variants, seats, sides, rng)

    if not hand.final:
        room.log_events([seated(room, tables, arranged=room.seating_arranged)])
    for number in tables:
        side = sides.get(number)
        name, rules = hand.split if hand.split and side == "B" else Variant(hand.rules_name, hand.rules)
        opened = events.TableOpened(name, rules.stored(), players[number], side, deals.get(number))
        room.log_events([AtTable(number, [opened])])
    # Hands go in pairs: a random split, and then the same one swapped.
    return events.HandDealt({} if room.sides_to_swap else sides)


def _players(room: Classroom, hand: Hand, ids: list[int], taken: TakenNames, rng: Random) -> Iterator[Player]:
    # Seats rotate by hand, so that odd cents and first turns do not always go to the same student.
    before = hand.number - 1 if room.settings.dealing == "instructor" else len(room.finished_hands)
    turn = before % len(ids)
    for student in (room.students[each] for each in ids[turn:] + ids[:turn]):
        yield Player(student.id, student.alias, student.bot, student.bank_cents)
    for _ in range(hand.rules.table_sizes.smallest - len(ids)):
        alias = new_alias(taken, rng)
        yield Player(None, alias, room.settings.bot_level, STARTING_BANK_CENTS)
