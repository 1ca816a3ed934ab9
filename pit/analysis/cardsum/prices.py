"""A card-sum hand's prices, round by round and as a chart."""

from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from pit.analysis import charts
from pit.analysis.cardsum.hand import CardSumHand, CardSumTrade
from pit.analysis.charts import Axis, DataTable, Plot, Point, Series
from pit.analysis.findings import with_secrets
from pit.analysis.hands import grouped
from pit.analysis.wording import NOTHING, money, number


class Round(NamedTuple):
    """One round at one table. `price` is the mean of its trades, by lots."""

    number: int
    price: float
    public: float
    pooled: float
    final: int
    bot: bool


def quoted_trades(hand: CardSumHand) -> list[CardSumTrade]:
    """The trades on players' own quotes. An automatic market is nobody's opinion."""
    return [trade for trade in hand.trades if not trade.automatic]


def traded_rounds(hand: CardSumHand) -> list[Round]:
    by_round = grouped(quoted_trades(hand), lambda trade: trade.round)
    return [
        Round(
            at,
            fmean([trade.price for trade in trades], [trade.lots for trade in trades]),
            trades[0].public_value,
            trades[0].pooled_value,
            hand.value,
            any(trade.bot for trade in trades),
        )
        for at, trades in by_round.items()
    ]


def traded(hands: Sequence[CardSumHand]) -> Sequence[CardSumHand]:
    return with_secrets([hand for hand in hands if quoted_trades(hand)])


def tape(hand: CardSumHand) -> Plot:
    edges_ms = [*hand.round_starts_ms, hand.length_ms]
    dots = [Point(trade.ms, trade.price, bot=trade.bot) for trade in hand.trades]

    def steps(values: Sequence[float]) -> list[Point]:
        return [Point(ms, value) for at, value in enumerate(values) for ms in edges_ms[at : at + 2]]

    prices = {each.number: money(each.price) for each in traded_rounds(hand)}
    rows = [
        [str(at), prices.get(at, NOTHING), money(public), money(pooled)]
        for at, (public, pooled) in enumerate(
            zip(hand.public_values, hand.pooled_values, strict=True), start=1
        )
    ]
    return Plot(
        f"Trades at this table, where the sum was {number(hand.value, 0)}{charts.hollow(dots)}",
        Axis("clock", reach=(0, edges_ms[-1])),
        Axis("dollars"),
        [
            Series("guide", "plain", steps(hand.public_values), "Public value"),
            Series("guide", "other", steps(hand.pooled_values), "All hands known"),
            Series("dots", "main", charts.thinned(dots)),
        ],
        DataTable(["Round", "Mean price", "Public value", "All hands known"], rows),
    )
