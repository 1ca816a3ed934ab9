"""The luck of card sum's cards: those not yet turned, and how telling a seat's own hand was."""

from math import sqrt
from statistics import fmean, pstdev

from pit.analysis.analyst import DealTerms, LuckModel, Part
from pit.analysis.cardsum.analysis import UNTURNED
from pit.analysis.cardsum.hand import CardSumHand
from pit.core.money import CENTS

PLACES = 9

# For having a hand, for the way that it points, and for how far. See `_terms`.
# `python -m tests.benchmarks.luck priors` prints them.
PRIORS = {
    "request": (-0.05, 0.81, -0.27),
    "book": (-0.07, 0.95, -0.11),
    "open": (0.0, 0.0, 0.0),
}


def _terms(hand: CardSumHand, lots_a_seat: float) -> DealTerms:
    """The deal's terms. A seat with a high hand buys, which pays if the hands together are high."""
    rules, deck, hands = hand.rules, hand.deck, hand.private_hands
    mean, deviation = fmean(deck) * len(hands[0]), pstdev(deck) * sqrt(len(hands[0]))
    scores = [(sum(cards) - mean) / deviation if deviation else 0 for cards in hands]
    seen = [None if rules.open_hands else seat.private_hand for seat in hand.seats]
    own_scores = [0 if own is None else scores[own] for own in seen]
    usual = fmean(own_scores)
    gaps = [round(score - usual, PLACES) for score in own_scores]
    scatter, unpriced = pstdev(gaps) or 1, sum(scores) - usual
    terms = [
        (own is not None, gap / scatter * unpriced, gap / scatter * gap)
        for own, gap in zip(seen, gaps, strict=True)
    ]
    # Each lot has a buyer and a seller.
    fills = 2 * lots_a_seat / rules.max_lots
    return DealTerms(
        kind="open" if rules.open_hands else rules.market,
        unit_cents=rules.max_lots * deviation * CENTS,
        known_cents=[seat.parts_cents[UNTURNED.key] for seat in hand.seats],
        terms=[[fills * term for term in own] for own in terms],
        informed_terms=len(terms[0]),
    )


def _explanation(hand: CardSumHand, seat: int) -> str:
    if hand.rules.open_hands:
        return "The cards turned after you traded"
    own = "How telling your hand was" if hand.seats[seat].informed else "Having no card"
    return f"{own}, and the cards turned later"


LUCK = LuckModel(
    Part("luck", "Luck of the cards", "How telling your hands were, and the cards turned after you traded"),
    _terms,
    PRIORS,
    _explanation,
)
