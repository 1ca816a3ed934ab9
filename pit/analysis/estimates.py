"""Estimates with intervals. Trades on the same cards are not independent, so the unit is always the deal."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, replace
from math import hypot, inf, sqrt
from statistics import NormalDist, fmean

from pit.analysis.hands import HandT

LEVEL = 0.95
FEWEST_DEALS = 5
"""The fewest that get an interval. With fewer, how much the deals vary is itself mostly chance."""

Pair = tuple[float, float]
PairOf = Callable[[HandT], Pair]
"""One table-hand's share of a total, and of the weight by which that is divided."""


@dataclass(frozen=True)
class Estimate:
    """A figure and its confidence interval, from so many table-`hands` on so many different `deals`."""

    value: float
    hands: int
    deals: int
    interval: Pair | None

    def above(self, other: float) -> bool:
        """Whether the whole interval is above `other`."""
        return self.interval is not None and self.interval[0] > other

    def below(self, other: float) -> bool:
        return self.interval is not None and self.interval[1] < other

    def differs_from(self, other: float) -> bool:
        return self.above(other) or self.below(other)

    def minus(self, other: "Estimate") -> "Estimate":
        """The difference from an estimate that is taken as independent, with Newcombe's interval."""
        gap, hands, deals = self.value - other.value, self.hands + other.hands, self.deals + other.deals
        if not self.interval or not other.interval:
            return Estimate(gap, hands, deals, None)
        (low, high), (other_low, other_high) = self.interval, other.interval
        down = hypot(self.value - low, other_high - other.value)
        up = hypot(high - self.value, other.value - other_low)
        return Estimate(gap, hands, deals, (gap - down, gap + up))


def by_deal(hands: Iterable[HandT]) -> list[list[HandT]]:
    """The clusters of tables that had the same cards. One that was dealt apart is alone."""
    groups: dict[Hashable, list[HandT]] = defaultdict(list)
    for place, hand in enumerate(hands):
        groups[hand.shared_deal or place].append(hand)
    return list(groups.values())


def ratio(hands: Sequence[HandT], pair: PairOf[HandT], level: float = LEVEL) -> Estimate | None:
    """A ratio estimate with a jackknife interval, clustered by deal. None if no hand has any weight."""
    return _jackknife(_pairs_by_deal(hands, pair), level)


def size(
    hands: Sequence[HandT], pair: PairOf[HandT], level: float = LEVEL, most: float = inf
) -> Estimate | None:
    """A `ratio` that cannot be negative: its interval is truncated at zero, and at `most`."""
    found = ratio(hands, pair, level)
    if not found or not found.interval:
        return found
    return replace(found, interval=(max(0, found.interval[0]), min(most, found.interval[1])))


def share(hands: Sequence[HandT], pair: PairOf[HandT], level: float = LEVEL) -> Estimate | None:
    return size(hands, pair, level, most=1)


def rate(hands: Sequence[HandT], pair: PairOf[HandT], level: float = LEVEL) -> Estimate | None:
    """A proportion with a Wilson interval, whose effective sample size allows for clustering by deal."""
    deals = _pairs_by_deal(hands, pair)
    found = _jackknife(deals, level)
    if not found or not found.interval:
        return found
    value, margin = found.value, found.interval[1] - found.value
    z, tries = NormalDist().inv_cdf((1 + level) / 2), [sum(weight for _, weight in deal) for deal in deals]
    least = sum(tries) ** 2 / sum(each**2 for each in tries)
    worth = value * (1 - value) * (z / margin) ** 2 if round(margin, 9) else least
    pull = z**2 / max(least, min(sum(tries), worth))
    centre = (value + pull / 2) / (1 + pull)
    margin = sqrt(max(0, pull * value * (1 - value)) + pull**2 / 4) / (1 + pull)
    return replace(found, interval=(centre - margin, centre + margin))


def _pairs_by_deal(hands: Sequence[HandT], pair: PairOf[HandT]) -> list[list[Pair]]:
    deals = ([each for each in map(pair, tables) if each[1]] for tables in by_deal(hands))
    return [deal for deal in deals if deal]


def _jackknife(deals: list[list[Pair]], level: float) -> Estimate | None:
    if not deals:
        return None
    used = [(sum(total for total, _ in deal), sum(weight for _, weight in deal)) for deal in deals]
    totals, weights = sum(total for total, _ in used), sum(weight for _, weight in used)
    found = Estimate(totals / weights, sum(map(len, deals)), len(deals), None)
    if found.deals < FEWEST_DEALS:
        return found
    without = [(totals - total) / (weights - weight) for total, weight in used]
    centre = fmean(without)
    error = sqrt((found.deals - 1) * fmean((each - centre) ** 2 for each in without))
    margin = student_t((1 + level) / 2, found.deals - 1) * error
    return replace(found, interval=(found.value - margin, found.value + margin))


def summed(values: Iterable[float]) -> Pair:
    """The pair that makes `ratio` the mean of every hand's values."""
    found = list(values)
    return sum(found), len(found)


def by_table(pair: PairOf[HandT]) -> PairOf[HandT]:
    """The pair that makes `ratio` the mean of each table-hand's own ratio, as an experiment needs."""

    def own(hand: HandT) -> Pair:
        total, weight = pair(hand)
        return (total / weight, 1) if weight else (0, 0)

    return own


def student_t(chance: float, freedom: int) -> float:
    """A quantile of Student's t, by the Cornish–Fisher expansion. SciPy would be 30 MB for this."""
    z = NormalDist().inv_cdf(chance)
    terms = (
        (z**3 + z) / 4,
        (5 * z**5 + 16 * z**3 + 3 * z) / 96,
        (3 * z**7 + 19 * z**5 + 17 * z**3 - 15 * z) / 384,
        (79 * z**9 + 776 * z**7 + 1482 * z**5 - 1920 * z**3 - 945 * z) / 92160,
    )
    return z + sum(term / freedom**power for power, term in enumerate(terms, start=1))
