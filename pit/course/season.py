"""A season: standings over a course's classes, and how much of them is chance."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import NormalDist, variance

from pit.classroom.ranking import ranked

FEWEST_TO_JUDGE = 20
"""The degrees of freedom that a hand's spread needs, before anything is said of chance."""
_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Standing:
    """`margin_cents` is how far chance alone moves `figure_cents`, 19 times in 20."""

    rank: int
    hands: int
    profit_cents: int
    figure_cents: int
    margin_cents: int | None


class Season:
    """Standings by profit a hand. Each hand short of the usual number counts as half a hand of $0.

    Totals punish whoever misses a night, and plain averages crown whoever came once. By chance alone, this
    figure varies about as much for someone with half the usual hands as for someone with all of them.
    """

    def __init__(self, profits_cents: Mapping[str, Sequence[int]]) -> None:
        """`profits_cents` has each person's hands, of which they have at least one."""
        counts = sorted(map(len, profits_cents.values()))
        # The upper quartile, since half of a club may have come only once.
        self.usual_hands = counts[len(counts) * 3 // 4] if counts else 0
        freedom = sum(counts) - len(counts)
        squares = sum(_squares(each) for each in profits_cents.values())
        self._hand_variance = squares / freedom if freedom >= FEWEST_TO_JUDGE else None
        figures = {person: self.figure_cents(each) for person, each in profits_cents.items()}
        self.standings = {
            person: self.standing(profits_cents[person], rank) for person, rank in ranked(figures).items()
        }
        self.chance_share = self._chance_share(list(figures.values()), counts)
        """The share of the figures' variance that chance would give equal players, if it can be told."""

    def figure_cents(self, profits_cents: Sequence[int]) -> int:
        return round(sum(profits_cents) / self._divisor(len(profits_cents)))

    def standing(self, profits_cents: Sequence[int], rank: int) -> Standing:
        hands = len(profits_cents)
        margin = None if self._hand_variance is None else round(_Z * sqrt(self._variance_after(hands)))
        return Standing(rank, hands, sum(profits_cents), self.figure_cents(profits_cents), margin)

    def _divisor(self, hands: int) -> float:
        return max(hands, (hands + self.usual_hands) / 2)

    def _variance_after(self, hands: int) -> float:
        return (self._hand_variance or 0) * hands / self._divisor(hands) ** 2

    def _chance_share(self, figures: Sequence[int], counts: Sequence[int]) -> float | None:
        if self._hand_variance is None or len(set(figures)) < 2:
            return None
        return min(1.0, sum(map(self._variance_after, counts)) / len(counts) / variance(figures))


def _squares(values: Sequence[int]) -> float:
    return sum(each * each for each in values) - sum(values) ** 2 / len(values)
