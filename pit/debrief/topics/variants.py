"""The same figures under each set of rules, side by side."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Sequence

from pit.debrief import charts
from pit.debrief.analyst import analyst_of
from pit.debrief.charts import Bars, DataTable
from pit.debrief.estimates import FEWEST_DEALS, LEVEL, Estimate
from pit.debrief.findings import Finding, Hands, Measure, basis
from pit.debrief.hands import AnalysedHand
from pit.debrief.topics.insiders import INFORMED_LEAD
from pit.debrief.topics.liquidity import SPREAD, TWO_SIDED, VOLUME
from pit.debrief.topics.luck import size_of
from pit.debrief.wording import NOTHING, Unit, clipped, span

MOST_ON_A_SLIDE = 5


def by_variant(hands: Hands, shown: Callable[[str], str] = str) -> dict[str, list[AnalysedHand]]:
    """Hands by the name of their rules, in the order first played. Rules that share a name are numbered."""
    groups: dict[str, list[AnalysedHand]] = defaultdict(list)
    for hand in hands:
        groups[hand.variant].append(hand)
    names = [shown(group[0].record["rules_name"]) for group in groups.values()]
    named, seen = {}, Counter[str]()
    for name, group in zip(names, groups.values(), strict=True):
        seen[name] += 1
        named[f"{name} ({seen[name]})" if names.count(name) > 1 else name] = group
    return named


def variants(hands: Hands) -> Iterator[Finding]:
    groups = by_variant(hands, clipped)
    if len(groups) < 2 or not any(hand.trades for hand in hands):
        return
    analyst = analyst_of(hands[0].game)
    headline = [analyst.measures[0], SPREAD, VOLUME]
    others = [*analyst.measures[1:], TWO_SIDED, INFORMED_LEAD, *map(size_of, analyst.parts)]
    shown = dict(list(groups.items())[:MOST_ON_A_SLIDE])
    panels = [
        charts.panel_of(
            each.label, [charts.bar(name, each.of(group), each.unit) for name, group in shown.items()]
        )
        for each in headline
    ]
    caption = (
        "By the rules played" if shown == groups else f"The first {len(shown)} of {len(groups)} sets of rules"
    )
    yield Finding(
        title=_title(shown, headline),
        chart=Bars(
            caption + charts.whiskers(bar for panel in panels for bar in panel.bars),
            panels,
            _table(groups, [*headline, *others]),
        ),
        stats=[],
        question="Which rules would you choose as a trader, and which if you ran the exchange?",
        basis=f"{basis(hands, hands)} · practice may explain a gap",
    )


def _title(groups: dict[str, list[AnalysedHand]], measures: Sequence[Measure]) -> str:
    """The clearest difference from the first rules. Each of many comparisons must clear a higher bar."""
    (first, first_hands), *later = groups.items()
    # Two sides of a split room are for the experiment to judge, since it knows how they were paired.
    later = [(name, hands) for name, hands in later if not _split_hands(hands) & _split_hands(first_hands)]
    if not later:
        return "Every hand, by its rules. The split room is the fairer test"
    level = 1 - (1 - LEVEL) / (len(measures) * len(later))
    compared, clear = False, []
    for measure in measures:
        for name, hands in later:
            before, after = measure.of(first_hands, level), measure.of(hands, level)
            if not before or not after or not (gap := after.minus(before)).interval:
                continue
            compared = True
            if gap.differs_from(0) and measure.unit(after.value) != measure.unit(before.value):
                low, high = gap.interval
                title = (
                    f"{measure.label} was {measure.unit(after.value)} under “{name}”, "
                    f"against {measure.unit(before.value)} under “{first}”"
                )
                clear.append(((high - low) / abs(gap.value), title))
    if clear:
        return min(clear)[1]
    if compared:
        return "No difference between the rules stands out from chance"
    return f"Too few hands to compare the rules: each needs {FEWEST_DEALS} different deals"


def _split_hands(hands: Hands) -> set[int]:
    return {hand.record["hand"] for hand in hands if hand.record["side"]}


def _table(groups: dict[str, list[AnalysedHand]], measures: Sequence[Measure]) -> DataTable:
    rows = [["Table-hands", *(f"{len(hands):,}" for hands in groups.values())]]
    for measure in measures:
        estimates = [measure.of(hands) for hands in groups.values()]
        if any(estimates):
            rows.append([measure.label, *(_cell(each, measure.unit) for each in estimates)])
    return DataTable(["Figure (95% interval)", *groups], rows)


def _cell(estimate: Estimate | None, unit: Unit) -> str:
    if not estimate:
        return NOTHING
    interval = span(estimate, unit).replace(" ", "\N{NO-BREAK SPACE}")
    return unit(estimate.value) + (f" ({interval})" if estimate.interval else "")
