"""What a split room shows: the effect of playing side B in place of side A."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pit.analysis.estimates import FEWEST_DEALS, LEVEL, Estimate, student_t
from pit.analysis.hands import grouped

# Allowing for each table costs a degree of freedom, which after only two matched hands is nearly all of them.
LEAST_FREEDOM_KEPT = 1 / 3
PLACES = 9


class Trial(NamedTuple):
    """One table-hand's figure. `table` is the same for as long as the same people sit together."""

    value: float
    on_b: bool
    hand: int
    deal: Hashable | None
    table: Hashable


Block = list[Trial]
Matrix = NDArray[np.float64]


class _Fit(NamedTuple):
    effect: float
    error: float
    freedom: int


def blocks_of(trials: Sequence[Trial]) -> list[Block]:
    """The sets within which sides are compared: each deal that both played, and the rest of each hand."""
    sides: dict[Hashable, set[bool]] = defaultdict(set)
    for trial in trials:
        sides[trial.deal].add(trial.on_b)
    blocks = grouped(trials, lambda trial: (trial.hand, trial.deal if len(sides[trial.deal]) > 1 else None))
    return [block for block in blocks.values() if len({trial.on_b for trial in block}) > 1]


def effect_of(trials: Sequence[Trial], level: float = LEVEL) -> Estimate | None:
    """The effect of side B, by least squares with fixed effects for blocks and, if affordable, for tables.

    Without the tables' own effects the interval errs wide, since swapping cancels them from the estimate.
    """
    blocks = blocks_of(trials)
    used = [trial for block in blocks for trial in block]
    if not used or not (fit := _fit(_less_block_means(blocks, _figures(used)), len(blocks))):
        return None
    left, ranks = zip(*map(_less_tables_too, _linked(blocks)), strict=True)
    fuller = _fit(np.vstack(left), len(blocks) + sum(ranks))
    if fuller and fuller.freedom >= max(FEWEST_DEALS - 1, LEAST_FREEDOM_KEPT * fit.freedom):
        fit = fuller
    margin = student_t((1 + level) / 2, fit.freedom) * fit.error if fit.freedom >= FEWEST_DEALS - 1 else None
    interval = None if margin is None else (fit.effect - margin, fit.effect + margin)
    deals = len({trial.deal or place for place, trial in enumerate(used)})
    return Estimate(fit.effect, len(used), deals, interval)


def _linked(blocks: Sequence[Block]) -> list[list[Block]]:
    """Sets of blocks with no table in common. Each can be fitted alone, which keeps a hall's sums small."""
    sets: list[tuple[set[Hashable], list[Block]]] = []
    for block in blocks:
        tables, members = {trial.table for trial in block}, [block]
        for other in [each for each in sets if not each[0].isdisjoint(tables)]:
            sets.remove(other)
            tables, members = tables | other[0], other[1] + members
        sets.append((tables, members))
    return [members for _, members in sets]


def _figures(trials: Sequence[Trial]) -> Matrix:
    return np.array([(trial.on_b, trial.value) for trial in trials], dtype=float)


def _less_block_means(blocks: Sequence[Block], rows: Matrix) -> Matrix:
    """The within transformation of `rows`, which has one for each trial, block after block."""
    ends = np.cumsum([len(block) for block in blocks])
    return np.vstack([part - part.mean(axis=0) for part in np.split(rows, ends[:-1])])


def _less_tables_too(blocks: Sequence[Block]) -> tuple[Matrix, int]:
    """The residuals after blocks and tables, and the degrees of freedom that the tables took."""
    trials = [trial for block in blocks for trial in block]
    columns = {table: place for place, table in enumerate(dict.fromkeys(trial.table for trial in trials))}
    tables = _less_block_means(blocks, np.eye(len(columns))[[columns[trial.table] for trial in trials]])
    figures = _less_block_means(blocks, _figures(trials))
    explained, _, rank, _ = np.linalg.lstsq(tables, figures, rcond=10**-PLACES)
    return figures - tables @ explained, int(rank)


def _fit(left: Matrix, controls: int) -> _Fit | None:
    """The slope of the figure's residuals on the side's, by Frisch–Waugh–Lovell. None if it has none."""
    side, value = left.T
    if not round(contrast := float(side @ side), PLACES):
        return None
    effect, freedom = float(side @ value) / contrast, len(left) - controls - 1
    unexplained = float(np.sum((value - effect * side) ** 2))
    error = sqrt(unexplained / max(1, freedom) / contrast)
    # Rounded, so that floating-point dust is never found to be an effect.
    return _Fit(round(effect, PLACES), round(error, PLACES), freedom)
