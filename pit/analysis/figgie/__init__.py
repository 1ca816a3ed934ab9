"""Figgie's part of the debrief."""

from pit.analysis.analyst import Analyst
from pit.analysis.figgie import beliefs, call, discovery, makers, price_paths, prices
from pit.analysis.figgie.analysis import DEAL, PRICES, REST, analyse
from pit.analysis.figgie.hand import FiggieHand
from pit.analysis.figgie.luck import LUCK
from pit.games.figgie.cards import SUITS

QUARTER_NAMES = ("First quarter", "Second", "Third", "Last quarter")

COLUMNS = {
    "hands": {
        "goal": "The goal suit.",
        **{f"deck_{suit}": f"How many {suit} the deck had." for suit in SUITS},
        "insider": "The insider's seat, if there was one.",
    },
    "seats": {
        "ante_cents": "The seat's share of the pot.",
        "payout_cents": "What its goal cards were paid, with any bonus.",
        **{f"dealt_{suit}": f"How many {suit} it was dealt." for suit in SUITS},
        **{f"held_{suit}": f"How many {suit} it held at the bell." for suit in SUITS},
    },
    "trades": {"suit": "The suit of the card.", "goal": "The hand's goal suit."},
    "quotes": {
        "suit": "The suit quoted.",
        "side": "Bid or offer.",
        "price": "The price, in dollars.",
        "ended_ms": "When it ceased to stand.",
        "ended": "How: traded, beaten by a better quote, cleared by a trade, withdrawn, or at the bell.",
    },
    "beliefs": {
        "suit": "The suit that the player named as the goal.",
        "percent": "How sure they were, from 25 to 100.",
        "goal": "The hand's goal suit.",
        "right": "Whether they named it.",
        "brier": "Its Brier score over the four suits: 0 is perfect, 0.75 a blind guess and 2 the worst.",
    },
}

METHOD = (
    "The highest-priced suit is the one whose last trade had the highest price, and a tie goes to the "
    "suit that traded last. The best guess from one hand is how often a player would be right by backing "
    "the suit that their dealt cards favour.",
    "A card's worth to a player is the change that it makes to their expected payout if trading then "
    "stopped, given their own hand and the cards that others have shown they were dealt by selling them. "
    "That is what the cards prove. It ignores what bids give away, so a trade that looks poor on the cards "
    "may have been a good reading of the market.",
    "The luck of the deal is fitted on the payout had nobody traded, the seat's share of the goal cards, its "
    "share of the longest suit, which is its clue, and the insider's tip. The less a class trades, the "
    "nearer it is to that payout.",
    "In a belief check, the three suits that a player did not name share the chance that is left. The Brier "
    "score adds up the squared errors of the four chances. A split room's price error is the mean distance "
    "of a trade from the card's worth: an equal share of the payout for a goal card, and otherwise nothing.",
)


ANALYST = Analyst(
    hand=FiggieHand,
    analyse=analyse,
    parts=(DEAL, PRICES, REST),
    luck=LUCK,
    topics={
        "discovery": discovery.discovery,
        "prices": price_paths.price_paths,
        "beliefs": beliefs.beliefs,
        "makers": makers.makers,
    },
    measures=(prices.HIT_RATE, prices.GOAL_PRICE, prices.OTHER_PRICE, makers.MAKERS_LEAD),
    price_error=prices.PRICE_ERROR,
    in_brief="In Figgie, students trade cards for play money, and only one suit, the goal, pays. Each "
    "hand of cards holds a clue to it, so the game tests whether prices can gather what nobody knows alone.",
    informed_name="the insider",
    unit="card",
    period_name=QUARTER_NAMES.__getitem__,
    tape=prices.tape,
    interest=call.interest,
    call=call.call,
    columns=COLUMNS,
    method=METHOD,
)
