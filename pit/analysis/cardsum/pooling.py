"""How much of the players' cards card sum's prices held."""

from collections.abc import Iterator, Sequence
from functools import partial

from pit.analysis import charts
from pit.analysis.cardsum.hand import CardSumHand
from pit.analysis.cardsum.prices import traded, traded_rounds
from pit.analysis.charts import Axis, DataTable, Plot, Point, Series
from pit.analysis.estimates import Estimate, Pair, ratio
from pit.analysis.findings import TOLD_OR_UNTRADED, Finding, Measure, Stat, basis, stat
from pit.analysis.wording import claim, fraction, money, percent

# Slopes too near zero to be called a share of the cards, or a move against them.
BARELY = (-0.1, 0.01)


def _products(hand: CardSumHand, only: int | None = None) -> Pair:
    """The sums for a least-squares slope through the origin: hidden cards are on average no surprise."""
    rounds = [each for each in traded_rounds(hand) if only in (None, each.number)]
    gaps = [(each.pooled - each.public, each.price - each.public) for each in rounds]
    return sum(known * priced for known, priced in gaps), sum(known * known for known, _ in gaps)


POOLING = Measure("Share of private cards in the price", fraction, _products)


def pooling(played: Sequence[CardSumHand]) -> Iterator[Finding]:
    hands = traded(played)
    if not (slope := POOLING.of(hands)):
        return
    rounds = [each for hand in hands for each in traded_rounds(hand)]
    dots = [Point(each.pooled - each.public, each.price - each.public, bot=each.bot) for each in rounds]
    # The lines are named at the right, so they must not end there at zero, where they all meet.
    furthest = max(abs(dot.x) for dot in dots)
    ends = (-furthest, furthest)
    yield Finding(
        ask="How much of your hidden cards showed up in the price?",
        method="The slope of a least-squares regression through the origin, of price on the fair value given "
        "every player's cards, both less the public value. Its jackknife interval is clustered by deal.",
        title=_pooling_title(slope),
        chart=Plot(
            "How far the price was above or below a guess from the face-up cards. A dot is one round"
            + charts.hollow(dots),
            Axis("dollars", "The hidden cards, above or below average"),
            Axis("dollars"),
            [
                Series("guide", "plain", [Point(x, 0) for x in ends], "If none showed"),
                Series("guide", "other", [Point(x, x) for x in ends], "If all showed"),
                Series("dots", "main", charts.thinned(dots)),
                Series("line", "main", [Point(x, x * slope.value) for x in ends], "Prices"),
            ],
            _slopes_by_round(hands),
        ),
        stats=[stat(slope, money, "is how far prices rose for each extra $1 in the hidden cards")],
        figures=[
            stat(slope, fraction, "the slope: 0 is none of the players' cards, 1 is all"),
            Stat(f"{len(rounds):,}", f"{'round' if len(rounds) == 1 else 'rounds'} with a trade"),
        ],
        question="What did other people's quotes tell you about their cards? Did you try to hide your own?",
        basis=basis(hands, played, TOLD_OR_UNTRADED),
    )


def _pooling_title(slope: Estimate) -> str:
    if slope.interval and not slope.differs_from(0):
        return "Prices show no clear sign of the players' hidden cards"
    if slope.value < BARELY[1]:
        moved = "moved against" if slope.value < BARELY[0] else "barely moved with"
        return claim(f"prices {moved} the players' cards", slope)
    if round(slope.value, 2) > 1:
        return claim(f"prices moved {money(slope.value)} for each $1 in the players' cards", slope)
    return claim(f"prices showed {percent(slope.value)} of what was in the players' hidden cards", slope)


def _slopes_by_round(hands: Sequence[CardSumHand]) -> DataTable:
    numbers = sorted({each.number for hand in hands for each in traded_rounds(hand)})
    slopes = [ratio(hands, partial(_products, only=n)) for n in numbers]
    return charts.estimates_table("Round", list(map(str, numbers)), {"Slope": slopes}, fraction)
