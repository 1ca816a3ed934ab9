"""A split room: what the rules of side B did to the spread, the volume and the error of prices."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from statistics import fmean

from pit.analysis import charts
from pit.analysis.charts import Bar, Bars, DataTable, Panel
from pit.analysis.estimates import LEVEL, Estimate
from pit.analysis.findings import Finding, Hands, Measure, basis
from pit.analysis.hands import AnalysedHand, grouped
from pit.analysis.wording import NOTHING, Unit, signed, span
from pit.catalog import analyst_of
from pit.debrief.effects import Trial, blocks_of, effect_of
from pit.debrief.topics.liquidity import SPREAD, VOLUME

GAP = "The difference"


class Outcome:
    """One figure of an experiment. A table that lacks it, as one with no trade lacks a price, is left out."""

    def __init__(self, measure: Measure[AnalysedHand], hands: Hands) -> None:
        self.measure = measure
        self.unit: Unit = signed(measure.unit)
        self.trials = [
            Trial(own.value, hand.side == "B", hand.number, hand.shared_deal, hand.company)
            for hand in hands
            if (own := measure.of([hand]))
        ]
        self.effect = effect_of(self.trials)

    def mean(self, *, on_b: bool) -> Estimate | None:
        values = [trial.value for block in blocks_of(self.trials) for trial in block if trial.on_b == on_b]
        return Estimate(fmean(values), len(values), len(values), None) if values else None

    def panel(self) -> Panel:
        a, b = self._side_bars()
        return charts.panel_of(self.measure.label, [a, b, charts.bar(GAP, self.effect, self.unit, "main")])

    def row(self) -> list[str]:
        compared = f"{self.effect.hands if self.effect else 0:,}"
        gap = self.unit(self.effect.value) if self.effect else NOTHING
        sides = (each.text for each in self._side_bars())
        return [self.measure.label, *sides, gap, span(self.effect, self.unit), compared]

    def _side_bars(self) -> tuple[Bar, Bar]:
        return (
            charts.bar("Rules A", self.mean(on_b=False), self.measure.unit, "plain"),
            charts.bar("Rules B", self.mean(on_b=True), self.measure.unit, "other"),
        )


def experiment(played: Hands) -> Iterator[Finding]:
    for hands in _experiments(played):
        names = {hand.side: hand.rules_name for hand in hands}
        measures = (SPREAD, VOLUME, analyst_of(hands[0].game).price_error)
        outcomes = [Outcome(measure, hands) for measure in measures]
        panels = [outcome.panel() for outcome in outcomes]
        columns = ["Figure", "Side A", "Side B", GAP, "95% interval", "Hands"]
        yield Finding(
            ask=f"Half of the tables played “{names['B']}”. What difference did it make?",
            title=_title(outcomes, names["B"]),
            method="A randomised experiment. The difference is side B's least-squares coefficient, with "
            "fixed effects and Student's t. The title has a Bonferroni correction for the three figures.",
            chart=Bars(
                f"A is “{names['A']}” and B is “{names['B']}”. A spread is the gap from bid to offer"
                + charts.whiskers(bar for panel in panels for bar in panel.bars),
                panels,
                DataTable(columns, [outcome.row() for outcome in outcomes]),
            ),
            question="Tables got their rules at random. Why does that make this a fair test?",
            basis=basis(hands, hands),
        )


def _experiments(hands: Hands) -> list[list[AnalysedHand]]:
    """The hands of each pair of rules that split the room."""
    by_number = grouped((hand for hand in hands if hand.side), lambda hand: hand.number)
    found: dict[frozenset[Hashable], list[AnalysedHand]] = defaultdict(list)
    for tables in by_number.values():
        if len(sides := frozenset((hand.side, hand.rules) for hand in tables)) > 1:
            found[sides] += tables
    return list(found.values())


def _title(outcomes: Sequence[Outcome], name: str) -> str:
    """The clearest effect, with a Bonferroni correction for the several that were tried."""
    level = 1 - (1 - LEVEL) / len(outcomes)
    seen = [
        (abs(effect.interval[1] / effect.value - 1), place, effect)
        for place, each in enumerate(outcomes)
        if (effect := each.effect) and effect.interval and effect.differs_from(0)
    ]
    if not seen:
        if any(each.effect and each.effect.interval for each in outcomes):
            return f"We cannot yet tell any effect of “{name}” from chance"
        return f"Too few tables have played to tell what “{name}” does"
    _, place, effect = min(seen)
    measure, strict = outcomes[place].measure, effect_of(outcomes[place].trials, level)
    change = f"{measure.label.lower()} by {measure.unit(abs(effect.value))}"
    way = "raised" if effect.value > 0 else "cut"
    if strict and strict.differs_from(0):
        return f"“{name}” {way} {change}"
    return f"“{name}” may have {way} {change}: too close to call"
