"""How much of a result was the cards, and how much the player's prices."""

from collections.abc import Iterator

from pit.debrief.analyst import analyst_of, parts_shown
from pit.debrief.charts import bars_of
from pit.debrief.estimates import share, size, summed
from pit.debrief.findings import Finding, Hands, Measure, basis, stat
from pit.debrief.parts import Part
from pit.debrief.standings import less_luck_cents
from pit.debrief.wording import money, percent, sentence
from pit.games.money import CENTS


def size_of(part: Part) -> Measure:
    """How far a part moved a player's result, up or down. Signed, the class's would mostly cancel."""
    return Measure(
        f"Size of “{part.label}”",
        money,
        lambda hand: summed(abs(seat["parts_cents"][part.key]) / CENTS for seat in hand.seats),
        size,
    )


SWING = Measure(
    "Size of a result", money, lambda hand: summed(abs(s["profit_cents"]) / CENTS for s in hand.seats), size
)


def luck(hands: Hands) -> Iterator[Finding]:
    analyst = analyst_of(hands[0].game)
    sizes = {part: size_of(part).of(hands) for part in parts_shown(hands)}
    swing, chance = SWING.of(hands), sizes[analyst.luck]
    prices = next(found for part, found in sizes.items() if part.key == "prices")
    flips = share(
        hands, lambda hand: summed(s["profit_cents"] * less_luck_cents(hand, s) < 0 for s in hand.seats)
    )
    if not (swing and swing.value and chance and prices and flips):
        return
    name = analyst.luck.label.lower()
    title = f"{sentence(name)} swung results by {money(chance.value)}; your prices, by {money(prices.value)}"
    yield Finding(
        title=title if any(hand.trades for hand in hands) else f"With no trades, {name} decided everything",
        chart=bars_of(
            "Average size of each part of one hand's profit, up or down",
            {
                part.label: (found, "other" if part == analyst.luck else "main")
                for part, found in sizes.items()
            },
            money,
        ),
        stats=[
            stat(swing, money, "the average win or loss in one hand"),
            stat(flips, percent, f"of results change sign without {name}"),
        ],
        question="How many hands would you need to see before you trusted a trader with your money?",
        basis=basis(hands, hands),
    )
