"""Who sits where: as few bots as possible, then tables as near the preferred size as possible."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import count, islice

from pit.classroom.students import MAX_STUDENTS
from pit.core.commands import Refusal
from pit.games.rules import TableSizes

Tables = dict[int, list[int]]
"""The students at each table, by its number."""


def is_one_pit(sizes: TableSizes) -> bool:
    return sizes.preferred >= MAX_STUDENTS


def no_other_table() -> Refusal:
    return Refusal("one_pit", "Under these rules the whole class trades in one pit, with no other table.")


def check_has_tables(sizes: TableSizes) -> None:
    """Raise `Refusal` if these are the sizes of one pit, which has no table for a final."""
    if is_one_pit(sizes):
        raise Refusal("one_pit", "A final needs tables, and these rules have one pit. Choose other rules.")


def head_counts(students: int, sizes: TableSizes) -> list[int]:
    """How many students each table gets, largest first. Bots make a short table up to `sizes.smallest`."""
    if not students:
        return []

    def misfit(tables: int) -> int:
        each, larger = divmod(students, tables)
        return larger * abs(each + 1 - sizes.preferred) + (tables - larger) * abs(each - sizes.preferred)

    fewest = -(-students // sizes.largest)
    tables = min(range(fewest, students // sizes.smallest + 1), key=misfit, default=fewest)
    each, larger = divmod(students, tables)
    return [each + 1] * larger + [each] * (tables - larger)


def bots_needed(counts: Iterable[int], sizes: TableSizes) -> int:
    return sum(max(0, sizes.smallest - students) for students in counts)


def keep_together(tables: Mapping[int, Sequence[int]], newcomers: Sequence[int], sizes: TableSizes) -> Tables:
    """Seat the newcomers and move nobody, unless their table has more than the rules allow."""
    kept = {number: list(students[: sizes.largest]) for number, students in tables.items()}
    waiting = [*(each for students in tables.values() for each in students[sizes.largest :]), *newcomers]

    def join_emptiest(below: int) -> bool:
        emptiest = min(kept.values(), key=len, default=None)
        if emptiest is None or len(emptiest) >= below:
            return False
        emptiest.append(waiting.pop())
        return True

    while waiting and join_emptiest(below=sizes.preferred):
        pass
    while bots_needed(head_counts(len(waiting), sizes), sizes) and join_emptiest(below=sizes.largest):
        pass
    rest, numbers = iter(waiting), free_numbers(tables)
    for students in head_counts(len(waiting), sizes):
        kept[next(numbers)] = list(islice(rest, students))
    return dict(sorted(kept.items()))


def rebalance(tables: Mapping[int, Sequence[int]], newcomers: Sequence[int], sizes: TableSizes) -> Tables:
    """The best table sizes for everyone, reached by moving as few students as possible."""
    counts = head_counts(sum(map(len, tables.values())) + len(newcomers), sizes)
    by_size = sorted(tables, key=lambda number: -len(tables[number]))
    numbers = [*by_size, *islice(free_numbers(tables), len(counts))]
    wanted = dict(zip(numbers, counts, strict=False))
    moving = iter([*newcomers, *(each for n in tables for each in tables[n][wanted.get(n, 0) :])])
    seated = {number: list(tables.get(number, ())[:students]) for number, students in wanted.items()}
    for number, students in seated.items():
        students.extend(islice(moving, wanted[number] - len(students)))
    return dict(sorted(seated.items()))


def free_numbers(tables: Mapping[int, object]) -> Iterator[int]:
    return (number for number in count(1) if number not in tables)
