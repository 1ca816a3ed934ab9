"""The luck of the cards: the profit to be expected of a seat's deal, by a regression within each table.

A hand's fit uses the class's hands up to and including it. So a figure never changes once a phone has shown
it, and every screen and file that goes through `with_luck` gives the same one.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import groupby
from typing import NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from pit.analysis.analyst import whole_cents
from pit.analysis.hands import AnalysedHand, SeatLuck
from pit.catalog import analyst_of
from pit.games.rules import Rules

Floats = NDArray[np.float64]

PRIOR_SEATS = 60
"""The prior's weight, as a number of the class's own results."""

PRIOR_SEATS_ON_SCALE = 4
"""The weight of its scale. It is less, since classes differ most in how much they make of a good deal."""

MATCHED_PRIOR_TABLES = 8
"""The shrinkage of what the same seat made elsewhere, as a number of tables that did just as expected."""


class Sample(NamedTuple):
    """One table, with a row for each seat. Every column is centred, so each sums to zero."""

    hand: AnalysedHand
    kind: str
    informed_terms: int
    unit_cents: float
    known_cents: Floats
    terms: Floats
    rest_cents: Floats
    """Profit before fees, less `known_cents`."""


@dataclass(frozen=True)
class Regression:
    """The normal equations of least squares: `xx` is XᵀX, and `xy` is Xᵀy."""

    seats: int
    xx: Floats
    xy: Floats

    @classmethod
    def empty(cls, terms: int) -> Self:
        return cls(0, np.zeros((terms, terms)), np.zeros(terms))

    def plus(self, sample: Sample) -> Self:
        if not sample.unit_cents or not sample.terms.any():
            return self
        x, y = sample.terms, sample.rest_cents / sample.unit_cents
        return replace(self, seats=self.seats + len(y), xx=self.xx + x.T @ x, xy=self.xy + x.T @ y)

    def weights(self, prior: Sequence[float]) -> Floats:
        """Ridge regression toward the `prior`, once that is scaled to suit these results."""
        start = np.array(prior, dtype=float)
        if size := start @ self.xx @ start:
            trust = self.seats / (self.seats + PRIOR_SEATS_ON_SCALE)
            start *= max(0, 1 + trust * (start @ self.xy / size - 1))
        penalty = np.diag(self.xx.diagonal()) * PRIOR_SEATS / max(1, self.seats)
        change, *_ = np.linalg.lstsq(self.xx + penalty, self.xy - self.xx @ start, rcond=1e-9)
        fitted: Floats = start + change
        return fitted


Learnt = dict[tuple[str, str], Regression]
"""By game and kind of deal."""


def with_luck(tables: Iterable[AnalysedHand], learnt: Learnt | None = None) -> Iterator[AnalysedHand]:
    """The tables with their `luck`. Give it a class's finished hands in order, from the first.

    To go on later from where it stopped, give it the same `learnt` each time. It adds to that.
    """
    learnt = {} if learnt is None else learnt
    for _, group in groupby(tables, key=lambda table: table.number):
        hand = list(group)
        samples, regressions = samples_of(hand), dict(learnt)
        for sample in samples:
            key = sample.hand.game, sample.kind
            regressions[key] = regressions.get(key, Regression.empty(sample.terms.shape[1])).plus(sample)
        if not hand[0].practice:
            learnt |= regressions
        weights = {
            (game, kind): each.weights(analyst_of(game).luck.priors[kind])
            for (game, kind), each in regressions.items()
        }
        found = _luck_of(samples, [weights[sample.hand.game, sample.kind] for sample in samples])
        yield from (table if table.failed else replace(table, luck=next(found)) for table in hand)


def samples_of(tables: Sequence[AnalysedHand]) -> list[Sample]:
    """The tables of one hand, less any that could not be analysed."""
    analysed = [table for table in tables if not table.failed]
    lots, seats = Counter[Rules](), Counter[Rules]()
    for table in analysed:
        lots[table.rules] += sum(trade.lots for trade in table.trades)
        seats[table.rules] += len(table.seats)
    return [_sample(table, lots[table.rules] / seats[table.rules]) for table in analysed]


def _sample(table: AnalysedHand, lots_a_seat: float) -> Sample:
    deal = analyst_of(table.game).luck.terms(table, lots_a_seat)
    known = _centred(deal.known_cents)
    results = _centred([seat.profit_cents + seat.fees_cents for seat in table.seats])
    return Sample(
        table, deal.kind, deal.informed_terms, deal.unit_cents, known, _centred(deal.terms), results - known
    )


def _centred(rows: Sequence[float] | Sequence[Sequence[float]]) -> Floats:
    # Taking the first row off first leaves exact zeros in a column that does not vary.
    values = np.array(rows, dtype=float)
    values = values - values[0]
    centred: Floats = values - values.mean(axis=0)
    return centred


def _luck_of(samples: Sequence[Sample], weights: Sequence[Floats]) -> Iterator[tuple[SeatLuck, ...]]:
    by_term = [each.unit_cents * each.terms * own for each, own in zip(samples, weights, strict=True)]
    misses = [each.rest_cents - own.sum(axis=1) for each, own in zip(samples, by_term, strict=True)]
    # Across a split room the rules would count too, so tables are matched only under the same ones.
    matched: dict[Hashable, list[int]] = defaultdict(list)
    for place, sample in enumerate(samples):
        matched[sample.hand.shared_deal or place, sample.hand.rules].append(place)

    for place, sample in enumerate(samples):
        others = [
            each for each in matched[sample.hand.shared_deal or place, sample.hand.rules] if each != place
        ]
        elsewhere = sum(misses[each] for each in others) / (len(others) + MATCHED_PRIOR_TABLES)
        luck = sample.known_cents + by_term[place].sum(axis=1) + elsewhere
        cards = sample.known_cents + by_term[place][:, sample.informed_terms :].sum(axis=1)
        cents = whole_cents(dict(enumerate(luck.tolist())), 0)
        yield tuple(SeatLuck(each, round(cards[seat]), bool(others)) for seat, each in cents.items())
