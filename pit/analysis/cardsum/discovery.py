"""How near card sum's prices came to the sum."""

from collections.abc import Callable, Iterator, Sequence

from pit.analysis import charts
from pit.analysis.cardsum.hand import CardSumHand
from pit.analysis.cardsum.prices import Round, traded, traded_rounds
from pit.analysis.charts import Axis, Plot, Series
from pit.analysis.estimates import Estimate, Pair, by_table, size, summed
from pit.analysis.findings import RATIO_METHOD, TOLD_OR_UNTRADED, Finding, Measure, basis, stat
from pit.analysis.wording import claim, money, money_beside


def _price_miss(each: Round) -> float:
    return abs(each.price - each.final)


def _public_miss(each: Round) -> float:
    return abs(each.public - each.final)


def _per_round(figure: Callable[[Round], float], only: int | None = None) -> Callable[[CardSumHand], Pair]:
    return by_table(
        lambda hand: summed(figure(each) for each in traded_rounds(hand) if only in (None, each.number))
    )


PRICE_ERROR = Measure("Price error", money, _per_round(_price_miss), size)
PUBLIC_ERROR = Measure("Error of the public cards", money, _per_round(_public_miss), size)
GAIN_ON_PUBLIC = Measure[CardSumHand](
    "Prices' lead", money, _per_round(lambda each: _public_miss(each) - _price_miss(each))
)


def discovery(played: Sequence[CardSumHand]) -> Iterator[Finding]:
    hands = traded(played)
    price, public, nearer = (measure.of(hands) for measure in (PRICE_ERROR, PUBLIC_ERROR, GAIN_ON_PUBLIC))
    if not price or not public or not nearer:
        return
    rounds = [traded_rounds(hand) for hand in hands]
    numbers = range(1, max(each.number for own in rounds for each in own) + 1)
    names = [f"Round {n}" for n in numbers]

    def by_round(miss: Callable[[Round], float]) -> list[Estimate | None]:
        return [size(hands, _per_round(miss, n)) for n in numbers]

    columns = {"Prices": by_round(_price_miss), "Face-up cards": by_round(_public_miss)}
    prices, publics = (charts.points_of(range(len(names)), each) for each in columns.values())
    how = f"{money(abs(nearer.value))} {'nearer to' if nearer.value > 0 else 'further from'}"
    yield Finding(
        ask="Did prices come nearer to the final sum than a guess from the face-up cards would?",
        method="Mean absolute error of each round's volume-weighted price, against that of the expected sum "
        f"given the face-up cards. {RATIO_METHOD}",
        title=claim(
            f"prices were {how if round(nearer.value, 2) else 'no nearer to'} the sum than a guess from "
            "the face-up cards",
            nearer,
        ),
        chart=Plot(
            "How far each missed the final sum. Lower is better" + charts.whiskers(prices, charts.SHADING),
            Axis("number", names=names),
            Axis("dollars", reach=(0,)),
            [Series("band", "plain", publics, "Face-up cards"), Series("band", "main", prices, "Prices")],
            charts.estimates_table("Round", names, columns, money),
        ),
        stats=[
            stat(price, money, "is how far prices missed the sum, on average", money_beside(nearer)),
            stat(public, money, "is how far a guess from the face-up cards missed", money_beside(nearer)),
        ],
        question="Only hidden cards can make a price beat the face-up ones. How might yours move it?",
        basis=basis(hands, played, TOLD_OR_UNTRADED),
    )
