"""Figgie: four suits, one of them secretly the goal, traded by open outcry."""

from pit.games.figgie import dealing, moves, record, state, view
from pit.games.figgie.cards import SUITS
from pit.games.figgie.commands import COMMANDS, Believe, Bid, Buy, Cancel, Offer, Sell
from pit.games.figgie.rules import FiggieRules
from pit.games.figgie.view import MarketView, SeatView
from pit.games.game import Game
from pit.games.holds import NoBelief

__all__ = [
    "FIGGIE",
    "SUITS",
    "Believe",
    "Bid",
    "Buy",
    "Cancel",
    "FiggieRules",
    "MarketView",
    "NoBelief",
    "Offer",
    "SeatView",
    "Sell",
]

FIGGIE = Game(
    title="Figgie",
    tagline="find the goal suit",
    rules=FiggieRules,
    commands=COMMANDS,
    start=state.start,
    deal=dealing.deal,
    disguise=dealing.relabel,
    decide=moves.decide,
    presence=moves.presence,
    settle=dealing.settle,
    public_view=view.public_view,
    seat_view=view.seat_view,
    seats_affected=lambda state, event: (),
    gifts=view.gifts,
    record=record.record,
    tape=lambda market: market.trades,
    check_call=moves.check_call,
    call_miss=moves.call_miss,
)
