"""Whether Figgie's prices found the goal suit, and how soon they knew more than one hand of cards."""

from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from pit.analysis import charts
from pit.analysis.charts import Axis, Plot, Point, Series
from pit.analysis.estimates import Estimate, rate
from pit.analysis.figgie.hand import BLIND_GUESS, FiggieHand
from pit.analysis.figgie.prices import BEST_GUESS, HIT_RATE, dearest_is_goal, longest_ms, tape, traded
from pit.analysis.findings import TOLD_OR_UNTRADED, Finding, basis, score_among, stat
from pit.analysis.wording import claim, clock, percent

# Above this, a hand of cards all but tells the goal, as it does when one suit is far the longest.
NEARLY_KNOWN = 0.75
METHOD = (
    "The hit rate has a Wilson interval, with the effective sample size reduced for clustering by deal. A "
    "suit's price is its last trade's. One player's rate is the posterior probability of the suit that their "
    "dealt cards favour, averaged over the seats."
)


def discovery(played: Sequence[FiggieHand]) -> Iterator[Finding]:
    hands = traded(played)
    if not (hits := HIT_RATE.of(hands)) or not (guess := BEST_GUESS.of(hands)):
        return
    rates = {
        ms: rate(hands, partial(dearest_is_goal, by_ms=ms)) for ms in charts.clock_steps(longest_ms(hands), 6)
    }
    # A rate from one hand is all or nothing, and open hands leave nothing to guess.
    is_one, is_open = len(hands) == 1, hands[0].rules.open_hands
    stats = []
    if not is_one:
        stats.append(stat(hits, percent, "of the time, the highest-priced suit at the bell was the goal"))
    if not is_open:
        stats.append(stat(guess, percent, "is how often one player would guess it from their own cards"))
    yield Finding(
        ask=f"At the bell, {'was' if is_one else 'how often was'} the highest-priced suit the goal?",
        title=_title(hands, hits, guess),
        chart=tape(hands[0]) if is_one else _hits_over_time(rates, None if is_open else guess),
        stats=stats,
        question=_question(rates, hits, guess)
        if not (is_one or is_open)
        else "What first told you the goal?",
        basis=basis(hands, played, TOLD_OR_UNTRADED),
        method=METHOD,
    )


def _hits_over_time(rates: Mapping[int, Estimate | None], guess: Estimate | None) -> Plot:
    points, ends = charts.points_of(rates, rates.values()), (0, max(rates))
    alone = [Series("guide", "other", [Point(ms, guess.value) for ms in ends], "One player")] if guess else []
    return Plot(
        "How often the highest-priced suit so far was the goal" + charts.whiskers(points, charts.SHADING),
        Axis("clock", "Time since the deal", reach=ends),
        Axis("share", reach=(0, 1)),
        [
            Series("guide", "plain", [Point(ms, BLIND_GUESS) for ms in ends], "Blind guess"),
            *alone,
            Series("band", "main", points, "Prices"),
        ],
        charts.estimates_table(
            "Time", list(map(clock, rates)), {HIT_RATE.label: list(rates.values())}, percent
        ),
    )


def _title(hands: Sequence[FiggieHand], hits: Estimate, guess: Estimate) -> str:
    found = round(hits.value * hits.hands)
    score = score_among(found, hands)
    if hits.hands == 1:
        return f"The highest-priced suit at the bell was {'' if found else 'not '}the goal"
    if hits.interval and hits.value <= BLIND_GUESS:
        return f"Prices did not find the goal suit today: they picked it {score}"
    if not hits.above(BLIND_GUESS):
        return claim(f"prices picked the goal suit {score}", hits, BLIND_GUESS)
    if hands[0].rules.open_hands:
        return f"With every hand face up, prices picked the goal suit {score}"
    if hits.value <= guess.value or guess.value > NEARLY_KNOWN or any(hand.informed for hand in hands):
        return f"Prices picked the goal suit {score}"
    return f"Nobody knew the goal suit, yet prices found it {score}"


def _question(rates: Mapping[int, Estimate | None], hits: Estimate, guess: Estimate) -> str:
    if hits.above(guess.value):
        behind = [ms for ms, each in rates.items() if not (each and each.above(guess.value))]
        ahead = min(ms for ms in rates if ms > max(behind, default=-1))
        when = "By the bell" if ahead == max(rates) else f"From {clock(ahead)} on"
        return f"{when}, prices knew more than one player. How can a price learn what nobody says aloud?"
    if hits.value > guess.value:
        return "Prices beat one player, perhaps by chance. How could a price learn what nobody says aloud?"
    return "Together, your hands held the whole deck. What kept that knowledge out of the prices?"
