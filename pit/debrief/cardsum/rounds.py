"""A card-sum hand's prices, round by round."""

from collections import defaultdict
from statistics import fmean
from typing import NamedTuple

from pit.debrief.findings import Hands, with_secrets
from pit.debrief.hands import AnalysedHand, Json


class Round(NamedTuple):
    """One round at one table. `price` is the mean of its trades, by lots."""

    number: int
    price: float
    public: float
    pooled: float
    final: int
    bot: bool


def quoted_trades(hand: AnalysedHand) -> list[Json]:
    """An automatic market is nobody's opinion, so trades on one say nothing about prices or makers."""
    return [trade for trade in hand.trades if not trade["automatic"]]


def traded_rounds(hand: AnalysedHand) -> list[Round]:
    by_round: dict[int, list[Json]] = defaultdict(list)
    for trade in quoted_trades(hand):
        by_round[trade["round"]].append(trade)
    return [
        Round(
            at,
            fmean([trade["price"] for trade in trades], [trade["lots"] for trade in trades]),
            trades[0]["public_value"],
            trades[0]["pooled_value"],
            hand.record["value"],
            any(trade["bot"] for trade in trades),
        )
        for at, trades in by_round.items()
    ]


def traded(hands: Hands) -> Hands:
    return with_secrets([hand for hand in hands if quoted_trades(hand)])
