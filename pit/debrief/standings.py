"""The standings by bank, and with the luck of the cards taken out."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from pit.analysis.charts import Bar, Bars, DataTable, Panel, Tone, panel_of
from pit.analysis.findings import Finding, Hands
from pit.analysis.wording import count, number, who
from pit.classroom.ranking import EXTRA_HANDS, average_cents, ranked
from pit.classroom.records import standings
from pit.classroom.room import Classroom
from pit.core.money import CENTS

SHOWN = 10


@dataclass(frozen=True)
class Standing:
    """One player's place in the class."""

    rank: int
    student: int
    name: str
    bot: str | None
    hands: int
    bank_cents: int
    profit_cents: int
    without_luck_cents: int
    rank_without_luck: int

    @property
    def who(self) -> str:
        return who(self.name, self.bot)


def standings_of(room: Classroom, hands: Hands, *, anonymous: bool = False) -> list[Standing]:
    profit, earned = Counter[int | None](), Counter[int | None]()
    for hand in (hand for hand in hands if not hand.practice):
        for place, seat in enumerate(hand.seats):
            profit[seat.student] += seat.profit_cents
            earned[seat.student] += 0 if hand.failed else hand.without_luck_cents(place)
    ranks_without_luck = ranked(
        {
            each: _figure(earned[each], room.students[each].scored_hands, room.ranks_by_average)
            for each in room.ranks
        }
    )
    return [
        Standing(
            **row,
            profit_cents=profit[student],
            without_luck_cents=earned[student],
            rank_without_luck=ranks_without_luck[student],
        )
        for student, row in zip(room.ranks, standings(room, anonymous=anonymous), strict=True)
    ]


def leaders(standings: Sequence[Standing], hands: Hands) -> Iterator[Finding]:
    """The top of the standings. The rest see their rank on their own phones."""
    if len({row.profit_cents for row in standings}) < 2:
        return
    by_average = any(hand.dealing != "instructor" for hand in hands)
    without_luck = sorted(standings, key=lambda row: row.rank_without_luck)
    panels = [
        _panel(
            "Profit a hand" if by_average else "Profit",
            [(row.rank, row.who, _figure(row.profit_cents, row.hands, by_average)) for row in standings],
            "main",
        ),
        _panel(
            "Without luck",
            [
                (row.rank_without_luck, row.who, _figure(row.without_luck_cents, row.hands, by_average))
                for row in without_luck
            ],
            "other",
        ),
    ]
    low, high = min(panel.low for panel in panels), max(panel.high for panel in panels)
    panels = [replace(panel, low=low, high=high) for panel in panels]
    rows = [
        [one.label, one.text, other.label, other.text]
        for one, other in zip(*(p.bars for p in panels), strict=True)
    ]
    played = count(len({hand.number for hand in hands}), "hand")
    averaged = f". Each average counts {EXTRA_HANDS} more hands of $0" if by_average else ""
    yield Finding(
        ask="Who leads? And would they still, without the luck of the cards?",
        title=_title(standings),
        method="The second list takes out each seat's fitted luck, which adds up to zero at every table.",
        chart=Bars(
            f"The leaders, before and after taking out the luck of the cards{averaged}",
            panels,
            DataTable(
                ["By average" if by_average else "By bank", "Profit", "Without luck", "Profit less luck"],
                rows,
            ),
        ),
        question="Which of these two lists would you hire from? What luck is still left in the second?",
        basis=f"{count(len(standings), 'player')} · {played} · both rankings still owe much to chance",
    )


def _figure(cents: int, hands: int, by_average: bool) -> float:
    return average_cents(cents, hands) if by_average else cents


def _panel(title: str, rows: Sequence[tuple[int, str, float]], tone: Tone) -> Panel:
    bars = []
    for rank, name, cents in rows[:SHOWN]:
        dollars = round(cents / CENTS)
        text = f"{'+' if dollars > 0 else '−' if dollars else ''}${number(abs(dollars), 0)}"
        bars.append(Bar(f"{rank}. {name}", text, dollars, tone=tone))
    return panel_of(title, bars)


def _title(standings: Sequence[Standing]) -> str:
    first = [row.who for row in standings if row.rank == 1]
    without_luck = [row.who for row in standings if row.rank_without_luck == 1]
    leads = f"{first[0]} leads" if len(first) == 1 else f"{len(first)} players share the lead"
    if first == without_luck:
        return f"{leads}, with or without the luck of the cards"
    if len(without_luck) == len(standings):
        return f"{leads}, but without luck everyone is level"
    would = f"{without_luck[0]} would" if len(without_luck) == 1 else f"{len(without_luck)} would tie"
    return f"{leads}; without luck, {would}"
