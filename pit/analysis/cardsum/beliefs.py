"""How near the sum came each guess, the mean of a table's guesses, and its price."""

from collections.abc import Iterator, Sequence
from statistics import fmean

from pit.analysis.cardsum.hand import CardSumHand
from pit.analysis.cardsum.prices import traded_rounds
from pit.analysis.charts import bars_of
from pit.analysis.crowds import Contest, Scores, answers_basis, crowd_less_price
from pit.analysis.estimates import Estimate, ratio, size
from pit.analysis.findings import RATIO_METHOD, Finding, stat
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
        ask="Which came nearer to the sum: the average of your guesses, or the price?",
        method=f"Mean absolute errors, compared at the same checks. {RATIO_METHOD}",
        title=_title(gap)
        if gap
        else f"With no price to go by, the average guess missed the sum by {money(crowd.value)}",
        chart=bars_of(
            "How far each missed the final sum. Lower is better",
            {
                "One player's guess": (alone, "plain"),
                "The average of a table's guesses": (crowd, "other"),
                "The price, in the round of the guess": (price, "main"),
            },
            exact,
        ),
        figures=[
            stat(crowd, money, "between the crowd's mean and the sum", exact),
            stat(price, money, "for the price", exact)
            if price
            else stat(alone, money, "for one player's guess"),
        ],
        question="A guess costs nothing, and a trade costs money. Which would you trust, and why?",
        basis=answers_basis(contest.hands, played, "open hands, no answers or no trades"),
    )


def _scores(hand: CardSumHand) -> Iterator[Scores]:
    misses = {each.number: abs(each.price - hand.value) for each in traded_rounds(hand)}
    for answers in by_check(hand.beliefs):
        crowd = abs(fmean(each.sum for each in answers) - hand.value)
        yield Scores(fmean(each.error for each in answers), crowd, misses.get(answers[0].round or 0))


def _title(gap: Estimate) -> str:
    if not round(gap.value, 2):
        return claim("prices and the average guess came equally near the sum", gap)
    nearer, further = ("prices", "the average guess") if gap.value > 0 else ("the average guess", "prices")
    return claim(f"{nearer} came {money(abs(gap.value))} nearer to the sum than {further}", gap)
