"""Card sum's part of the debrief."""

from pit.analysis.analyst import Analyst
from pit.analysis.cardsum import beliefs, call, discovery, inventory, makers, pooling, prices
from pit.analysis.cardsum.analysis import PARTS, analyse
from pit.analysis.cardsum.hand import CardSumHand
from pit.analysis.cardsum.luck import LUCK

COLUMNS = {
    "hands": {
        "value": "The sum of all the cards dealt, at which every lot settles.",
        "centre": "The centre cards, in the order turned.",
    },
    "seats": {
        "cards": "The hidden cards that the seat saw.",
        "informed": "Whether it saw any.",
        "position": "Lots bought less lots sold.",
    },
    "trades": {
        "round": "The round, from 1. One more centre card is face up in each.",
        "automatic": "Whether Pit made the market for a maker who ran out of time.",
        "public_value": "The expected sum, in dollars, on the cards then face up.",
        "pooled_value": "The expected sum on those and every player's cards.",
        "value": "The final sum.",
    },
    "quotes": {
        "round": "The round, from 1.",
        "bid": "The price at which the maker would buy, in dollars.",
        "ask": "The price at which the maker would sell.",
        "lots": "The most lots that one trade could take.",
        "asker": "The seat that asked for the market. Empty for a turn, and in a book.",
        "automatic": "Whether Pit made it for a maker who ran out of time.",
        "ended_ms": "When it ceased to stand.",
    },
    "beliefs": {
        "round": "The round that the check ended.",
        "sum": "The player's guess at the sum.",
        "value": "The final sum.",
        "error": "The distance between the two.",
    },
}

METHOD = (
    "A fair value is the sum of the cards known, plus the mean of the unseen cards for each that is still "
    "hidden. The public value knows the face-up cards alone. A round's price is the mean of its trades, by "
    "lots. Trades on automatic markets are left out of the findings on prices and makers.",
    "The slope is that of a round's price on the fair value given every player's cards, both less the public "
    "value, fitted through the origin. A quote's lean is its distance from the maker's own fair value, less "
    "the table's mean for that side. Positions follow from players' views, so a lean need not be a response "
    "to risk.",
    "The luck of the cards is what the unturned cards added to a seat's trades, plus a fit on whether it had "
    "a hand, how far that lay from the table's others, and whether the hands together lay the same way.",
)


ANALYST = Analyst(
    hand=CardSumHand,
    analyse=analyse,
    parts=PARTS,
    luck=LUCK,
    topics={
        "discovery": discovery.discovery,
        "pooling": pooling.pooling,
        "beliefs": beliefs.beliefs,
        "makers": makers.makers,
        "inventory": inventory.inventory,
    },
    measures=(
        discovery.PRICE_ERROR,
        discovery.PUBLIC_ERROR,
        pooling.POOLING,
        makers.PICKED_OFF,
        makers.RESULT,
        inventory.LEAN,
        inventory.POSITION,
    ),
    price_error=discovery.PRICE_ERROR,
    in_brief="In card sum, students quote prices, in play money, for the sum of some cards that they "
    "can only partly see. It shows what it costs to trade with somebody who knows what you do not.",
    informed_name="a player with a card",
    unit="lot",
    period_name=lambda period: f"Round {period + 1}",
    tape=prices.tape,
    interest=call.interest,
    call=call.call,
    columns=COLUMNS,
    method=METHOD,
)
