"""How sure players were of the goal suit, how often they were right, and whether prices did better."""

from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from math import isclose
from statistics import fmean

from pit.analysis import charts
from pit.analysis.charts import Axis, Plot, Point, Series
from pit.analysis.crowds import Contest, Scores, answers_basis, crowd_less_price, with_answers
from pit.analysis.estimates import Estimate, PairOf, rate, ratio, size, summed
from pit.analysis.figgie.hand import BLIND_BRIER, BLIND_GUESS, FiggieBelief, FiggieHand
from pit.analysis.figgie.prices import dearest_suit
from pit.analysis.findings import Finding, stat
from pit.analysis.hands import by_check
from pit.analysis.wording import claim, fraction, percent, points, sentence
from pit.games.figgie.cards import SUITS

BAND_STARTS = (25, 40, 55, 70, 85)
BAND_NAMES = ("25–39%", "40–54%", "55–69%", "70–84%", "85–100%")
# An interval that lies within this of zero shows good calibration. A wider one shows nothing.
WELL_CALIBRATED = 0.1


def beliefs(played: Sequence[FiggieHand]) -> Iterator[Finding]:
    yield from _calibration(played)
    yield from _crowd(played)


def _calibration(played: Sequence[FiggieHand]) -> Iterator[Finding]:
    hands = with_answers(played)
    sure = ratio(hands, _in_band(lambda each: each.percent / 100))
    right = rate(hands, _in_band(lambda each: each.right))
    score = size(hands, _in_band(lambda each: each.brier))
    if not (sure and right and score):
        return
    # The jackknife of the gap itself would take a run of right answers for a precise measurement.
    excess = replace(sure.minus(right), hands=right.hands, deals=right.deals)
    bands = range(len(BAND_STARTS))
    said = [ratio(hands, _in_band(lambda each: each.percent, band)) for band in bands]
    hits = [rate(hands, _in_band(lambda each: each.right, band)) for band in bands]
    marks = charts.points_of((each.value / 100 if each else 0 for each in said), hits)
    yield Finding(
        ask="When you felt sure of the goal suit, how often were you right?",
        title=_calibration_title(sure.value, right.value, excess),
        chart=Plot(
            "How often the suit named was the goal" + charts.whiskers(marks),
            Axis("share", "How sure the player was", reach=(BLIND_GUESS, 1)),
            Axis("share", reach=(0, 1)),
            [
                Series("guide", "other", [Point(x, x) for x in (BLIND_GUESS, 1)], "If well judged"),
                Series("whiskers", "main", marks, "This class"),
            ],
            charts.estimates_table("How sure", BAND_NAMES, {"Right": hits}, percent),
        ),
        stats=[stat(sure, percent, "sure, on average"), stat(right, percent, "of the answers were right")],
        figures=[
            stat(score, fraction, f"Brier score: 0 is perfect, {fraction(BLIND_BRIER)} a blind guess"),
            stat(excess, points, "percentage points more sure than right"),
        ],
        method="A calibration curve, in five bands of confidence. The Brier score is over all four "
        "suits. The gap between confidence and the hit rate has Newcombe's interval.",
        question="When you say 80%, how often should you be wrong? What does being too sure cost?",
        basis=answers_basis(hands, played, "open hands or no answers"),
    )


def _in_band(figure: Callable[[FiggieBelief], float], band: int | None = None) -> PairOf[FiggieHand]:
    """A figure's mean over the answers in one band of confidence, or over all."""
    return lambda hand: summed(
        figure(each) for each in hand.beliefs if band in (None, bisect_right(BAND_STARTS, each.percent) - 1)
    )


def _calibration_title(sure: float, right: float, excess: Estimate) -> str:
    seen = f"{percent(sure)} sure, and right {percent(right)} of the time"
    if not excess.interval:
        return claim(f"players were {seen}", excess)
    if excess.differs_from(0):
        return f"Players were {'too sure' if excess.value > 0 else 'not sure enough'}: {seen}"
    if excess.above(-WELL_CALIBRATED) and excess.below(WELL_CALIBRATED):
        return f"On average, confidence was about right: {seen}"
    return f"Players were {seen}: any gap could be chance"


def _crowd(played: Sequence[FiggieHand]) -> Iterator[Finding]:
    contest = Contest(played, _scores)
    alone, crowd = contest.mean(rate, lambda each: each.alone), contest.mean(rate, lambda each: each.crowd)
    price, lead = contest.mean(rate, lambda each: each.price), contest.mean(ratio, crowd_less_price)
    gained = contest.mean(ratio, lambda each: each.crowd - each.alone)
    if not (alone and crowd and price and lead and gained):
        return
    seen = (
        f"a table's vote picked the goal {percent(crowd.value)} of the time, and its prices "
        f"{percent(price.value)}"
    )
    called = lead.differs_from(0) or not lead.interval
    yield Finding(
        ask="Which knew the goal suit better: a table's answers together, or its prices?",
        title=claim(seen, lead) if called else f"{sentence(seen)}: any gap could be chance",
        chart=charts.bars_of(
            "How often each picked the goal suit, when trading stopped to ask you",
            {
                "One player": (alone, "plain"),
                "A table's answers together": (crowd, "main"),
                "Its highest-priced suit": (price, "other"),
            },
            percent,
        ),
        figures=[
            stat(lead, points, "percentage points for the crowd over prices"),
            stat(gained, points, "percentage points for the crowd over one player"),
        ],
        method="The crowd is the linear opinion pool of one table's answers at one check. Hit rates have "
        "Wilson intervals, and their paired differences the jackknife's, both clustered by deal.",
        question="An answer costs nothing, and a bid costs money. Which would you trust, and why?",
        basis=answers_basis(contest.hands, played, "open hands, no answers or no trades"),
    )


def _scores(hand: FiggieHand) -> Iterator[Scores]:
    """Hits at each check. Suits that tie for the crowd's favourite share the credit."""
    for answers in by_check(hand.beliefs):
        crowd = {suit: fmean(each.chance(suit) for each in answers) for suit in SUITS}
        favourites = [suit for suit in SUITS if isclose(crowd[suit], max(crowd.values()))]
        dearest = dearest_suit(trade for trade in hand.trades if trade.ms <= answers[0].ms)
        yield Scores(
            fmean(each.right for each in answers),
            (hand.goal in favourites) / len(favourites),
            dearest == hand.goal if dearest else None,
        )
