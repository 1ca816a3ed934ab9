"""Who plays a final, and where."""

from collections.abc import Iterator
from itertools import chain, islice

from pit.classroom.events import FinalSeating
from pit.classroom.room import Classroom
from pit.classroom.seating import Tables, check_has_tables, is_one_pit, rebalance
from pit.core.commands import Refusal


def check_final(room: Classroom) -> None:
    """Raise `Refusal` unless the next hand can be a final."""
    check_has_tables(room.rules.table_sizes)
    if not room.ranks:
        raise Refusal("no_standings", "A final is seated by the standings, so play a hand for money first.")


def finalists(room: Classroom) -> list[int]:
    """The leaders who are here, as many as make one table. Empty if there can be no final."""
    sizes = room.rules.table_sizes
    return list(islice(_by_rank(room), sizes.preferred)) if room.ranks and not is_one_pit(sizes) else []


def final_tables(room: Classroom, seating: FinalSeating) -> Tables:
    """Table 1 has the leaders. The class's own seating is left as it is, for any hands that follow."""
    students = list(_by_rank(room))
    sizes = room.rules.table_sizes
    return {1: students[: sizes.preferred]} if seating == "leaders" else rebalance({}, students, sizes)


def _by_rank(room: Classroom) -> Iterator[int]:
    unranked = (each for each in room.students if each not in room.ranks)
    return (each for each in chain(room.ranks, unranked) if room.students[each].gets_a_seat)
