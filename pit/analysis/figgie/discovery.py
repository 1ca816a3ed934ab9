"""Whether Figgie's prices found the goal suit."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import pairwise
from math import ceil

from pit.analysis import charts
from pit.analysis.charts import Axis, Plot, Series, Tone
from pit.analysis.estimates import Estimate, size
from pit.analysis.figgie.hand import (
    BLIND_GUESS,
    FiggieHand,
)
from pit.analysis.figgie.prices import BEST_GUESS, HIT_RATE, dot_of, longest_ms, prices_of, traded, trades_in
from pit.analysis.findings import TOLD_OR_UNTRADED, Finding, Moment, basis, moment_of, stat
from pit.analysis.wording import claim, clock, count, money, percent

# Above this, a hand of cards all but tells the goal, as it does when one suit is far the longest.
NEARLY_KNOWN = 0.75
SMALLEST_JUMP = 3
HEADROOM = 1.4
SIDES: tuple[tuple[str, bool, Tone], ...] = (("Other suits", False, "plain"), ("Goal suit", True, "main"))


def discovery(played: Sequence[FiggieHand]) -> Iterator[Finding]:
    hands = traded(played)
    if not (hits := HIT_RATE.of(hands)) or not (guess := BEST_GUESS.of(hands)):
        return

    def out_of(share: float) -> str:
        return f"{round(share * hits.hands)} of {hits.hands}"

    question, moment = _biggest_jump(hands)
    yield Finding(
        title=_discovery_title(hands, hits, guess),
        chart=_prices_over_time(hands),
        stats=[
            stat(hits, percent if hits.interval else out_of, "the dearest suit at the bell was the goal"),
            stat(guess, percent, "the best guess from one hand of cards"),
        ],
        question=question,
        basis=basis(hands, played, TOLD_OR_UNTRADED),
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
    shown = "trades" if every == 1 else f"1 trade in {every}"
    limit = f" up to ${top}" if any(trade.price > top for trade in trades) else ""
    return Plot(
        f"Lines are mean prices. Dots are {shown}{limit}{charts.hollow(map(dot_of, trades))}",
        Axis("clock", reach=(0, stretches[-1][1])),
        Axis("dollars", reach=(0,)),
        [*clouds, *lines],
        charts.estimates_table("Up to", [clock(by) for _, by in stretches], columns, money),
    )


def _discovery_title(hands: Sequence[FiggieHand], hits: Estimate, guess: Estimate) -> str:
    found = round(hits.value * hits.hands)
    score = f"{found:,} of {count(hits.hands, 'hand')}"
    if hits.hands == 1:
        return claim(f"the dearest suit at the bell was {'' if found else 'not '}the goal", hits)
    if not hits.interval:
        few = "too few deals" if hits.deals < hits.hands else "too few"
        return f"The dearest suit was the goal in {score}: {few} to rule out chance"
    if not hits.above(BLIND_GUESS):
        if hits.value <= BLIND_GUESS:
            return f"Prices did not find the goal suit today: they picked it in {score}"
        return claim(f"prices picked the goal suit in {score}", hits, BLIND_GUESS)
    if hands[0].rules.open_hands:
        return f"With every hand face up, prices picked the goal suit in {score}"
    if guess.value > NEARLY_KNOWN or any(hand.informed for hand in hands):
        return f"Prices found the goal suit in {score}"
    return f"Nobody knew the goal suit, yet prices found it in {score}"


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
