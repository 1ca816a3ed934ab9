"""What the debrief needs from a game. Each game's `Analyst` is registered in `pit.catalog`."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import floor
from typing import Any, Generic, NamedTuple, TypeVar

from pit.analysis.charts import Plot
from pit.analysis.findings import Call, Finding, Measure
from pit.analysis.hands import Fill, HandT
from pit.games.table import Table

Key = TypeVar("Key")


class Part(NamedTuple):
    """A part of a profit. `key` names it in exports, and the rest speaks to its student."""

    key: str
    label: str
    explanation: str


FEES = Part("fees", "Fees", "What you paid the house to trade")
PLAY = Part("play", "Your play, and chance", "The rest of your result")
"""What is left of a profit without its luck."""


def whole_cents(parts: Mapping[Key, float], total_cents: int) -> dict[Key, int]:
    """Parts rounded by the largest remainder method, so that they still add up to `total_cents`."""
    # Without this, a part that is whole but for floating-point error could lose a cent.
    exact = {key: round(cents, 6) for key, cents in parts.items()}
    whole = {key: floor(cents) for key, cents in exact.items()}
    short = total_cents - sum(whole.values())
    if not 0 <= short < len(whole):
        raise ValueError(f"The parts {dict(parts)} do not add up to {total_cents} cents.")
    for key in sorted(whole, key=lambda key: whole[key] - exact[key])[:short]:
        whole[key] += 1
    return whole


@dataclass(frozen=True)
class DealTerms:
    """One table's deal, as `pit.debrief.luck` regresses profit on it. Both sequences go by seat."""

    kind: str
    """The kind of table. Those of one kind are fitted together."""
    unit_cents: float
    """The size of the stakes. Profits are fitted in this unit, so that any pot or deck can share a fit."""
    known_cents: Sequence[float]
    """Luck that needs no fitting."""
    terms: Sequence[Sequence[float]]
    informed_terms: int
    """How many of the terms, from the first, hold the worth of being an informed seat."""


@dataclass(frozen=True)
class LuckModel(Generic[HandT]):
    """What a game counts as luck."""

    part: Part
    terms: Callable[[HandT, float], DealTerms]
    """A table's terms, given the lots traded for each seat at all the hand's tables that had its rules."""
    priors: Mapping[str, Sequence[float]]
    """The terms' weights among simulated players, by kind."""
    explanation: Callable[[HandT, int], str]
    """One seat's luck, in words for its student."""


@dataclass(frozen=True)
class Analyst(Generic[HandT]):
    """A game's part of the debrief."""

    hand: type[HandT]
    analyse: Callable[[HandT, Table], None]
    """The step that fills in a hand's `periods`, its seats' parts, its trades' worths and its scores."""
    parts: tuple[Part, ...]
    """The parts of a profit, apart from fees."""
    luck: LuckModel[HandT]
    topics: Mapping[str, Callable[[Sequence[HandT]], Iterable[Finding]]]
    """The findings that only this game can make, by their key in `pit.debrief.slides.TOPICS`."""
    measures: Sequence[Measure[HandT]]
    """Its own figures to compare rules by, the most telling first."""
    price_error: Measure[HandT]
    """How far prices were from what the goods turned out to be worth."""
    in_brief: str
    """The game and its point, for a reader who has never seen it."""
    informed_name: str
    """What a seat that knows more is called: `the insider`."""
    unit: str
    """What is counted in trades: `card`."""
    period_name: Callable[[int], str]
    tape: Callable[[HandT], Plot]
    """One hand's prices over time."""
    interest: Callable[[HandT, Fill[Any]], float | None]
    """How good a question a taker's side of a trade would make. None if it would make none."""
    call: Callable[[HandT, Fill[Any]], Call]
    columns: Mapping[str, Mapping[str, str]]
    """What its own columns mean, by the exported table that they are in."""
    method: Sequence[str]
    """Paragraphs for the report's note on method."""
