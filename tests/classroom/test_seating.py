import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pit.classroom.seating import bots_needed, head_counts, keep_together, rebalance
from pit.games.rules import TableSizes

FIGGIE = TableSizes(4, 5, 5)
CARD_SUM = TableSizes(3, 3, 5)


def test_figgie_needs_bots_for_six_counts_only():
    short = [count for count in range(1, 400) if bots_needed(head_counts(count, FIGGIE), FIGGIE)]
    assert short == [1, 2, 3, 6, 7, 11]


def test_card_sum_seats_every_count_from_three():
    assert [n for n in range(1, 400) if bots_needed(head_counts(n, CARD_SUM), CARD_SUM)] == [1, 2]


@pytest.mark.parametrize(
    ("students", "sizes", "expected"),
    [
        (9, FIGGIE, [5, 4]),
        (6, FIGGIE, [3, 3]),
        (11, FIGGIE, [4, 4, 3]),
        (20, FIGGIE, [5] * 4),
        (20, TableSizes(4, 4, 5), [4] * 5),
        (31, CARD_SUM, [4] + [3] * 9),
        (300, TableSizes(3, 2000, 2000), [300]),
    ],
)
def test_tables_are_as_near_the_preferred_size_as_possible(students, sizes, expected):
    assert head_counts(students, sizes) == expected


def test_a_newcomer_takes_a_bots_seat_first():
    assert keep_together({1: [1, 2, 3, 4], 2: [5, 6, 7]}, [8], FIGGIE) == {1: [1, 2, 3, 4], 2: [5, 6, 7, 8]}


def test_rebalancing_moves_as_few_as_it_can():
    tables = rebalance({1: [1, 2, 3, 4, 5], 2: [6, 7, 8, 9, 10]}, [11, 12], FIGGIE)
    assert tables == {1: [1, 2, 3, 4], 2: [6, 7, 8, 9], 3: [11, 12, 5, 10]}


@settings(derandomize=True, deadline=None)
@given(st.lists(st.integers(1, 8), max_size=12), st.integers(0, 30), st.sampled_from([FIGGIE, CARD_SUM]))
def test_everyone_gets_exactly_one_seat_at_a_table_that_is_not_too_large(counts, arrivals, sizes):
    ids = iter(range(1000))
    tables = {number * 2: [next(ids) for _ in range(count)] for number, count in enumerate(counts, start=1)}
    newcomers = [next(ids) for _ in range(arrivals)]
    kept, balanced = keep_together(tables, newcomers, sizes), rebalance(tables, newcomers, sizes)

    for plan in (kept, balanced):
        assert sorted(each for table in plan.values() for each in table) == list(
            range(sum(counts) + arrivals)
        )
        assert all(1 <= len(table) <= sizes.largest for table in plan.values())
    assert all(set(students[: sizes.largest]) <= set(kept[number]) for number, students in tables.items())
    assert sorted(map(len, balanced.values()), reverse=True) == head_counts(sum(counts) + arrivals, sizes)
