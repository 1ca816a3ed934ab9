"""What the debrief needs from a game. Each game's is in the package named after it, as `ANALYST`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from importlib import import_module

from pit.debrief.charts import Plot
from pit.debrief.findings import Measure, Topic
from pit.debrief.hands import AnalysedHand, Json
from pit.debrief.parts import FEES, Part
from pit.games.table import Table


@dataclass(frozen=True)
class DealTerms:
    """One table's deal, as `pit.debrief.luck` regresses profit on it. Both sequences go by seat."""

    kind: str
    """Tables of one kind are fitted together."""
    unit_cents: float
    """The size of the stakes. Profits are fitted in this unit, so that any pot or deck can share a fit."""
    known_cents: Sequence[float]
    """Luck that needs no fitting."""
    terms: Sequence[Sequence[float]]
    informed_terms: int
    """So many of the terms, from the first, hold the worth of being an informed seat."""


@dataclass(frozen=True)
class LuckModel:
    """What a game counts as luck."""

    part: Part
    terms: Callable[[AnalysedHand, float], DealTerms]
    """Given a table, and the lots traded for each seat at all the hand's tables that had its rules."""
    priors: Mapping[str, Sequence[float]]
    """The terms' weights among simulated players, by kind."""
    explanation: Callable[[AnalysedHand, int], str]
    """One seat's luck, in words for its student."""


@dataclass(frozen=True)
class Analyst:
    analyse: Callable[[Json, Table], Json]
    """A settled table's analysis, given its record too.

    It holds at least the `periods` of `pit.debrief.quoting`; `seats`, each with its `parts_cents`;
    `beliefs`, each with its score; and `trades`, each with its `lots`, `trading_ms` and `period`, and a
    `Fill`'s worth and outcome for `buyer_` and `seller_`.
    """

    parts: tuple[Part, ...]
    """The parts of a profit, apart from fees."""

    luck: LuckModel

    topics: Mapping[str, Topic]
    """The findings that only this game can make, by their key in `pit.debrief.slides.TOPICS`."""

    measures: Sequence[Measure]
    """Its own figures to compare rules by, the most telling first."""

    price_error: Measure
    """How far prices were from what the goods turned out to be worth."""

    informed: Callable[[AnalysedHand], set[int]]
    """The seats that knew more than the rest by the rules, if any."""

    informed_name: str
    """What they are called: `the insider`."""

    unit: str
    """What is counted in trades: `card`."""

    period_name: Callable[[int], str]

    goods: Callable[[Json], str]
    """What a trade was for, in words: `a club`."""

    goods_on_a_phone: Callable[[Json], str]

    belief_on_a_phone: Callable[[Json], str]
    """A student's own answer to a belief check, and its score."""

    tape: Callable[[AnalysedHand], Plot]
    """One hand's prices over time."""

    outcome: Callable[[Json], str]
    """How a record's hand came out, in a few words."""

    columns: Mapping[str, Mapping[str, str]]
    """What its own columns mean, by the exported table that they are in."""

    method: Sequence[str]
    """Paragraphs for the report's note on method."""


def parts_shown(hands: Sequence[AnalysedHand]) -> tuple[Part, ...]:
    """The parts of a profit in these hands of one game, with fees only if any were charged."""
    parts = analyst_of(hands[0].game).parts
    return (*parts, FEES) if any(hand.rules["fee_cents"] for hand in hands) else parts


@cache
def analyst_of(game: str) -> Analyst:
    analyst: Analyst = import_module(f"pit.debrief.{game}").ANALYST
    return analyst
