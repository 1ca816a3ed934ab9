"""How much was traded, how far apart the quotes were, and how often there were any."""

from collections.abc import Iterator
from functools import partial

from pit.analysis import charts
from pit.analysis.charts import Axis, Plot, Series
from pit.analysis.estimates import Pair, by_table, ratio, share, size
from pit.analysis.findings import RATIO_METHOD, Finding, Hands, Measure, Stat, basis, stat
from pit.analysis.hands import AnalysedHand
from pit.analysis.wording import amount, count, money, number, percent
from pit.catalog import analyst_of


def _spread(hand: AnalysedHand) -> Pair:
    return sum(each.spread_ms for each in hand.periods), sum(each.two_sided_ms for each in hand.periods)


def _two_sided(hand: AnalysedHand) -> Pair:
    return sum(each.two_sided_ms for each in hand.periods), sum(each.ms for each in hand.periods)


SPREAD = Measure("Spread", money, by_table(_spread), size)
TWO_SIDED = Measure("Time quoted on both sides", percent, _two_sided, share)
VOLUME = Measure[AnalysedHand](
    "Volume per table", amount, lambda hand: (sum(trade.lots for trade in hand.trades), 1), size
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
    periods = range(max(len(hand.periods) for hand in hands))
    means = [size(hands, partial(_volume_in, period=period)) for period in periods]
    names, points = list(map(analyst.period_name, periods)), charts.points_of(periods, means)

    traded = f"{number(volume.value, 0 if volume.value >= 10 else 1)} {analyst.unit}s"
    tables = "Tables" if any(hand.table > 1 for hand in hands) else "The table"
    title = f"{tables} traded {traded} a hand"
    if len(hands) == 1:
        title = f"The table traded {count(round(volume.value), analyst.unit)}"
    change = ratio(hands, _last_less_first)
    if change and change.differs_from(0):
        title += f", {'more' if change.value > 0 else 'fewer'} at the end than at the start"
    elif spread:
        title += f", with quotes {money(spread.value)} apart"
    yield Finding(
        ask="How much did your table trade, and when?",
        title=title,
        method=f"The quoted spread is weighted by the time for which both sides stood. {RATIO_METHOD}",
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
    lots = sum(trade.lots for trade in hand.trades if trade.period == period)
    return lots, period < len(hand.periods)


def _last_less_first(hand: AnalysedHand) -> Pair:
    return _volume_in(hand, len(hand.periods) - 1)[0] - _volume_in(hand, 0)[0], 1


def _no_trades(hands: Hands, stats: list[Stat]) -> Finding:
    quotes = sum(hand.quotes_posted for hand in hands)
    return Finding(
        ask="How much did your table trade?",
        method="Counts of the quotes that players made.",
        title=f"Players posted {count(quotes, 'quote')}, and nobody traded"
        if quotes
        else "Nobody quoted or traded",
        chart=None,
        stats=stats if quotes else [],
        question="If someone who may know more is keen to trade with you, why should you agree?",
        basis=f"{basis(hands, hands)} · so there are no prices to judge",
    )
