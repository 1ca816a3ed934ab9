"""The top of the standings, with and without luck. The rest see their rank on their own phones."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from pit.core.money import CENTS
from pit.debrief.charts import Bar, Bars, DataTable, Panel, Tone, panel_of
from pit.debrief.findings import Finding, Hands
from pit.debrief.hands import Json
from pit.debrief.wording import count, number, who

SHOWN = 10


def leaders(standings: Sequence[Json], hands: Hands) -> Iterator[Finding]:
    if len({row["profit_cents"] for row in standings}) < 2:
        return
    unlucked = sorted(standings, key=lambda row: row["rank_without_luck"])
    panels = [
        _panel("Profit", standings, "rank", "profit_cents", "main"),
        _panel("Without luck", unlucked, "rank_without_luck", "without_luck_cents", "other"),
    ]
    low, high = min(panel.low for panel in panels), max(panel.high for panel in panels)
    panels = [replace(panel, low=low, high=high) for panel in panels]
    rows = [
        [one.label, one.text, other.label, other.text]
        for one, other in zip(*(p.bars for p in panels), strict=True)
    ]
    played = count(len({hand.record["hand"] for hand in hands}), "hand")
    yield Finding(
        title=_title(standings),
        chart=Bars(
            "The leaders, before and after taking out the luck of the cards",
            panels,
            DataTable(["By bank", "Profit", "Without luck", "Profit less luck"], rows),
        ),
        stats=[],
        question="Which of these two lists would you hire from? What luck is still left in the second?",
        basis=f"{count(len(standings), 'player')} · {played} · both orders still owe much to chance",
    )


def _panel(title: str, rows: Sequence[Json], rank: str, cents: str, tone: Tone) -> Panel:
    bars = []
    for row in rows[:SHOWN]:
        dollars = round(row[cents] / CENTS)
        text = f"{'+' if dollars > 0 else '−' if dollars else ''}${number(abs(dollars), 0)}"
        bars.append(Bar(f"{row[rank]}. {who(row)}", text, dollars, tone=tone))
    return panel_of(title, bars)


def _title(standings: Sequence[Json]) -> str:
    first, without_luck = (
        [who(row) for row in standings if row[rank] == 1] for rank in ("rank", "rank_without_luck")
    )
    leads = f"{first[0]} leads" if len(first) == 1 else f"{len(first)} players share the lead"
    if first == without_luck:
        return f"{leads}, with or without the luck of the cards"
    if len(without_luck) == len(standings):
        return f"{leads}, but without luck everyone is level"
    would = f"{without_luck[0]} would" if len(without_luck) == 1 else f"{len(without_luck)} would tie"
    return f"{leads}; without luck, {would}"
