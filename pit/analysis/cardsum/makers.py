"""What making markets cost in card sum."""

from collections.abc import Iterator, Sequence

from pit.analysis import charts
from pit.analysis.analyst import Part
from pit.analysis.cardsum.analysis import COUNTERPARTY, OTHERS, PRICES, UNTURNED, parts_of_fill
from pit.analysis.cardsum.hand import CardSumHand
from pit.analysis.cardsum.prices import quoted_trades, traded
from pit.analysis.estimates import Pair
from pit.analysis.findings import TOLD_OR_UNTRADED, Finding, Measure, basis, stat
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
        seen = "makers lost nothing to what the other side knew"
    elif picked_off.value < 0:
        seen = f"makers lost {cost} per lot to what the other side knew"
    else:
        seen = f"makers gained {cost} per lot from the other side's cards"
    yield Finding(
        title=claim(seen, picked_off),
        chart=charts.bars_of(
            "A maker's gain on one lot, in parts",
            {
                EDGE.label: (EDGE.of(hands), "plain"),
                PICKED_OFF.label: (picked_off, "main"),
                REST.label: (REST.of(hands), "plain"),
                RESULT.label: (result, "other"),
            },
            gain,
        ),
        stats=[
            stat(picked_off, gain, "per lot from the taker's cards: adverse selection"),
            stat(result, gain, "per lot for makers in the end, before any fees"),
        ],
        question="People take your quote only when it suits them. How wide should your spread be?",
        basis=basis(hands, played, TOLD_OR_UNTRADED),
    )
