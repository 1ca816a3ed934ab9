"""Whether it paid, in Figgie, to make prices or to take them."""

from collections.abc import Iterator, Sequence

from pit.analysis.charts import bars_of
from pit.analysis.estimates import Pair, summed
from pit.analysis.figgie.hand import FiggieHand
from pit.analysis.findings import RATIO_METHOD, Finding, Measure, basis, stat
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
    ahead, behind = ("posting", "taking") if lead.value > 0 else ("taking", "posting")
    seen = f"{ahead} a price earned {money(abs(lead.value))} a trade more than {behind} one"
    edges = ((each, each.of(hands)) for each in (MAKERS_EDGE, TAKERS_EDGE))
    yield Finding(
        ask="Which earned more: posting a price, or taking somebody else's?",
        title=claim(seen if round(lead.value, 2) else "posting a price earned the same as taking one", lead),
        chart=bars_of(
            "Gain on an average trade. Both sides can gain, by taking the bonus from a third player",
            {"Whoever posted the price": (made, "main"), "Whoever took it": (took, "other")},
            gain,
        ),
        question="Someone takes your offer the moment you post it. Is that good news or bad?",
        basis=basis(hands, played, "no trades"),
        method="A side's gain is the change in its payout had trading stopped there, less the price. The two "
        f"need not cancel, since a trade can take the bonus from a third player. {RATIO_METHOD}",
        figures=[stat(found, gain, f"a trade: {each.label.lower()}") for each, found in edges if found],
    )
