"""What making markets cost in card sum."""

from collections.abc import Iterator, Sequence

from pit.analysis import charts
from pit.analysis.analyst import Part
from pit.analysis.cardsum.analysis import COUNTERPARTY, OTHERS, PRICES, UNTURNED, parts_of_fill
from pit.analysis.cardsum.hand import CardSumHand
from pit.analysis.cardsum.prices import quoted_trades, traded
from pit.analysis.estimates import Pair
from pit.analysis.findings import RATIO_METHOD, TOLD_OR_UNTRADED, Finding, Measure, basis
from pit.analysis.hands import one_side
from pit.analysis.wording import claim, gain, money


def _per_lot_made(label: str, *parts: Part) -> Measure[CardSumHand]:
    def pair(hand: CardSumHand) -> Pair:
        fills = one_side(quoted_trades(hand), makers=True)
        gained = sum(split[part.key] for split in map(parts_of_fill, fills) for part in parts)
        return gained, sum(fill.trade.lots for fill in fills)

    return Measure(label, gain, pair)


EDGE = _per_lot_made("Makers' prices, on the cards they could see", PRICES)
PICKED_OFF = _per_lot_made("What the taker knew", COUNTERPARTY)
REST = _per_lot_made("All the other cards", OTHERS, UNTURNED)
RESULT = _per_lot_made("Makers' result", PRICES, COUNTERPARTY, OTHERS, UNTURNED)


def makers(played: Sequence[CardSumHand]) -> Iterator[Finding]:
    hands = traded(played)
    picked_off, result = PICKED_OFF.of(hands), RESULT.of(hands)
    if not picked_off or not result:
        return
    cost = money(abs(picked_off.value))
    if not round(picked_off.value, 2):
        seen = "the other side's hidden cards cost whoever quoted nothing"
    elif picked_off.value < 0:
        seen = f"the other side's hidden cards cost whoever quoted {cost} per lot"
    else:
        seen = f"the other side traded against its own cards, which gave whoever quoted {cost} per lot"
    yield Finding(
        ask="When somebody traded on your quote, was that good news for you?",
        title=claim(seen, picked_off),
        chart=charts.bars_of(
            "Gain or loss from quoting, per lot traded. The first three make up the last",
            {
                "From buying at your bid and selling at your ask": (EDGE.of(hands), "plain"),
                "From what the other side knew": (picked_off, "main"),
                "From cards that neither side saw": (REST.of(hands), "plain"),
                "All three together": (result, "other"),
            },
            gain,
        ),
        method="The realised spread, split into the quoted edge, adverse selection and the rest, by stepping "
        f"through fair values that know more and more. {RATIO_METHOD}",
        question="People take your quote only when it suits them. How wide should your spread be?",
        basis=basis(hands, played, TOLD_OR_UNTRADED),
    )
