"""Experiments: which tables play which variant, which share a deal, and keeping those in step."""

from collections.abc import Iterator, Mapping
from itertools import count
from random import Random

from pit.classroom.events import AtTable, Side
from pit.classroom.hand import Hand
from pit.classroom.seating import is_one_pit
from pit.games.commands import Refusal
from pit.games.holds import Released
from pit.games.rules import Rules
from pit.games.table import BellRung

OTHER_SIDE: dict[Side, Side] = {"A": "B", "B": "A"}


Seats = Mapping[int, int]
"""How many seats each table has, by its number."""


def check_split(one: Rules, other: Rules) -> None:
    """Raise `Refusal` unless half a room can play each."""
    if one.game != other.game:
        raise Refusal("bad_split", "Both halves of the room must play the same game.")
    if one.table_sizes != other.table_sizes:
        raise Refusal("bad_split", "The halves swap rules, so both need the same table size.")
    if is_one_pit(one.table_sizes):
        raise Refusal("bad_split", "One pit cannot be split. Give both variants a table size.")
    if one == other:
        raise Refusal("bad_split", "These are the same rules. Change one option, to see what it does.")
    if (one.matched_deals or other.matched_deals) and not one.deals_like(other):
        raise Refusal("bad_split", "These variants are dealt differently. Turn matched deals off in both.")


def choose_sides(seats: Seats, swap: Mapping[int, Side], rng: Random) -> dict[int, Side]:
    """Give each table the variant that it did not have in `swap`, and halve the rest at random."""
    sides = {number: OTHER_SIDE[side] for number, side in swap.items() if number in seats}
    for number in (each for group in _by_size(seats, rng) for each in group if each not in swap):
        on_a = sum(side == "A" for side in sides.values())
        on_b = len(sides) - on_a
        sides[number] = rng.choice(list(OTHER_SIDE)) if on_a == on_b else "A" if on_a < on_b else "B"
    return dict(sorted(sides.items()))


def match_tables(hand: Hand, seats: Seats, sides: Mapping[int, Side], rng: Random) -> dict[int, int]:
    """Each table's deal, numbered within the hand. It is empty when tables are dealt apart.

    A split room is matched in pairs, one table of each variant, since each deal is one observation.
    """
    variants = [hand.rules, hand.split.rules] if hand.split else [hand.rules]
    if any(rules.matched_deals for rules in variants):
        return {number: deal for deal, group in enumerate(_by_size(seats, rng), start=1) for number in group}
    if not hand.split or not hand.rules.deals_like(hand.split.rules):
        return {}
    deals: dict[tuple[int, int], int] = {}
    matched = {}
    for size, group in enumerate(_by_size(seats, rng)):
        places = {side: count() for side in OTHER_SIDE}
        for number in group:
            matched[number] = deals.setdefault((size, next(places[sides[number]])), len(deals) + 1)
    return matched


def releases(hand: Hand) -> Iterator[AtTable]:
    """Let the waiting tables go on, once none is still trading. Nobody waits for a deserted table."""
    tables = hand.tables_in_play()
    waiting = [(table, table.play.holds.waiting) for table in tables if table.play.holds.waiting]
    trading = [table for table in tables if not table.play.holds.waiting]
    if not waiting or not all(table.play.deserted for table in trading):
        return
    if behind := [table for table, wait in waiting if not wait.to_settle]:
        lowest = min(table.play.holds.round for table in behind)
        yield from (AtTable(t.number, [Released(False)]) for t in behind if t.play.holds.round == lowest)
    elif trading:
        yield from (AtTable(table.number, [BellRung()]) for table in trading)
    else:
        yield from (AtTable(table.number, [Released(True)]) for table in tables)


def _by_size(seats: Seats, rng: Random) -> list[list[int]]:
    """The tables of each size, in a random order."""
    groups: dict[int, list[int]] = {}
    for number in rng.sample(list(seats), len(seats)):
        groups.setdefault(seats[number], []).append(number)
    return list(groups.values())
