"""Trades worth discussing. Only the side that gained is named."""

from collections.abc import Callable, Iterator
from dataclasses import replace

from pit.analysis.charts import Point, Series
from pit.analysis.findings import Finding, Hands, Stat, moment_of
from pit.analysis.hands import AnalysedHand, Fill, Trade, fills_of
from pit.analysis.wording import clock, money, number, who
from pit.catalog import analyst_of

Found = tuple[AnalysedHand, Fill[Trade]]

SMALLEST_GAIN = 1


def moments(hands: Hands) -> Iterator[Finding]:
    if bargain := _best(hands, lambda fill: fill.edge):
        yield _finding(
            *bargain,
            f", with the cards in view pointing to {number(bargain[1].worth, 0)}",
            "Both sides agreed to this price. What might the other side have been looking at?",
        )
    if reading := _best(hands, lambda fill: min(-fill.edge, fill.result)):
        yield _finding(
            *reading,
            f", {'above' if reading[1].sign > 0 else 'below'} what the cards implied, and it paid off",
            "Was that reading the market, or luck? What would you need to see to tell the two apart?",
        )


def _best(hands: Hands, score: Callable[[Fill[Trade]], float]) -> Found | None:
    """The gain with the highest score. A student's comes before any bot's, since they can be asked why."""
    gains = (
        (hand, fill)
        for hand in hands
        for fill in fills_of(hand.trades)
        if fill.result >= SMALLEST_GAIN and score(fill) >= SMALLEST_GAIN
    )
    return max(
        gains,
        key=lambda each: (not each[0].seats[each[1].seat].bot_at(each[1].trade.ms), score(each[1])),
        default=None,
    )


def _finding(hand: AnalysedHand, fill: Fill[Trade], why: str, question: str) -> Finding:
    seat, trade = hand.seats[fill.seat], fill.trade
    name = who(seat.name, seat.bot_at(trade.ms))
    did = f"{'bought' if fill.sign > 0 else 'sold'} {trade.goods()} at {number(trade.price, 0)}"
    tape, ring = analyst_of(hand.game).tape(hand), Series("ring", "main", [Point(trade.ms, trade.price)])
    each = "" if fill.trade.lots == 1 else ", per lot"
    place = f"Hand {hand.number}, table {hand.table}, at {clock(trade.ms)}"
    return Finding(
        title=f"{name} {did}{why}",
        chart=replace(tape, caption=f"{tape.caption}. Ringed: this one", series=[*tape.series, ring]),
        stats=[
            Stat(money(fill.worth), f"what the cards they could see made it worth{each}"),
            Stat(money(fill.outcome), f"what it was worth to them, all cards face up{each}"),
        ],
        question=question,
        basis=f"{place} · an extreme, not a typical trade{' · a bot traded' if trade.bot else ''}",
        moment=moment_of(hand, trade),
    )
