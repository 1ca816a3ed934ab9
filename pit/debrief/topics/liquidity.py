"""How much was traded, how far apart the quotes were, and how often there were any."""

from collections.abc import Callable, Iterator
from functools import partial

from pit.debrief import charts
from pit.debrief.analyst import analyst_of
from pit.debrief.charts import Axis, Plot, Series
from pit.debrief.estimates import Pair, by_table, ratio, share, size
from pit.debrief.findings import Finding, Hands, Measure, Stat, basis, stat
from pit.debrief.hands import AnalysedHand
from pit.debrief.wording import amount, count, money, number, percent


def _over_periods(total: str, weight: str) -> Callable[[AnalysedHand], Pair]:
    def pair(hand: AnalysedHand) -> Pair:
        periods = hand.analysis["periods"]
        return sum(each[total] for each in periods), sum(each[weight] for each in periods)

    return pair


SPREAD = Measure("Spread", money, by_table(_over_periods("spread_ms", "two_sided_ms")), size)
TWO_SIDED = Measure("Time quoted on both sides", percent, _over_periods("two_sided_ms", "ms"), share)
VOLUME = Measure(
    "Volume per table", amount, lambda hand: (sum(trade["lots"] for trade in hand.trades), 1), size
)


def liquidity(hands: Hands) -> Iterator[Finding]:
    volume, spread, two_sided = (measure.of(hands) for measure in (VOLUME, SPREAD, TWO_SIDED))
    stats = [
        *([stat(spread, money, "between the best bid and the best offer")] if spread else []),
        *([stat(two_sided, percent, "of the time, both a bid and an offer stood")] if two_sided else []),
    ]
    if not volume or not volume.value:
        yield _no_trades(hands, stats)
        return
    analyst = analyst_of(hands[0].game)
    periods = range(max(len(hand.analysis["periods"]) for hand in hands))
    means = [size(hands, partial(_volume_in, period=period)) for period in periods]
    names, points = list(map(analyst.period_name, periods)), charts.points_of(periods, means)

    traded = f"{number(volume.value, 0 if volume.value >= 10 else 1)} {analyst.unit}s"
    tables = "Tables" if any(hand.record["table"] > 1 for hand in hands) else "The table"
    title = f"{tables} traded {traded} a hand"
    if len(hands) == 1:
        title = f"The table traded {count(round(volume.value), analyst.unit)}"
    change = ratio(hands, _last_less_first)
    if change and change.differs_from(0):
        title += f", {'more' if change.value > 0 else 'fewer'} at the end than at the start"
    elif spread:
        title += f", with quotes {money(spread.value)} apart"
    yield Finding(
        title=title,
        chart=Plot(
            f"{analyst.unit.title()}s traded at a table as the hand went on" + charts.whiskers(points),
            Axis("number", names=names),
            Axis("number", reach=(0,)),
            [Series("columns", "main", points)],
            charts.estimates_table("When", [*names, "Whole hand"], {"Volume": [*means, volume]}, amount),
        ),
        stats=stats,
        question="A quote lets anyone trade against you. What would make you quote more, or closer?",
        basis=basis(hands, hands),
    )


def _volume_in(hand: AnalysedHand, period: int) -> Pair:
    lots = sum(trade["lots"] for trade in hand.trades if trade["period"] == period)
    return lots, period < len(hand.analysis["periods"])


def _last_less_first(hand: AnalysedHand) -> Pair:
    return _volume_in(hand, len(hand.analysis["periods"]) - 1)[0] - _volume_in(hand, 0)[0], 1


def _no_trades(hands: Hands, stats: list[Stat]) -> Finding:
    quotes = sum(hand.quotes_posted for hand in hands)
    return Finding(
        title=f"Players posted {count(quotes, 'quote')}, and nobody traded"
        if quotes
        else "Nobody quoted or traded",
        chart=None,
        stats=stats if quotes else [],
        question="If someone who may know more is keen to trade with you, why should you agree?",
        basis=f"{basis(hands, hands)} · so there are no prices to judge",
    )
