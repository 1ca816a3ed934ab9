"""Estimates with intervals. Trades at one table are not independent, so the unit is always the table-hand."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from math import hypot, inf, sqrt
from statistics import NormalDist, fmean

LEVEL = 0.95
FEWEST_HANDS = 5
"""With fewer, how much the hands vary is itself mostly chance, so no interval is given."""

Pair = tuple[float, float]


@dataclass(frozen=True)
class Estimate:
    value: float
    hands: int
    interval: Pair | None

    def above(self, other: float) -> bool:
        """Whether the whole interval is."""
        return self.interval is not None and self.interval[0] > other

    def below(self, other: float) -> bool:
        return self.interval is not None and self.interval[1] < other

    def differs_from(self, other: float) -> bool:
        return self.above(other) or self.below(other)

    def minus(self, other: "Estimate") -> "Estimate":
        """The difference from an estimate on other hands, by Newcombe's way of joining two intervals."""
        gap, hands = self.value - other.value, self.hands + other.hands
        if not self.interval or not other.interval:
            return Estimate(gap, hands, None)
        (low, high), (other_low, other_high) = self.interval, other.interval
        down = hypot(self.value - low, other_high - other.value)
        up = hypot(high - self.value, other.value - other_low)
        return Estimate(gap, hands, (gap - down, gap + up))


def ratio(pairs: Iterable[Pair], level: float = LEVEL) -> Estimate | None:
    """A total over a weight, given each hand's share of both. None if no hand has any weight.

    The interval is the jackknife's, which leaves out one hand at a time.
    """
    used = [(total, weight) for total, weight in pairs if weight]
    if not used:
        return None
    totals, weights, hands = sum(total for total, _ in used), sum(weight for _, weight in used), len(used)
    value = totals / weights
    if hands < FEWEST_HANDS:
        return Estimate(value, hands, None)
    without = [(totals - total) / (weights - weight) for total, weight in used]
    centre = fmean(without)
    error = sqrt((hands - 1) * fmean((each - centre) ** 2 for each in without))
    margin = student_t((1 + level) / 2, hands - 1) * error
    return Estimate(value, hands, (value - margin, value + margin))


def size(pairs: Iterable[Pair], level: float = LEVEL, most: float = inf) -> Estimate | None:
    """Like `ratio`, for something that cannot be negative: its interval stops at zero, and at `most`."""
    found = ratio(pairs, level)
    if not found or not found.interval:
        return found
    return replace(found, interval=(max(0, found.interval[0]), min(most, found.interval[1])))


def share(pairs: Iterable[Pair], level: float = LEVEL) -> Estimate | None:
    return size(pairs, level, most=1)


def rate(pairs: Iterable[Pair], level: float = LEVEL) -> Estimate | None:
    """Like `ratio`, for something that either happens in a hand or does not. The interval is Wilson's."""
    hits = [hit for hit, weight in pairs if weight]
    if not hits:
        return None
    value, hands = fmean(hits), len(hits)
    if hands < FEWEST_HANDS:
        return Estimate(value, hands, None)
    pull = NormalDist().inv_cdf((1 + level) / 2) ** 2 / hands
    centre = (value + pull / 2) / (1 + pull)
    margin = sqrt(pull * value * (1 - value) + pull**2 / 4) / (1 + pull)
    return Estimate(value, hands, (centre - margin, centre + margin))


def summed(values: Iterable[float]) -> Pair:
    """The pair that makes `ratio` the mean of every hand's values."""
    found = list(values)
    return sum(found), len(found)


def student_t(chance: float, freedom: int) -> float:
    """A quantile of Student's t, by Fisher's expansion about the normal. SciPy would be 30 MB for this."""
    z = NormalDist().inv_cdf(chance)
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return z + sum(term / freedom**power for power, term in enumerate(terms, start=1))
