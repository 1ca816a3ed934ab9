"""Whether Figgie's prices found the goal suit, and how soon."""

from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from math import ceil

from pit.debrief import charts
from pit.debrief.charts import Axis, DataTable, Plot, Point, Series, Tone
from pit.debrief.estimates import Estimate, Pair, rate, size, summed
from pit.debrief.findings import (
    TOLD_OR_UNTRADED,
    Finding,
    Hands,
    Measure,
    Moment,
    basis,
    moment_of,
    stat,
    with_secrets,
)
from pit.debrief.hands import AnalysedHand, Json
from pit.debrief.wording import NOTHING, claim, clock, count, money, percent, sentence
from pit.games.figgie.cards import SUITS
from pit.games.money import CENTS

BLIND_GUESS = 1 / len(SUITS)
# Above this, a hand of cards all but tells the goal, as it does when one suit is far the longest.
NEARLY_KNOWN = 0.75
SMALLEST_JUMP = 3
HEADROOM = 1.4
SIDES: tuple[tuple[str, bool, Tone], ...] = (("Other suits", False, "plain"), ("Goal suit", True, "main"))


def dearest_is_goal(hand: AnalysedHand, by_ms: float = float("inf"), timed_by: str = "trading_ms") -> Pair:
    """A suit's price is its last trade's, and a tie goes to the suit that traded last."""
    last = {
        trade["suit"]: (trade["price"], place)
        for place, trade in enumerate(hand.trades)
        if trade[timed_by] <= by_ms
    }
    return (max(last, key=last.__getitem__) == hand.record["goal"], 1) if last else (0, 0)


def _price_misses(hand: AnalysedHand) -> Pair:
    """A goal card is taken to be worth an equal share of all that was paid out, and any other nothing."""
    goal = hand.record["goal"]
    worth = sum(seat["payout_cents"] for seat in hand.seats) / CENTS / hand.record["deck"][goal]
    return summed(abs(trade["price"] - worth * (trade["suit"] == goal)) for trade in hand.trades)


PRICE_ERROR = Measure("Price error", money, _price_misses, size)
HIT_RATE = Measure("Goal-suit hit rate", percent, dearest_is_goal, rate)
BEST_GUESS = Measure("Best guess from one hand", percent, lambda hand: (hand.analysis["best_guess"], 1))
GOAL_PRICE = Measure("Price of the goal suit", money, lambda hand: _prices(hand, goal=True), size)
OTHER_PRICE = Measure("Price of the other suits", money, lambda hand: _prices(hand, goal=False), size)


def discovery(played: Hands) -> Iterator[Finding]:
    hands = _traded(played)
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


def pooling(played: Hands) -> Iterator[Finding]:
    hands = _traded(played)
    hits, guess = HIT_RATE.of(hands), BEST_GUESS.of(hands)
    # A rate from one hand is all or nothing, and open hands leave nothing to pool.
    if not hits or not guess or len(hands) == 1 or hands[0].rules["open_hands"]:
        return
    times = charts.clock_steps(_longest_ms(hands), most=6)
    rates = [rate(hands, partial(dearest_is_goal, by_ms=ms)) for ms in times]
    points, ends = charts.points_of(times, rates), (0, times[-1])
    first_ms, first = next((ms, each) for ms, each in zip(times, rates, strict=True) if each)
    early = (
        [stat(first, percent, f"prices picked the goal at {clock(first_ms)}")] if first_ms < ends[1] else []
    )
    yield Finding(
        title=_pooling_title(dict(zip(times, rates, strict=True)), hits, guess),
        chart=Plot(
            "How often the dearest suit so far was the goal" + charts.whiskers(points, "Bands"),
            Axis("clock", reach=ends),
            Axis("share", reach=(0, 1)),
            [
                Series("guide", "plain", [Point(ms, BLIND_GUESS) for ms in ends], "Blind guess"),
                Series("guide", "other", [Point(ms, guess.value) for ms in ends], "One hand"),
                Series("band", "main", points, "Prices"),
            ],
            charts.estimates_table("Time", list(map(clock, times)), {HIT_RATE.label: rates}, percent),
        ),
        stats=[stat(hits, percent, "prices picked the goal at the bell"), *early],
        question="Together, your hands held the whole deck. How can a price learn what nobody says aloud?"
        if hits.value > guess.value
        else "Together, your hands held the whole deck. What kept that knowledge out of the prices?",
        basis=basis(hands, played, TOLD_OR_UNTRADED)
        + (" · insiders knew more than a hand" if any(map(insiders, hands)) else ""),
    )


def insiders(hand: AnalysedHand) -> set[int]:
    return {hand.record["insider"]} - {None}


def tape(hand: AnalysedHand) -> Plot:
    goal = hand.record["goal"]
    goal_dots, other_dots = (
        [_dot(trade, "ms") for trade in _trades_in(hand, goal=each)] for each in (True, False)
    )
    rows = []
    for suit in SUITS:
        prices = [trade["price"] for trade in hand.trades if trade["suit"] == suit]
        first_and_last = [money(prices[0]), money(prices[-1])] if prices else [NOTHING] * 2
        rows.append([f"{suit.title()}{' (goal)' if suit == goal else ''}", str(len(prices)), *first_and_last])
    return Plot(
        "Trades at this table" + charts.hollow([*goal_dots, *other_dots]),
        Axis("clock", reach=(0, hand.record["length_ms"])),
        Axis("dollars", reach=(0,)),
        [
            Series("dots", "plain", other_dots, "Other suits"),
            Series("dots", "main", goal_dots, f"Goal: {goal}"),
        ],
        DataTable(["Suit", "Trades", "First price", "Last price"], rows),
    )


def _traded(hands: Hands) -> Hands:
    return with_secrets([hand for hand in hands if hand.trades])


def _longest_ms(hands: Hands) -> int:
    return int(max(sum(each["ms"] for each in hand.analysis["periods"]) for hand in hands))


def _trades_in(hand: AnalysedHand, *, goal: bool) -> Iterator[Json]:
    return (trade for trade in hand.trades if (trade["suit"] == hand.record["goal"]) == goal)


def _prices(hand: AnalysedHand, goal: bool, after_ms: int = -1, by_ms: float = float("inf")) -> Pair:
    return summed(
        trade["price"] for trade in _trades_in(hand, goal=goal) if after_ms < trade["trading_ms"] <= by_ms
    )


def _dot(trade: Json, timed_by: str = "trading_ms") -> Point:
    return Point(trade[timed_by], trade["price"], bot=trade["bot"])


def _prices_over_time(hands: Hands) -> Plot:
    stretches = list(pairwise([-1, *charts.clock_steps(_longest_ms(hands), most=8 if len(hands) > 3 else 4)]))
    middles = [(after + by) / 2 for after, by in stretches]
    lines, columns = [], {}
    for name, goal, tone in SIDES:
        columns[name] = [
            size(hands, partial(_prices, goal=goal, after_ms=after, by_ms=by)) for after, by in stretches
        ]
        lines.append(Series("line", tone, charts.points_of(middles, columns[name]), name))

    # A few wild prices would press the lines flat.
    top = ceil(HEADROOM * max(point.y for line in lines for point in line.points) / 5) * 5
    trades = [trade for hand in hands for trade in hand.trades]
    every = ceil(len(trades) / charts.MOST_DOTS)
    clouds = []
    for _, goal, tone in SIDES:
        sample = [trade for hand in hands for trade in _trades_in(hand, goal=goal)][::every]
        clouds.append(Series("dots", tone, [_dot(trade) for trade in sample if trade["price"] <= top]))
    shown = "trades" if every == 1 else f"1 trade in {every}"
    limit = f" up to ${top}" if any(trade["price"] > top for trade in trades) else ""
    return Plot(
        f"Lines are mean prices. Dots are {shown}{limit}{charts.hollow(map(_dot, trades))}",
        Axis("clock", reach=(0, stretches[-1][1])),
        Axis("dollars", reach=(0,)),
        [*clouds, *lines],
        charts.estimates_table("Up to", [clock(by) for _, by in stretches], columns, money),
    )


def _discovery_title(hands: Hands, hits: Estimate, guess: Estimate) -> str:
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
    if hands[0].rules["open_hands"]:
        return f"With every hand face up, prices picked the goal suit in {score}"
    if guess.value > NEARLY_KNOWN or any(map(insiders, hands)):
        return f"Prices found the goal suit in {score}"
    return f"Nobody knew the goal suit, yet prices found it in {score}"


def _pooling_title(rates: dict[int, Estimate | None], hits: Estimate, guess: Estimate) -> str:
    if hits.above(guess.value):
        behind = [ms for ms, each in rates.items() if not (each and each.above(guess.value))]
        ahead = min(ms for ms in rates if ms > max(behind, default=-1))
        when = "By the bell" if ahead == max(rates) else f"From {clock(ahead)} on"
        return f"{when}, prices knew more than one hand of cards"
    if hits.below(guess.value):
        return "Even at the bell, prices knew less than one hand of cards"
    scores = f"prices were right {percent(hits.value)} of the time and one hand {percent(guess.value)}"
    return f"{sentence(scores)}: too close to call" if hits.interval else claim(scores, hits)


def _biggest_jump(hands: Hands) -> tuple[str, Moment | None]:
    """A question about the sharpest rise in a goal suit, from one trade in it to the next."""
    steps = ((hand, *pair) for hand in hands for pair in pairwise(_trades_in(hand, goal=True)))
    jumps = [(hand, old, new) for hand, old, new in steps if new["price"] - old["price"] >= SMALLEST_JUMP]
    if not jumps:
        return "When did you first think you knew the goal suit, and what told you?", None
    hand, old, new = max(jumps, key=lambda jump: (not jump[2]["bot"], jump[2]["price"] - jump[1]["price"]))
    question = (
        f"In hand {hand.record['hand']} at table {hand.record['table']}, {new['suit']} jumped "
        f"from {old['price']} to {new['price']}. Who noticed, and what did you do?"
    )
    return question, moment_of(hand, new["ms"])
