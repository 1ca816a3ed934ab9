"""How soon Figgie's prices knew more than one hand of cards."""

from collections.abc import Iterator, Sequence
from functools import partial

from pit.analysis import charts
from pit.analysis.charts import Axis, Plot, Point, Series
from pit.analysis.estimates import Estimate, rate
from pit.analysis.figgie.hand import (
    BLIND_GUESS,
    FiggieHand,
)
from pit.analysis.figgie.prices import BEST_GUESS, HIT_RATE, dearest_is_goal, longest_ms, traded
from pit.analysis.findings import TOLD_OR_UNTRADED, Finding, basis, stat
from pit.analysis.wording import claim, clock, percent, sentence


def pooling(played: Sequence[FiggieHand]) -> Iterator[Finding]:
    hands = traded(played)
    hits, guess = HIT_RATE.of(hands), BEST_GUESS.of(hands)
    # A rate from one hand is all or nothing, and open hands leave nothing to pool.
    if not hits or not guess or len(hands) == 1 or hands[0].rules.open_hands:
        return
    times = charts.clock_steps(longest_ms(hands), most=6)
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
        + (" · insiders knew more than a hand" if any(hand.informed for hand in hands) else ""),
    )


def _pooling_title(rates: dict[int, Estimate | None], hits: Estimate, guess: Estimate) -> str:
    if hits.above(guess.value):
        behind = [ms for ms, each in rates.items() if not (each and each.above(guess.value))]
        ahead = min(ms for ms in rates if ms > max(behind, default=-1))
        when = "By the bell" if ahead == max(rates) else f"From {clock(ahead)} on"
        return f"{when}, prices knew more than one hand of cards"
    if hits.below(guess.value):
        return "Even at the bell, prices knew less than one hand of cards"
    scores = (
        f"prices were right {percent(hits.value)} of the time, and one hand of cards {percent(guess.value)}"
    )
    return f"{sentence(scores)}: any gap could be chance" if hits.interval else claim(scores, hits)
