"""How card sum's makers leaned their quotes against their positions."""

from collections.abc import Iterator, Sequence
from functools import partial

from pit.analysis import charts
from pit.analysis.cardsum.hand import CardSumHand
from pit.analysis.charts import Axis, Plot, Series
from pit.analysis.estimates import Pair, ratio, size, summed
from pit.analysis.findings import Finding, Measure, basis, stat
from pit.analysis.wording import amount, claim, gain, money, number

# Positions beyond this are few, so the chart puts them together.
FURTHEST_POSITION = 3


def _lean_products(hand: CardSumHand) -> Pair:
    """The sums for a least-squares slope within one hand. Its leans already sum to nothing."""
    rows = hand.leans
    if len(rows) < 2:
        return 0, 0
    usual = sum(row.position * row.prices for row in rows) / sum(row.prices for row in rows)
    return (
        sum((row.position - usual) * row.total for row in rows),
        sum((row.position - usual) ** 2 * row.prices for row in rows),
    )


LEAN = Measure("Lean of quotes for each lot held", gain, _lean_products)
POSITION = Measure[CardSumHand](
    "Final position, in lots", amount, lambda hand: summed(abs(s.position) for s in hand.seats), size
)


def inventory(played: Sequence[CardSumHand]) -> Iterator[Finding]:
    hands = [hand for hand in played if LEAN.pair(hand)[1]]
    lean, position = LEAN.of(hands), POSITION.of(hands)
    if not lean or not position:
        return
    held = range(-FURTHEST_POSITION, FURTHEST_POSITION + 1)
    names = [f"{'+' if lots > 0 else ''}{number(lots, 0)}" for lots in held]
    names[0], names[-1] = f"≤ {names[0]}", f"≥ {names[-1]}"
    leans = [ratio(hands, partial(_lean_at, lots=lots)) for lots in held]
    points = charts.points_of(range(len(held)), leans)
    way = "higher" if lean.value > 0 else "lower"
    seen = f"players quoted {money(abs(lean.value))} {way} for each lot they held"
    yield Finding(
        ask="Once you had bought a lot, did you quote higher or lower?",
        method="A least-squares regression of a quote's distance from its maker's fair value on their "
        "position, with a fixed effect for each table and hand. Its jackknife interval is clustered by deal.",
        title=claim(seen if round(lean.value, 2) else "what players held did not move their quotes", lean),
        chart=Plot(
            "How far quotes were above or below what the player's own cards suggested"
            + charts.whiskers(points),
            Axis("number", "Lots that the player had bought (+) or sold (−)", names),
            Axis("dollars", reach=(0,)),
            [Series("columns", "main", points)],
            charts.estimates_table("Position", names, {"Lean": leans}, gain),
        ),
        stats=[stat(position, amount, "lots were held or owed at the end, on average")],
        figures=[stat(lean, gain, "in a maker's quotes for each lot long")],
        question="You are long three lots and must quote. Do you shed the risk, or back your view?",
        basis=basis(hands, played, "nobody quoted with a position"),
    )


def _lean_at(hand: CardSumHand, lots: int) -> Pair:
    rows = [
        row for row in hand.leans if max(-FURTHEST_POSITION, min(FURTHEST_POSITION, row.position)) == lots
    ]
    return sum(row.total for row in rows), sum(row.prices for row in rows)
