"""How near the sum came each guess, the mean of a table's guesses, and its price."""

from collections.abc import Iterator
from statistics import fmean

from pit.debrief.cardsum.rounds import traded_rounds
from pit.debrief.charts import bars_of
from pit.debrief.estimates import Estimate, ratio, size
from pit.debrief.findings import Finding, Hands, stat
from pit.debrief.hands import AnalysedHand, Json
from pit.debrief.topics.crowds import Contest, Scores, answers_basis, crowd_less_price
from pit.debrief.wording import claim, money, money_beside


def beliefs(played: Hands) -> Iterator[Finding]:
    contest = Contest(played, _scores)
    alone, crowd = contest.mean(size, lambda each: each.alone), contest.mean(size, lambda each: each.crowd)
    price, gap = contest.mean(size, lambda each: each.price), contest.mean(ratio, crowd_less_price)
    if not alone or not crowd:
        return
    exact = money_beside(gap)
    yield Finding(
        title=_title(gap)
        if gap
        else f"With no price to go by, the crowd missed the sum by {money(crowd.value)}",
        chart=bars_of(
            "Average distance from the final sum at a check",
            {
                "One player's guess": (alone, "plain"),
                "The crowd: a table's mean guess": (crowd, "main"),
                "That round's price": (price, "other"),
            },
            exact,
        ),
        stats=[
            stat(crowd, money, "between the crowd's mean and the sum", exact),
            stat(price, money, "for the price", exact)
            if price
            else stat(alone, money, "for one player's guess"),
        ],
        question="A mean never misses by more than its guesses do on average. When could a price beat it?",
        basis=answers_basis(contest.hands, played, "open hands, no answers or no trades"),
    )


def _scores(hand: AnalysedHand, answers: list[Json]) -> Scores:
    final = hand.record["value"]
    price = next((each.price for each in traded_rounds(hand) if each.number == answers[0]["round"]), None)
    return Scores(
        fmean(each["error"] for each in answers),
        abs(fmean(each["sum"] for each in answers) - final),
        None if price is None else abs(price - final),
    )


def _title(gap: Estimate) -> str:
    if not round(gap.value, 2):
        return claim("prices and the crowd came equally near the sum", gap)
    nearer, further = ("prices", "the crowd") if gap.value > 0 else ("the crowd", "prices")
    return claim(f"{nearer} came {money(abs(gap.value))} nearer to the sum than {further}", gap)
