"""Settled hands: the only source of exports, replays and the debrief."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from pit.classroom.events import Dealing, Entry, HandAnnounced, HandFinished, TableOpened
from pit.classroom.hand import SeatedTable
from pit.classroom.room import Classroom


@dataclass(frozen=True)
class SettledTable:
    """One table of a finished hand. `entries` are all its events, the first of which opens it."""

    hand: int
    practice: bool
    table: SeatedTable
    entries: list[Entry]
    dealing: Dealing = "instructor"


def settled_tables(entries: Iterable[Entry]) -> Iterator[SettledTable]:
    """The tables of a log's finished hands, in order. Void hands and stopped tables never appear."""
    hands: dict[int, tuple[HandAnnounced, dict[int, list[Entry]]]] = {}
    for entry in entries:
        if entry.table:
            hands[entry.hand][1].setdefault(entry.table, []).append(entry)
        elif isinstance(entry.event, HandAnnounced):
            hands[entry.hand] = entry.event, {}
        elif isinstance(entry.event, HandFinished):
            announced, logs = hands.pop(entry.hand)
            for _, log in sorted(logs.items()):
                *_, table = replay(log)
                if table.engine.settlement and not table.stopped:
                    yield SettledTable(entry.hand, announced.practice, table, log, announced.dealing)


def replay(entries: list[Entry]) -> Iterator[SeatedTable]:
    """A table after each of its entries. It is the same object each time, changed in place."""
    first, *rest = entries
    assert isinstance(first.event, TableOpened)
    table = SeatedTable(first.table, first.event)
    yield table
    for entry in rest:
        table.apply(entry.event, entry.ms)
        yield table


def hand_record(room: Classroom, settled: SettledTable, *, anonymous: bool = False) -> dict[str, Any]:
    """The hand record of `docs/programming/formats.md`. `anonymous` swaps typed names for aliases."""
    table = settled.table
    record = table.engine.record()
    seats = []
    for seat, (player, result) in enumerate(zip(table.players, record["seats"], strict=True)):
        name = player.name if anonymous or player.student is None else room.students[player.student].name
        who = {"name": name, "student": table.credited(seat), "bot": player.bot}
        seats.append({**who, "handed_over_ms": table.handed_over_ms.get(seat), **result})
    return {
        "game": record["game"],
        "hand": settled.hand,
        "table": table.number,
        "practice": settled.practice,
        "dealing": settled.dealing,
        "rules_name": table.rules_name,
        "side": table.side,
        "deal": table.deal,
        "length_ms": table.engine.ms,
        **record,
        "seats": seats,
    }


def standings(room: Classroom, *, anonymous: bool = False) -> list[dict[str, Any]]:
    return [
        {
            "rank": rank,
            "student": student.id,
            "name": student.alias if anonymous else student.name,
            "bot": student.bot,
            "hands": student.scored_hands,
            "bank_cents": student.bank_cents,
        }
        for student, rank in ((room.students[each], rank) for each, rank in room.ranks.items())
    ]
