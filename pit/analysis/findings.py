"""Findings, each a slide or a section of the report, and the measures that they are made from."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar

from pit.analysis.charts import Chart, DataTable
from pit.analysis.estimates import LEVEL, Estimate, PairOf, by_deal, ratio
from pit.analysis.hands import AnalysedHand, Belief, HandT, Trade
from pit.analysis.wording import Unit, certainty, count, percent, spelt

Hands = Sequence[AnalysedHand]
"""Hands of one game, none of them practice."""

HandT_contra = TypeVar("HandT_contra", bound=AnalysedHand, contravariant=True)

TOLD_OR_UNTRADED = "open hands or no trades"
RATIO_METHOD = "Each is a ratio estimate, with a jackknife interval that is clustered by deal."


@dataclass(frozen=True)
class Stat:
    """A figure. Its `note` gives its interval, and is for the report."""

    value: str
    label: str
    note: str = ""

    def __str__(self) -> str:
        return f"{self.value} {self.label}" + (f" ({self.note})" if self.note else "")


@dataclass(frozen=True)
class Moment:
    """A trade in the replay, by its number among its table's, from 1."""

    hand: int
    table: int
    ms: int
    trade: int


@dataclass(frozen=True)
class Holding:
    """Some cards, by their faces: a suit's character, a number, or nothing for one that lies face down."""

    label: str
    cards: Sequence[str]


@dataclass(frozen=True)
class Call:
    """A real decision for the room, in the order that it is told. Its lines may hold `**bold**`."""

    ask: str
    choices: Sequence[str]
    own: Sequence[Holding]
    facts: Sequence[str]
    verdict: str
    answer: str
    reasons: Sequence[str]
    outcome: str
    face_up: Sequence[Holding]
    ending: Sequence[str]


@dataclass(frozen=True, kw_only=True)
class Finding:
    """One result. A slide opens on what it would `ask`, the `title` answers that, and a `question` follows.

    All that a slide shows is in plain words. The report adds the `method`, the `figures` and the intervals.
    """

    ask: str
    title: str
    chart: Chart | None
    stats: Sequence[Stat] = field(default_factory=list)
    question: str
    basis: str
    method: str
    figures: Sequence[Stat] = ()
    moment: Moment | None = None
    call: Call | None = None
    details: DataTable | None = None
    """A fuller table than a slide has room for. The report prints it in place of the chart's."""
    says_little: bool = False
    """Whether the hands were too few for it, so that it is shown only on request."""


Topic = Callable[[Hands], Iterable[Finding]]
"""A maker of findings. It yields none where the hands have nothing to say."""


class Estimator(Protocol):
    def __call__(
        self, hands: Sequence[HandT], pair: PairOf[HandT], level: float = LEVEL
    ) -> Estimate | None: ...


@dataclass(frozen=True)
class Measure(Generic[HandT_contra]):
    """A figure that any set of hands has. `pair` is one hand's share of its total and of its weight."""

    label: str
    unit: Unit
    pair: PairOf[HandT_contra]
    estimator: Estimator = ratio

    def of(self, hands: Sequence[HandT_contra], level: float = LEVEL) -> Estimate | None:
        return self.estimator(hands, self.pair, level)


def stat(estimate: Estimate, unit: Unit, label: str, headline: Unit | None = None) -> Stat:
    return Stat((headline or unit)(estimate.value), label, certainty(estimate, unit))


def moment_of(hand: AnalysedHand, trade: Trade) -> Moment:
    return Moment(hand.number, hand.table, trade.ms, trade.number)


def with_secrets(hands: Sequence[HandT]) -> Sequence[HandT]:
    """The hands in which there was something to find out, or all of them if every one was played open."""
    return [hand for hand in hands if not hand.rules.open_hands] or hands


def basis(used: Hands, of: Hands, left_out: str = "", counted: str = "") -> str:
    """The sample in a line: the hands `used`, their trades unless something else was `counted`, and why
    others `of` those played were not used."""
    deals = len(by_deal(used))
    notes = [played_in(used), counted or _trades_in(used)]
    if deals < len(used):
        notes.append(f"{count(deals, 'different deal')}")
    if (variants := len({hand.rules for hand in used})) > 1:
        notes.append(f"{variants} sets of rules together")
    if len(used) < len(of):
        notes.append(f"{len(of) - len(used):,} left out: {left_out}")
    return " · ".join(notes)


def played_in(hands: Hands) -> str:
    """In the room's words: `69 tables in all, over three hands`, `6 tables` or `3 hands`."""
    numbers = len({hand.number for hand in hands})
    if numbers == len(hands):
        return count(numbers, "hand")
    return count(len(hands), "table") + (f" in all, over {spelt(numbers)} hands" if numbers > 1 else "")


def score_among(found: int, hands: Hands) -> str:
    """`at 24 of 69 tables in all, over three hands`."""
    return f"{'at' if 'table' in (where := played_in(hands)) else 'in'} {found:,} of {where}"


def share_by_bots(rows: Sequence[Trade | Belief]) -> str:
    """A percentage, or the count where that would round to none or to all. Empty if there were none."""
    part, whole = sum(bool(row.bot) for row in rows), len(rows)
    if part in (0, whole):
        return "all" if part else ""
    return percent(part / whole) if 0.01 <= part / whole <= 0.99 else f"{part:,}"


def _trades_in(hands: Hands) -> str:
    trades = [trade for hand in hands for trade in hand.trades]
    by_bots = share_by_bots(trades)
    return count(len(trades), "trade") + (f" · bots were in {by_bots} of them" if by_bots else "")
