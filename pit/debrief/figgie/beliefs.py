"""How sure players were of the goal suit, how often they were right, and whether prices did better."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import isclose
from statistics import fmean

from pit.debrief import charts
from pit.debrief.charts import Axis, Plot, Point, Series
from pit.debrief.estimates import Estimate, Pair, rate, ratio, size, summed
from pit.debrief.figgie.prices import BLIND_GUESS, dearest_is_goal
from pit.debrief.findings import Finding, Hands, stat
from pit.debrief.hands import AnalysedHand, Json
from pit.debrief.topics.crowds import Contest, Scores, answers_basis, crowd_less_price, with_answers
from pit.debrief.wording import claim, fraction, percent, points, sentence
from pit.games.figgie.cards import SUITS

BLIND_BRIER = 1 - BLIND_GUESS
BAND_STARTS = (25, 40, 55, 70, 85)
BAND_NAMES = ("25–39%", "40–54%", "55–69%", "70–84%", "85–100%")
# An interval that lies within this of zero shows good calibration. A wider one shows nothing.
WELL_CALIBRATED = 0.1


def chances(answer: Json) -> dict[str, float]:
    """A phone asks about one suit, so the other three share what is left."""
    sure = answer["percent"] / 100
    return {suit: sure if suit == answer["suit"] else (1 - sure) / (len(SUITS) - 1) for suit in SUITS}


def brier(forecast: dict[str, float], goal: str) -> float:
    return sum((chance - (suit == goal)) ** 2 for suit, chance in forecast.items())


def scored(answer: Json, goal: str) -> Json:
    return {"right": answer["suit"] == goal, "brier": brier(chances(answer), goal)}


def beliefs(played: Hands) -> Iterator[Finding]:
    yield from _calibration(played)
    yield from _crowd(played)


def _calibration(played: Hands) -> Iterator[Finding]:
    hands = with_answers(played)
    sure = ratio(hands, lambda hand: summed(each["percent"] / 100 for each in hand.beliefs))
    right, score = rate(hands, partial(_total, "right")), size(hands, partial(_total, "brier"))
    if not (sure and right and score):
        return
    # The jackknife of the gap itself would take a run of right answers for a precise measurement.
    excess = replace(sure.minus(right), hands=right.hands, deals=right.deals)
    bands = range(len(BAND_STARTS))
    said = [ratio(hands, partial(_total, "percent", band=band)) for band in bands]
    hits = [rate(hands, partial(_total, "right", band=band)) for band in bands]
    marks = charts.points_of((each.value / 100 if each else 0 for each in said), hits)
    yield Finding(
        title=_calibration_title(sure.value, right.value, excess),
        chart=Plot(
            "How often the suit named was the goal" + charts.whiskers(marks),
            Axis("share", "How sure the player was", reach=(BLIND_GUESS, 1)),
            Axis("share", reach=(0, 1)),
            [
                Series("guide", "other", [Point(x, x) for x in (BLIND_GUESS, 1)], "Calibrated"),
                Series("whiskers", "main", marks, "This class"),
            ],
            charts.estimates_table("How sure", BAND_NAMES, {"Right": hits}, percent),
        ),
        stats=[
            stat(score, fraction, f"Brier score: 0 is perfect, {fraction(BLIND_BRIER)} a blind guess"),
            stat(excess, points, "points more sure than right"),
        ],
        question="When you say 80%, how often should you be wrong? What does being too sure cost?",
        basis=answers_basis(hands, played, "open hands or no answers"),
    )


def _total(key: str, hand: AnalysedHand, band: int | None = None) -> Pair:
    return summed(
        each[key] for each in hand.beliefs if band in (None, bisect_right(BAND_STARTS, each["percent"]) - 1)
    )


def _calibration_title(sure: float, right: float, excess: Estimate) -> str:
    seen = f"{percent(sure)} sure, and right {percent(right)} of the time"
    if not excess.interval:
        return claim(f"players were {seen}", excess)
    if excess.differs_from(0):
        return f"Players were {'over' if excess.value > 0 else 'under'}confident: {seen}"
    if excess.above(-WELL_CALIBRATED) and excess.below(WELL_CALIBRATED):
        return f"On average, confidence was about right: {seen}"
    return f"Players were {seen}: any gap could be chance"


def _crowd(played: Hands) -> Iterator[Finding]:
    contest = Contest(played, _scores)
    alone, crowd = contest.mean(rate, lambda each: each.alone), contest.mean(rate, lambda each: each.crowd)
    price, lead = contest.mean(rate, lambda each: each.price), contest.mean(ratio, crowd_less_price)
    gained = contest.mean(ratio, lambda each: each.crowd - each.alone)
    if not (alone and crowd and price and lead and gained):
        return
    seen = f"the crowd picked the goal {percent(crowd.value)} of the time and prices {percent(price.value)}"
    called = lead.differs_from(0) or not lead.interval
    yield Finding(
        title=claim(seen, lead) if called else f"{sentence(seen)}: any gap could be chance",
        chart=charts.bars_of(
            "How often each picked the goal suit at a check",
            {
                "One player": (alone, "plain"),
                "The crowd: a table's mean answer": (crowd, "main"),
                "Prices: the dearest suit": (price, "other"),
            },
            percent,
        ),
        stats=[
            stat(lead, points, "points for the crowd over prices"),
            stat(gained, points, "points for it over one player"),
        ],
        question="An answer costs nothing, and a bid costs money. Which would you trust, and why?",
        basis=answers_basis(contest.hands, played, "open hands, no answers or no trades"),
    )


def _scores(hand: AnalysedHand, answers: list[Json]) -> Scores:
    """Suits that tie for the crowd's favourite share the credit."""
    forecasts = list(map(chances, answers))
    crowd = {suit: fmean(each[suit] for each in forecasts) for suit in SUITS}
    favourites = [suit for suit in SUITS if isclose(crowd[suit], max(crowd.values()))]
    hit, traded = dearest_is_goal(hand, answers[0]["ms"], timed_by="ms")
    return Scores(
        fmean(each["right"] for each in answers),
        (hand.record["goal"] in favourites) / len(favourites),
        hit if traded else None,
    )
