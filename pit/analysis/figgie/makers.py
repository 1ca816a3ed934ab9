"""Whether it paid, in Figgie, to make prices or to take them."""

from collections.abc import Iterator, Sequence

from pit.analysis.charts import bars_of
from pit.analysis.estimates import Pair, summed
from pit.analysis.figgie.hand import (
    FiggieHand,
)
from pit.analysis.findings import Finding, Measure, basis, stat
from pit.analysis.hands import one_side
from pit.analysis.wording import claim, gain, money


def _per_trade(label: str, *, makers: bool, hindsight: bool) -> Measure[FiggieHand]:
    def pair(hand: FiggieHand) -> Pair:
        return summed(
            fill.result if hindsight else fill.edge for fill in one_side(hand.trades, makers=makers)
        )

    return Measure(label, gain, pair)


MAKERS_EDGE = _per_trade("Makers, on the cards they could see", makers=True, hindsight=False)
MAKERS_RESULT = _per_trade("Makers, with all cards face up", makers=True, hindsight=True)
TAKERS_EDGE = _per_trade("Takers, on the cards they could see", makers=False, hindsight=False)
TAKERS_RESULT = _per_trade("Takers, with all cards face up", makers=False, hindsight=True)
MAKERS_LEAD = Measure[FiggieHand](
    "Makers' lead over takers, a trade",
    gain,
    lambda hand: (MAKERS_RESULT.pair(hand)[0] - TAKERS_RESULT.pair(hand)[0], len(hand.trades)),
)


def makers(played: Sequence[FiggieHand]) -> Iterator[Finding]:
    hands = [hand for hand in played if hand.trades]
    lead, made, took = (measure.of(hands) for measure in (MAKERS_LEAD, MAKERS_RESULT, TAKERS_RESULT))
    if not lead or not made or not took:
        return
    ahead, behind = ("makers", "takers") if lead.value > 0 else ("takers", "makers")
    seen = f"{ahead} did {money(abs(lead.value))} per trade better than {behind}"
    bonus = any(hand.rules.majority_bonus for hand in hands)
    yield Finding(
        title=claim(seen if round(lead.value, 2) else "makers and takers came out level", lead),
        chart=bars_of(
            "Gain on an average trade",
            {
                MAKERS_EDGE.label: (MAKERS_EDGE.of(hands), "plain"),
                MAKERS_RESULT.label: (made, "main"),
                TAKERS_EDGE.label: (TAKERS_EDGE.of(hands), "plain"),
                TAKERS_RESULT.label: (took, "other"),
            },
            gain,
        ),
        stats=[
            stat(made, gain, "per trade for makers, who posted the price"),
            stat(took, gain, "per trade for takers, who accepted it"),
        ],
        question="Someone takes your offer the moment you post it. Is that good news or bad?",
        basis=basis(hands, played, "no trades")
        + (" · both sides can gain at a third player's cost" if bonus else ""),
    )
