"""What a split room shows: the effect of playing side B in place of side A."""

from collections import defaultdict
from collections.abc import Hashable, Sequence
from math import sqrt
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from pit.debrief.estimates import FEWEST_DEALS, LEVEL, Estimate, student_t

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


class _Fit(NamedTuple):
    effect: float
    error: float
    freedom: int


def blocks_of(trials: Sequence[Trial]) -> list[list[Trial]]:
    """The sets within which sides are compared: each deal that both played, and the rest of each hand."""
    sides: dict[Hashable, set[bool]] = defaultdict(set)
    for trial in trials:
        sides[trial.deal].add(trial.on_b)
    blocks: dict[Hashable, list[Trial]] = defaultdict(list)
    for trial in trials:
        blocks[trial.hand, trial.deal if len(sides[trial.deal]) > 1 else None].append(trial)
    return [block for block in blocks.values() if len({trial.on_b for trial in block}) > 1]


def effect_of(trials: Sequence[Trial], level: float = LEVEL) -> Estimate | None:
    """Least squares, with a fixed effect for each block and, where the design affords it, for each table.

    Without the tables' own effects the interval errs wide, since swapping cancels them from the estimate.
    """
    blocks = blocks_of(trials)
    used = [trial for block in blocks for trial in block]
    by_block = _indicators([place for place, block in enumerate(blocks) for _ in block])
    if not used or not (fit := _fit(used, by_block)):
        return None
    fuller = _fit(used, np.hstack([by_block, _indicators([trial.table for trial in used])]))
    if fuller and fuller.freedom >= max(FEWEST_DEALS - 1, LEAST_FREEDOM_KEPT * fit.freedom):
        fit = fuller
    margin = student_t((1 + level) / 2, fit.freedom) * fit.error if fit.freedom >= FEWEST_DEALS - 1 else None
    interval = None if margin is None else (fit.effect - margin, fit.effect + margin)
    deals = len({trial.deal or place for place, trial in enumerate(used)})
    return Estimate(fit.effect, len(used), deals, interval)


def _indicators(groups: Sequence[Hashable]) -> NDArray[np.float64]:
    columns = {group: place for place, group in enumerate(dict.fromkeys(groups))}
    return np.eye(len(columns))[[columns[group] for group in groups]]


def _fit(trials: Sequence[Trial], controls: NDArray[np.float64]) -> _Fit | None:
    """The slope of what the controls leave of the figure, on what they leave of the side, if anything."""
    both = np.array([(trial.on_b, trial.value) for trial in trials], dtype=float)
    explained, _, rank, _ = np.linalg.lstsq(controls, both)
    side, value = (both - controls @ explained).T
    if not round(contrast := float(side @ side), PLACES):
        return None
    effect, freedom = float(side @ value) / contrast, len(trials) - int(rank) - 1
    unexplained = float(np.sum((value - effect * side) ** 2))
    error = sqrt(unexplained / max(1, freedom) / contrast)
    # Rounded, so that floating-point dust is never found to be an effect.
    return _Fit(round(effect, PLACES), round(error, PLACES), freedom)
