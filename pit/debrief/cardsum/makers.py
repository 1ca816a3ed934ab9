"""What making markets cost in card sum, and how makers' quotes leaned against their positions."""

from collections.abc import Iterator
from functools import partial

from pit.debrief import charts
from pit.debrief.cardsum.analysis import COUNTERPARTY, LUCK, OTHERS, PRICES, parts_of_fill
from pit.debrief.cardsum.prices import quoted_trades, traded
from pit.debrief.charts import Axis, Plot, Series
from pit.debrief.estimates import Pair, ratio, size, summed
from pit.debrief.findings import TOLD_OR_UNTRADED, Finding, Hands, Measure, basis, stat
from pit.debrief.hands import AnalysedHand, making
from pit.debrief.parts import Part
from pit.debrief.wording import amount, claim, gain, money, number

# Positions beyond this are few, so the chart puts them together.
FURTHEST_POSITION = 3


def _per_lot_made(label: str, *parts: Part) -> Measure:
    def pair(hand: AnalysedHand) -> Pair:
        fills = list(map(making, quoted_trades(hand)))
        gained = sum(split[part.key] for split in map(parts_of_fill, fills) for part in parts)
        return gained, sum(fill.lots for fill in fills)

    return Measure(label, gain, pair)


def _lean_products(hand: AnalysedHand) -> Pair:
    """Least squares within one hand. Its leans already sum to nothing."""
    rows = hand.analysis["leaning"]
    if len(rows) < 2:
        return 0, 0
    usual = sum(row["position"] * row["prices"] for row in rows) / sum(row["prices"] for row in rows)
    return (
        sum((row["position"] - usual) * row["lean"] for row in rows),
        sum((row["position"] - usual) ** 2 * row["prices"] for row in rows),
    )


EDGE = _per_lot_made("Makers' prices, on the cards they could see", PRICES)
PICKED_OFF = _per_lot_made("What the taker knew", COUNTERPARTY)
REST = _per_lot_made("All the other cards", OTHERS, LUCK)
RESULT = _per_lot_made("Makers' result", PRICES, COUNTERPARTY, OTHERS, LUCK)
LEAN = Measure("Lean of quotes for each lot held", gain, _lean_products)
POSITION = Measure(
    "Final position, in lots", amount, lambda hand: summed(abs(s["position"]) for s in hand.seats), size
)


def makers(played: Hands) -> Iterator[Finding]:
    hands = traded(played)
    picked_off, result = PICKED_OFF.of(hands), RESULT.of(hands)
    if not picked_off or not result:
        return
    cost = money(abs(picked_off.value))
    if not round(picked_off.value, 2):
        seen = "makers lost nothing to what the other side knew"
    elif picked_off.value < 0:
        seen = f"makers lost {cost} per lot to what the other side knew"
    else:
        seen = f"makers gained {cost} per lot from the other side's cards"
    yield Finding(
        title=claim(seen, picked_off),
        chart=charts.bars_of(
            "A maker's gain on one lot, in parts",
            {
                EDGE.label: (EDGE.of(hands), "plain"),
                PICKED_OFF.label: (picked_off, "main"),
                REST.label: (REST.of(hands), "plain"),
                RESULT.label: (result, "other"),
            },
            gain,
        ),
        stats=[
            stat(picked_off, gain, "per lot from the taker's cards: adverse selection"),
            stat(result, gain, "per lot for makers in the end, before any fees"),
        ],
        question="People take your quote only when it suits them. How wide should your spread be?",
        basis=basis(hands, played, TOLD_OR_UNTRADED),
    )


def inventory(played: Hands) -> Iterator[Finding]:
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
    seen = f"makers quoted {money(abs(lean.value))} {way} for each lot they held"
    yield Finding(
        title=claim(
            seen if round(lean.value, 2) else "makers' quotes did not lean with their positions", lean
        ),
        chart=Plot(
            "Quotes against the maker's own fair value" + charts.whiskers(points),
            Axis("number", "The maker's position in lots, from short to long", names),
            Axis("dollars", reach=(0,)),
            [Series("columns", "main", points)],
            charts.estimates_table("Position", names, {"Lean": leans}, gain),
        ),
        stats=[
            stat(lean, gain, "in a maker's quotes for each lot long"),
            stat(position, amount, "lots long or short at the end, on average"),
        ],
        question="You are long three lots and must quote. Do you shed the risk, or back your view?",
        basis=basis(hands, played, "nobody quoted with a position"),
    )


def _lean_at(hand: AnalysedHand, lots: int) -> Pair:
    rows = [
        row
        for row in hand.analysis["leaning"]
        if max(-FURTHEST_POSITION, min(FURTHEST_POSITION, row["position"])) == lots
    ]
    return sum(row["lean"] for row in rows), sum(row["prices"] for row in rows)
