"""How near the sum came each guess, the mean of a table's guesses, and its price."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from pit.analysis.cardsum.hand import CardSumHand
from pit.analysis.cardsum.prices import traded_rounds
from pit.analysis.charts import bars_of
from pit.analysis.crowds import Contest, Scores, answers_basis, crowd_less_price
from pit.analysis.estimates import Estimate, ratio, size
from pit.analysis.findings import Finding, stat
from pit.analysis.hands import by_check
from pit.analysis.wording import claim, money, money_beside


def beliefs(played: Sequence[CardSumHand]) -> Iterator[Finding]:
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


def _scores(hand: CardSumHand) -> Iterator[Scores]:
    misses = {each.number: abs(each.price - hand.value) for each in traded_rounds(hand)}
    for answers in by_check(hand.beliefs):
        crowd = abs(fmean(each.sum for each in answers) - hand.value)
        yield Scores(fmean(each.error for each in answers), crowd, misses.get(answers[0].round or 0))


def _title(gap: Estimate) -> str:
    if not round(gap.value, 2):
        return claim("prices and the crowd came equally near the sum", gap)
    nearer, further = ("prices", "the crowd") if gap.value > 0 else ("the crowd", "prices")
    return claim(f"{nearer} came {money(abs(gap.value))} nearer to the sum than {further}", gap)
