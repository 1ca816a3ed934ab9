"""How much of a result was the cards, and how much the play."""

from collections.abc import Callable, Iterator

from pit.analysis.analyst import Part
from pit.analysis.charts import bars_of
from pit.analysis.estimates import share, size, summed
from pit.analysis.findings import RATIO_METHOD, Finding, Hands, Measure, basis, stat
from pit.analysis.hands import AnalysedHand
from pit.analysis.wording import money, percent
from pit.catalog import analyst_of
from pit.core.money import CENTS


def _size(name: str, cents: Callable[[AnalysedHand, int], int]) -> Measure[AnalysedHand]:
    """How far something moved a seat's result, up or down. Signed, the class's would mostly cancel."""
    return Measure(
        f"Size of {name}",
        money,
        lambda hand: summed(abs(cents(hand, seat)) / CENTS for seat in range(len(hand.seats))),
        size,
    )


def size_of(part: Part) -> Measure[AnalysedHand]:
    return _size(f"“{part.label}”", lambda hand, seat: hand.seats[seat].parts_cents[part.key])


SWING = _size("a result", lambda hand, seat: hand.seats[seat].profit_cents)
LUCK = _size("luck", lambda hand, seat: hand.luck[seat].cents)
WITHOUT_LUCK = _size("a result without luck", AnalysedHand.without_luck_cents)
FEES = _size("fees", lambda hand, seat: hand.seats[seat].fees_cents)


def _changes_of_sign(hand: AnalysedHand) -> tuple[float, float]:
    return summed(
        seat.profit_cents * hand.without_luck_cents(place) < 0 for place, seat in enumerate(hand.seats)
    )


def luck(hands: Hands) -> Iterator[Finding]:
    swing, chance, play, fees = (each.of(hands) for each in (SWING, LUCK, WITHOUT_LUCK, FEES))
    flips = share(hands, _changes_of_sign)
    if not (swing and swing.value and chance and play and flips):
        return
    name = analyst_of(hands[0].game).luck.part.label
    title = (
        f"In a typical hand, {name.lower()} won or lost you {money(chance.value)}, and everything "
        f"else {money(play.value)}"
    )
    yield Finding(
        ask="How much of your result was decided by the cards?",
        method="Luck is a ridge regression of profit on the deal, centred within each table. Bars are mean "
        f"absolute values, so they need not add up. {RATIO_METHOD}",
        title=title if any(hand.trades for hand in hands) else "With no trades, the deal decided everything",
        chart=bars_of(
            "How much each moved a player's result in one hand, up or down",
            {
                name: (chance, "other"),
                "Everything else: your play, and how the table traded": (play, "main"),
                **({"Fees, which count as play": (fees, "plain")} if fees and fees.value else {}),
            },
            money,
        ),
        stats=[stat(flips, percent, "of results would flip between a win and a loss without that luck")],
        figures=[stat(swing, money, "the average win or loss in one hand")],
        question="How many hands would you need to see before you trusted a trader with your money?",
        basis=basis(hands, hands),
    )
