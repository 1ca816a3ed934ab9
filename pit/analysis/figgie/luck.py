"""The luck of a Figgie deal: goal cards, a clue to which they are, and perhaps a tip."""

from math import exp

from pit.analysis.analyst import DealTerms, LuckModel, Part
from pit.analysis.figgie.analysis import DEAL
from pit.analysis.figgie.hand import FiggieHand
from pit.analysis.wording import count
from pit.core.money import CENTS
from pit.games.figgie.cards import SAME_COLOUR, SUITS
from pit.games.figgie.odds import goal_odds_from_hand

# In pots, for the tip, the no-trade payout, and the shares of the goal suit and the longest suit.
# `python -m tests.benchmarks.luck priors` prints them.
PRIORS = {
    "hidden": (0.0, -0.25, 1.54, 2.24),
    "told the colour": (0.26, -0.06, 0.87, 1.63),
    "told the goal": (0.48, -0.15, 0.84, 0.9),
    "open": (0.0, -0.19, 1.17, 0.0),
}
# So many trades a seat leave 1/e of the no-trade payout standing. With open hands, few trades are wasted.
FADING_TRADES, FADING_TRADES_WHEN_OPEN = 2.0, 0.4
STRONG_CLUE = 0.4


def _terms(hand: FiggieHand, trades_a_seat: float) -> DealTerms:
    """The deal's terms. Luck is the no-trade payout at first, and gives way to the fit as trading grows."""
    rules, goal, is_open = hand.rules, hand.goal, hand.rules.open_hands
    longest, pot_cents = SAME_COLOUR[goal], rules.pot * CENTS
    standing = exp(-trades_a_seat / (FADING_TRADES_WHEN_OPEN if is_open else FADING_TRADES))
    no_trade = [seat.parts_cents[DEAL.key] for seat in hand.seats]
    terms = [
        (
            place == hand.insider and not is_open,
            no_trade[place] / pot_cents,
            seat.dealt[goal] / hand.deck[goal],
            0 if is_open else seat.dealt[longest] / hand.deck[longest],
        )
        for place, seat in enumerate(hand.seats)
    ]
    hidden = "hidden" if rules.insider == "none" else f"told the {rules.insider}"
    return DealTerms(
        kind="open" if is_open else hidden,
        unit_cents=pot_cents,
        known_cents=[standing * cents for cents in no_trade],
        terms=[[(1 - standing) * term for term in own] for own in terms],
        informed_terms=1,
    )


def _explanation(hand: FiggieHand, seat: int) -> str:
    dealt, goal = hand.seats[seat].dealt, hand.goal
    cards = count(dealt[goal], "goal card")
    if hand.rules.open_hands:
        return f"You were dealt {cards}"
    if seat == hand.insider:
        return f"You were dealt {cards}, and the tip"
    odds, longest = goal_odds_from_hand(hand.rules.suit_sizes, dealt), SAME_COLOUR[goal]
    if odds[goal] >= STRONG_CLUE:
        return f"{cards}, and {count(dealt[longest], longest.removesuffix('s'))} as a strong clue"
    return f"{cards}, and {'a weak clue' if odds[goal] >= 1 / len(SUITS) else 'a misleading clue'}"


LUCK = LuckModel(
    Part("luck", "Luck of the deal", "What the cards that you were dealt usually make"),
    _terms,
    PRIORS,
    _explanation,
)
