"""What the goal suit and the other suits cost as a hand of Figgie went on."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from math import ceil

from pit.analysis import charts
from pit.analysis.charts import Axis, Plot, Series, Tone
from pit.analysis.estimates import size
from pit.analysis.figgie.hand import FiggieHand
from pit.analysis.figgie.prices import (
    GOAL_PRICE,
    OTHER_PRICE,
    dot_of,
    longest_ms,
    prices_of,
    traded,
    trades_in,
)
from pit.analysis.findings import RATIO_METHOD, TOLD_OR_UNTRADED, Finding, Moment, basis, moment_of, stat
from pit.analysis.wording import claim, clock, money

SMALLEST_JUMP = 3
HEADROOM = 1.4
SIDES: tuple[tuple[str, bool, Tone], ...] = (("Other suits", False, "plain"), ("Goal suit", True, "main"))


def price_paths(played: Sequence[FiggieHand]) -> Iterator[Finding]:
    hands = traded(played)
    if not (goal := GOAL_PRICE.of(hands)) or not (other := OTHER_PRICE.of(hands)):
        return
    question, moment = _biggest_jump(hands)
    seen = f"goal cards sold for {money(goal.value)} on average, and other cards for {money(other.value)}"
    yield Finding(
        ask="Did goal cards cost more than the others, and when did that start?",
        title=claim(seen, goal.minus(other)),
        chart=_prices_over_time(hands),
        stats=[
            stat(goal, money, "for a card of the goal suit"),
            stat(other, money, "for a card of another suit"),
        ],
        question=question,
        basis=basis(hands, played, TOLD_OR_UNTRADED),
        method=f"Mean prices, by trade. {RATIO_METHOD} Their difference has Newcombe's interval.",
        moment=moment,
    )


def _prices_over_time(hands: Sequence[FiggieHand]) -> Plot:
    stretches = list(pairwise([-1, *charts.clock_steps(longest_ms(hands), most=8 if len(hands) > 3 else 4)]))
    middles = [(after + by) / 2 for after, by in stretches]
    lines, columns = [], {}
    for name, goal, tone in SIDES:
        columns[name] = [
            size(hands, partial(prices_of, goal=goal, after_ms=after, by_ms=by)) for after, by in stretches
        ]
        lines.append(Series("line", tone, charts.points_of(middles, columns[name]), name))

    # A few wild prices would press the lines flat.
    top = ceil(HEADROOM * max(point.y for line in lines for point in line.points) / 5) * 5
    trades = [trade for hand in hands for trade in hand.trades]
    every = ceil(len(trades) / charts.MOST_DOTS)
    clouds = []
    for _, goal, tone in SIDES:
        sample = [trade for hand in hands for trade in trades_in(hand, goal=goal)][::every]
        clouds.append(Series("dots", tone, [dot_of(trade) for trade in sample if trade.price <= top]))
    is_all = every == 1 and all(trade.price <= top for trade in trades)
    return Plot(
        f"Lines are average prices. Dots are {'the' if is_all else 'some of the'} trades"
        + charts.hollow(map(dot_of, trades)),
        Axis("clock", "Time since the deal", reach=(0, stretches[-1][1])),
        Axis("dollars", reach=(0,)),
        [*clouds, *lines],
        charts.estimates_table("Up to", [clock(by) for _, by in stretches], columns, money),
    )


def _biggest_jump(hands: Sequence[FiggieHand]) -> tuple[str, Moment | None]:
    """A question about the sharpest rise in a goal suit, from one trade in it to the next."""
    steps = ((hand, *pair) for hand in hands for pair in pairwise(trades_in(hand, goal=True)))
    jumps = [(hand, old, new) for hand, old, new in steps if new.price - old.price >= SMALLEST_JUMP]
    if not jumps:
        return "When did you first think you knew the goal suit, and what told you?", None
    hand, old, new = max(jumps, key=lambda jump: (not jump[2].bot, jump[2].price - jump[1].price))
    question = (
        f"In hand {hand.number} at table {hand.table}, {new.suit} jumped "
        f"from {old.price} to {new.price}. Who noticed, and what did you do?"
    )
    return question, moment_of(hand, new)
