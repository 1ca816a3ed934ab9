"""Who is ahead: by bank, or by an average where people have played different numbers of hands."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from pit.classroom.students import Student
from pit.core.money import STARTING_BANK_CENTS

Key = TypeVar("Key")

EXTRA_HANDS = 3


def average_cents(profit_cents: int, hands: int) -> float:
    """Profit a hand, counting `EXTRA_HANDS` more that made nothing.

    Totals put those who play most at both ends of a list, and plain averages those who play least. By chance
    alone this figure varies about as much after one hand as after ten.
    """
    return profit_cents / (hands + EXTRA_HANDS)


def own_average_cents(student: Student) -> float:
    return average_cents(student.bank_cents - STARTING_BANK_CENTS, student.scored_hands)


def ranked(figures: Mapping[Key, float]) -> dict[Key, int]:
    """Ranks from 1, the highest figure first. Equal figures share a rank."""
    first_with: dict[float, int] = {}
    in_order = sorted(figures, key=lambda key: -figures[key])
    return {key: first_with.setdefault(figures[key], place) for place, key in enumerate(in_order, start=1)}


def ranks_of(students: Iterable[Student], *, by_average: bool) -> dict[int, int]:
    """Of everyone who has played for money and has not been removed."""
    played = (each for each in students if each.scored_hands and each.status in ("in", "left"))
    return ranked({each.id: own_average_cents(each) if by_average else each.bank_cents for each in played})
