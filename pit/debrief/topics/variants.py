"""The same figures side by side: under each set of rules, or in each section of a course."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from itertools import combinations
from math import ceil
from typing import NamedTuple

from pit.analysis import charts
from pit.analysis.charts import Bars, DataTable
from pit.analysis.estimates import FEWEST_DEALS, LEVEL, Estimate, by_deal
from pit.analysis.findings import Finding, Hands, Measure, basis
from pit.analysis.hands import AnalysedHand, grouped
from pit.analysis.wording import NOTHING, Unit, count, span
from pit.catalog import analyst_of
from pit.debrief.topics.insiders import INFORMED_LEAD
from pit.debrief.topics.liquidity import SPREAD, TWO_SIDED, VOLUME
from pit.debrief.topics.luck import LUCK, size_of
from pit.games.rules import Rules

MOST_ON_A_SLIDE = 6

Groups = dict[str, list[AnalysedHand]]
Measures = Sequence[Measure[AnalysedHand]]


class Grouping(NamedTuple):
    """What hands are grouped by, in the words that a comparison needs."""

    one: str
    all: str
    preposition: str
    ask: str
    caption: str
    question: str
    caveat: str


RULES = Grouping(
    "set",
    "rules",
    "under",
    "What did changing the rules do to the market?",
    "By the rules played",
    "Which rules would you choose as a trader, and which if you ran the exchange?",
    "practice may explain a gap",
)


def by_variant(hands: Hands, alike: Callable[[Rules], Rules] = lambda rules: rules) -> Groups:
    """Hands by the name of their rules, in the order first played. Rules that share a name are numbered."""
    groups = grouped(hands, lambda hand: alike(hand.rules))
    names = [group[0].rules_name for group in groups.values()]
    named, seen = {}, Counter[str]()
    for name, group in zip(names, groups.values(), strict=True):
        seen[name] += 1
        named[f"{name} ({seen[name]})" if names.count(name) > 1 else name] = group
    return named


def variants(hands: Hands) -> Iterator[Finding]:
    """Belief checks change nothing that a trader can do, so they make no other set of rules."""
    return side_by_side(by_variant(hands, lambda rules: rules.model_copy(update={"belief_checks": 0})), RULES)


def side_by_side(groups: Groups, by: Grouping) -> Iterator[Finding]:
    hands = [hand for group in groups.values() for hand in group]
    if len(groups) < 2 or not any(hand.trades for hand in hands):
        return
    analyst = analyst_of(hands[0].game)
    headline = [analyst.measures[0], SPREAD, VOLUME]
    others = [*analyst.measures[1:], TWO_SIDED, INFORMED_LEAD, LUCK, *map(size_of, analyst.parts)]
    title, names = _title(groups, headline, by), list(groups)
    panels = [
        charts.panel_of(
            each.label, [charts.bar(name, each.of(group), each.unit) for name, group in groups.items()]
        )
        for each in headline
    ]
    few = sum(len(by_deal(group)) < FEWEST_DEALS for group in groups.values())
    unjudged = f" · {count(few, by.one)} too little played to judge" if 0 < few < len(groups) else ""
    # Sets that one slide cannot hold go on to others, which share its title and its scales.
    on_each = ceil(len(names) / ceil(len(names) / MOST_ON_A_SLIDE))
    for start in range(0, len(names), on_each):
        page = slice(start, start + on_each)
        shown = {name: groups[name] for name in names[page]}
        caption = by.caption
        if len(shown) < len(names):
            caption = f"{by.caption}: {start + 1} to {start + len(shown)} of {len(names)}"
        yield Finding(
            ask=by.ask,
            title=title or _nothing_to_tell(groups, by),
            says_little=not title,
            method="Ratio estimates, with jackknife intervals that are clustered by deal. The title has the "
            "clearest difference between any two, if one survives a Bonferroni correction.",
            chart=Bars(
                caption + charts.whiskers(bar for panel in panels for bar in panel.bars[page]),
                [replace(panel, bars=panel.bars[page]) for panel in panels],
                _by_group(shown, headline, by),
            ),
            question=by.question,
            basis=f"{basis(hands, hands)}{unjudged} · {by.caveat}",
            details=_by_figure(shown, [*headline, *others]),
        )


def _pairs(groups: Groups) -> list[tuple[str, str]]:
    """Two sides of a split room are for the experiment to judge, since it knows how they were paired."""
    split = {name: _split_hands(hands) for name, hands in groups.items()}
    return [(one, other) for one, other in combinations(groups, 2) if not split[one] & split[other]]


def _nothing_to_tell(groups: Groups, by: Grouping) -> str:
    if not (pairs := _pairs(groups)):
        return "Every hand, by its rules. The split room is the fairer test"
    if any(all(len(by_deal(groups[name])) >= FEWEST_DEALS for name in pair) for pair in pairs):
        return f"No difference between the {by.all} stands out from chance"
    return f"Too few hands to compare the {by.all}: two {by.one}s need {FEWEST_DEALS} different deals each"


def _title(groups: Groups, measures: Measures, by: Grouping) -> str | None:
    """The clearest difference between any two groups, with a Bonferroni correction."""
    rough = _estimates(groups, measures, LEVEL)
    tests = [
        (measure, one, other)
        for measure in measures
        for one, other in _pairs(groups)
        if (measure, one) in rough and (measure, other) in rough
    ]
    if not tests:
        return None
    strict, clear = _estimates(groups, measures, 1 - (1 - LEVEL) / len(tests)), []
    for measure, earlier, later in tests:
        before, after = strict[measure, earlier], strict[measure, later]
        gap = after.minus(before)
        if gap.interval and gap.differs_from(0) and measure.unit(after.value) != measure.unit(before.value):
            low, high = gap.interval
            title = (
                f"{measure.label} was {measure.unit(after.value)} {by.preposition} “{later}”, "
                f"against {measure.unit(before.value)} {by.preposition} “{earlier}”"
            )
            clear.append(((high - low) / abs(gap.value), title))
    return min(clear)[1] if clear else None


def _estimates(
    groups: Groups, measures: Measures, level: float
) -> dict[tuple[Measure[AnalysedHand], str], Estimate]:
    """The estimates that have deals enough for an interval."""
    return {
        (measure, name): found
        for measure in measures
        for name, hands in groups.items()
        if (found := measure.of(hands, level)) and found.interval
    }


def _split_hands(hands: Hands) -> set[int]:
    return {hand.number for hand in hands if hand.side}


def _by_group(groups: Groups, measures: Measures, by: Grouping) -> DataTable:
    rows = [
        [name, *(_cell(each.of(hands), each.unit) for each in measures)] for name, hands in groups.items()
    ]
    return DataTable([by.all.title(), *(each.label for each in measures)], rows)


def _by_figure(groups: Groups, measures: Measures) -> DataTable:
    rows = [["Tables, over all hands", *(f"{len(hands):,}" for hands in groups.values())]]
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
