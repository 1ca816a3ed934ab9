"""Experiments: which tables play which variant, which share a deal, and keeping those in step."""

from collections.abc import Iterable, Iterator, Mapping
from random import Random

from pit.classroom.events import AtTable, Side
from pit.classroom.hand import Hand, Variants
from pit.classroom.seating import is_one_pit
from pit.core.commands import Refusal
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
    """Give each table the variant that it did not have in `swap`, and halve the rest at random.

    Tables of one size are halved first, since only they can be matched, and then the room as a whole.
    """
    sides = {number: OTHER_SIDE[side] for number, side in swap.items() if number in seats}

    def lead_of_a(tables: Iterable[int]) -> int:
        return sum(1 if sides[each] == "A" else -1 for each in tables if each in sides)

    for group in _by_size(seats, rng):
        for number in (each for each in group if each not in swap):
            lead = lead_of_a(group) or lead_of_a(seats)
            sides[number] = "B" if lead > 0 else "A" if lead < 0 else rng.choice(list(OTHER_SIDE))
    return dict(sorted(sides.items()))


def assign_deals(variants: Variants, seats: Seats, sides: Mapping[int, Side], rng: Random) -> dict[int, int]:
    """The deal of each table that shares one, numbered within the hand.

    A split room is matched in pairs, one table of each variant, since each deal is one observation.
    """
    if not _share_deals(variants):
        return {}
    groups = _by_size(seats, rng)
    if not any(each and each.rules.matched_deals for each in variants):
        halves = ([[each for each in group if sides[each] == side] for side in "AB"] for group in groups)
        groups = [list(pair) for a, b in halves for pair in zip(a, b, strict=False)]
    shared = (group for group in groups if len(group) > 1)
    return {number: deal for deal, group in enumerate(shared, start=1) for number in group}


def forecast(variants: Variants, seats: Seats, swap: Mapping[int, Side]) -> str | None:
    """What the instructor is told before the deal, if these rules match tables."""
    if not seats or not _share_deals(variants):
        return None
    if len(seats) == 1:
        return "There is only one table, so nothing can be matched."
    # Chance decides which tables are paired, and not how many.
    rng = Random(0)
    matched = assign_deals(variants, seats, choose_sides(seats, swap, rng) if variants[1] else {}, rng)
    if len(matched) == len(seats):
        return "Every table can be matched."
    words = [f"{len(matched) or 'None'} of the {len(seats)} tables can be matched."]
    for size in sorted(set(seats.values()), reverse=True):
        alike = [number for number in seats if seats[number] == size]
        if len(alike) == 1:
            words.append(f"Only table {alike[0]} has {size} seats.")
        elif spare := sum(number not in matched for number in alike):
            words.append(f"Of the {len(alike)} with {size} seats, {spare} will have no partner.")
    return " ".join(words)


def releases(hand: Hand) -> Iterator[AtTable]:
    """Let the waiting tables go on, once none is still trading. Nobody waits for a deserted table."""
    tables = [table for table in hand.tables_in_play() if table.deal]
    waiting = [(table, table.engine.holds.waiting) for table in tables if table.engine.holds.waiting]
    trading = [table for table in tables if not table.engine.holds.waiting]
    if not waiting or not all(table.engine.deserted for table in trading):
        return
    if behind := [table for table, wait in waiting if not wait.to_settle]:
        lowest = min(table.engine.holds.round for table in behind)
        yield from (AtTable(t.number, [Released(False)]) for t in behind if t.engine.holds.round == lowest)
    elif trading:
        yield from (AtTable(table.number, [BellRung()]) for table in trading)
    else:
        yield from (AtTable(table.number, [Released(True)]) for table in tables)


def _share_deals(variants: Variants) -> bool:
    one, other = variants
    return one.rules.deals_like(other.rules) if other else one.rules.matched_deals


def _by_size(seats: Seats, rng: Random) -> list[list[int]]:
    """The tables of each size, in a random order."""
    groups: dict[int, list[int]] = {}
    for number in rng.sample(list(seats), len(seats)):
        groups.setdefault(seats[number], []).append(number)
    return list(groups.values())
