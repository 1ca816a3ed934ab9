"""How near card sum's prices came to the sum, and how much of the players' cards they held."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import partial
from statistics import fmean
from typing import NamedTuple

from pit.debrief import charts
from pit.debrief.charts import Axis, DataTable, Plot, Point, Series
from pit.debrief.estimates import Estimate, Pair, ratio, size, summed
from pit.debrief.findings import TOLD_OR_UNTRADED, Finding, Hands, Measure, Stat, basis, stat, with_secrets
from pit.debrief.hands import AnalysedHand, Json
from pit.debrief.wording import NOTHING, claim, fraction, money, number, percent


class Round(NamedTuple):
    """One round at one table. `price` is the mean of its trades, by lots."""

    number: int
    price: float
    public: float
    pooled: float
    final: int
    bot: bool


def quoted_trades(hand: AnalysedHand) -> list[Json]:
    """An automatic market is nobody's opinion, so trades on one say nothing about prices or makers."""
    return [trade for trade in hand.trades if not trade["automatic"]]


def traded_rounds(hand: AnalysedHand) -> list[Round]:
    by_round: dict[int, list[Json]] = defaultdict(list)
    for trade in quoted_trades(hand):
        by_round[trade["round"]].append(trade)
    return [
        Round(
            at,
            fmean([trade["price"] for trade in trades], [trade["lots"] for trade in trades]),
            trades[0]["public_value"],
            trades[0]["pooled_value"],
            hand.record["value"],
            any(trade["bot"] for trade in trades),
        )
        for at, trades in by_round.items()
    ]


def _price_miss(each: Round) -> float:
    return abs(each.price - each.final)


def _public_miss(each: Round) -> float:
    return abs(each.public - each.final)


def _per_round(figure: Callable[[Round], float], only: int | None = None) -> Callable[[AnalysedHand], Pair]:
    return lambda hand: summed(figure(each) for each in traded_rounds(hand) if only in (None, each.number))


def _products(hand: AnalysedHand, only: int | None = None) -> Pair:
    """Least squares through the origin, since hidden cards are on average no surprise."""
    rounds = [each for each in traded_rounds(hand) if only in (None, each.number)]
    gaps = [(each.pooled - each.public, each.price - each.public) for each in rounds]
    return sum(known * priced for known, priced in gaps), sum(known * known for known, _ in gaps)


PRICE_ERROR = Measure("Price error", money, _per_round(_price_miss), size)
PUBLIC_ERROR = Measure("Error of the public cards", money, _per_round(_public_miss), size)
GAIN_ON_PUBLIC = Measure(
    "Prices' lead", money, _per_round(lambda each: _public_miss(each) - _price_miss(each))
)
POOLING = Measure("Share of private cards in the price", fraction, _products)


def discovery(played: Hands) -> Iterator[Finding]:
    hands = traded(played)
    price, public, nearer = (measure.of(hands) for measure in (PRICE_ERROR, PUBLIC_ERROR, GAIN_ON_PUBLIC))
    if not price or not public or not nearer:
        return
    rounds = [traded_rounds(hand) for hand in hands]
    numbers = range(1, max(each.number for own in rounds for each in own) + 1)
    names = [f"Round {n}" for n in numbers]

    def by_round(miss: Callable[[Round], float]) -> list[Estimate | None]:
        return [size(hands, _per_round(miss, n)) for n in numbers]

    columns = {"Prices": by_round(_price_miss), "Public cards": by_round(_public_miss)}
    prices, publics = (charts.points_of(range(len(names)), each) for each in columns.values())
    how = f"{money(abs(nearer.value))} {'nearer to' if nearer.value > 0 else 'further from'}"
    yield Finding(
        title=claim(
            f"prices were {how if round(nearer.value, 2) else 'no nearer to'} the sum than the public cards",
            nearer,
        ),
        chart=Plot(
            "Average distance from the final sum" + charts.whiskers(prices, "Bands"),
            Axis("number", names=names),
            Axis("dollars", reach=(0,)),
            [Series("band", "plain", publics, "Public cards"), Series("band", "main", prices, "Prices")],
            charts.estimates_table("Round", names, columns, money),
        ),
        stats=[
            stat(price, money, "between a round's price and the sum"),
            stat(public, money, "for a guess from the face-up cards alone"),
        ],
        question="Prices beat the face-up cards only if hidden cards get in. How would yours get in?",
        basis=basis(hands, played, TOLD_OR_UNTRADED),
    )


def pooling(played: Hands) -> Iterator[Finding]:
    hands = traded(played)
    if not (slope := POOLING.of(hands)):
        return
    rounds = [each for hand in hands for each in traded_rounds(hand)]
    dots = [Point(each.pooled - each.public, each.price - each.public, bot=each.bot) for each in rounds]
    ends = (min(0, *(dot.x for dot in dots)), max(0, *(dot.x for dot in dots)))
    yield Finding(
        title=_pooling_title(slope),
        chart=Plot(
            "Price less the public value. A dot is a round at one table" + charts.hollow(dots),
            Axis("dollars", "What the players' cards added to the public value"),
            Axis("dollars"),
            [
                Series("guide", "plain", [Point(x, 0) for x in ends], "None of it"),
                Series("guide", "other", [Point(x, x) for x in ends], "All of it"),
                Series("dots", "main", charts.thinned(dots)),
                Series("line", "main", [Point(x, x * slope.value) for x in ends], "Prices"),
            ],
            _slopes_by_round(hands),
        ),
        stats=[
            stat(slope, fraction, "the slope: 0 is none of the players' cards, 1 is all"),
            Stat(f"{len(rounds):,}", f"{'round' if len(rounds) == 1 else 'rounds'} with a trade"),
        ],
        question="What did other people's quotes tell you about their cards? Did you try to hide your own?",
        basis=basis(hands, played, TOLD_OR_UNTRADED),
    )


def tape(hand: AnalysedHand) -> Plot:
    record, rounds = hand.record, hand.analysis["rounds"]
    edges_ms = [*record["round_starts_ms"], record["length_ms"]]
    dots = [Point(trade["ms"], trade["price"], bot=trade["bot"]) for trade in hand.trades]

    def steps(key: str) -> list[Point]:
        return [Point(ms, each[key]) for at, each in enumerate(rounds) for ms in edges_ms[at : at + 2]]

    prices = {each.number: money(each.price) for each in traded_rounds(hand)}
    return Plot(
        f"Trades at this table, where the sum was {number(record['value'], 0)}{charts.hollow(dots)}",
        Axis("clock", reach=(0, edges_ms[-1])),
        Axis("dollars"),
        [
            Series("guide", "plain", steps("public_value"), "Public value"),
            Series("guide", "other", steps("pooled_value"), "All hands known"),
            Series("dots", "main", charts.thinned(dots)),
        ],
        DataTable(
            ["Round", "Mean price", "Public value", "All hands known"],
            [
                [
                    str(at),
                    prices.get(at, NOTHING),
                    money(each["public_value"]),
                    money(each["pooled_value"]),
                ]
                for at, each in enumerate(rounds, start=1)
            ],
        ),
    )


def traded(hands: Hands) -> Hands:
    return with_secrets([hand for hand in hands if quoted_trades(hand)])


def _pooling_title(slope: Estimate) -> str:
    if slope.interval and not slope.differs_from(0):
        return "Prices show no clear sign of what the players' cards knew"
    if slope.value <= 0:
        moved = "moved against" if slope.value else "did not move with"
        return claim(f"prices {moved} the players' cards", slope)
    if round(slope.value, 2) > 1:
        return claim(f"prices moved {money(slope.value)} for each $1 in the players' cards", slope)
    return claim(f"prices took in {percent(slope.value)} of what the players' cards knew", slope)


def _slopes_by_round(hands: Hands) -> DataTable:
    numbers = sorted({each.number for hand in hands for each in traded_rounds(hand)})
    slopes = [ratio(hands, partial(_products, only=n)) for n in numbers]
    return charts.estimates_table("Round", list(map(str, numbers)), {"Slope": slopes}, fraction)
