"""What knowing more than the rest of the table was worth."""

from collections.abc import Iterator
from functools import partial
from statistics import fmean

from pit.analysis.charts import bars_of
from pit.analysis.estimates import Pair, ratio
from pit.analysis.findings import RATIO_METHOD, Finding, Hands, Measure, basis
from pit.analysis.hands import AnalysedHand
from pit.analysis.wording import claim, gain, money, sentence
from pit.catalog import analyst_of
from pit.core.money import CENTS


def _side_means(hand: AnalysedHand) -> Pair | None:
    """The mean result of the informed seats and of the others, if there were both.

    Only the luck of their cards is taken out, since the luck of being informed is what it measures.
    """
    informed = hand.informed
    if not informed or hand.rules.open_hands:
        return None
    results = {
        place: (seat.profit_cents - hand.luck[place].cards_cents) / CENTS
        for place, seat in enumerate(hand.seats)
    }
    return fmean(results[place] for place in informed), fmean(results[p] for p in results.keys() - informed)


def _side_mean(hand: AnalysedHand, side: int) -> Pair:
    return (means[side], 1) if (means := _side_means(hand)) else (0, 0)


def _lead(hand: AnalysedHand) -> Pair:
    return (means[0] - means[1], 1) if (means := _side_means(hand)) else (0, 0)


INFORMED_LEAD = Measure("Lead of the informed, a hand", gain, _lead)


def insiders(played: Hands) -> Iterator[Finding]:
    hands = [hand for hand in played if _side_means(hand) and hand.trades]
    lead = INFORMED_LEAD.of(hands)
    informed, others = (ratio(hands, partial(_side_mean, side=side)) for side in (0, 1))
    if not lead or not informed or not others:
        return
    name = analyst_of(hands[0].game).informed_name
    margin = f"{money(abs(lead.value))} a hand {'more' if lead.value > 0 else 'less'}"
    yield Finding(
        ask="What was it worth to know more than the rest of the table?",
        method=f"Mean profits less the fitted luck of the cards, compared within each table. {RATIO_METHOD}",
        title=claim(f"{name} made {margin if round(lead.value, 2) else 'no more'} than the others", lead),
        chart=bars_of(
            "Profit in one hand, with the luck of the cards taken out",
            {
                sentence(name): (informed, "main"),
                "Each other player": (others, "other"),
                "The gap": (lead, "plain"),
            },
            gain,
        ),
        question="Could you tell who knew more? If not, how should that change the prices you accept?",
        basis=basis(hands, played, "nobody knew more, or no trades"),
    )
