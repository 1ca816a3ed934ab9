"""Card sum: players make markets in the sum of cards that are mostly face down."""

from pit.games.cardsum import dealing, moves, record, state, view
from pit.games.cardsum.commands import (
    COMMANDS,
    Ask,
    Back,
    Believe,
    Buy,
    BuyAt,
    Cancel,
    Done,
    Offer,
    Pass,
    Place,
    Quote,
    Sell,
    SellAt,
)
from pit.games.cardsum.rules import CardSumRules
from pit.games.cardsum.view import MarketView, SeatView
from pit.games.game import Game
from pit.games.holds import NoBelief

__all__ = [
    "CARD_SUM",
    "Ask",
    "Back",
    "Believe",
    "Buy",
    "BuyAt",
    "Cancel",
    "CardSumRules",
    "Done",
    "MarketView",
    "NoBelief",
    "Offer",
    "Pass",
    "Place",
    "Quote",
    "SeatView",
    "Sell",
    "SellAt",
]

CARD_SUM = Game(
    title="Card sum",
    tagline="trade the sum of the cards",
    rules=CardSumRules,
    commands=COMMANDS,
    start=state.start,
    deal=dealing.deal,
    decide=moves.decide,
    presence=moves.presence,
    deadline=moves.deadline,
    expire=moves.expire,
    check_belief=moves.check_belief,
    skipped=moves.skipped,
    deserted=moves.deserted,
    settle=dealing.settle,
    public_view=view.public_view,
    seat_view=view.seat_view,
    seats_affected=view.seats_affected,
    crowd_view=view.crowd_view,
    gifts=record.gifts,
    record=record.record,
    tape=lambda market: market.trades,
    check_call=moves.check_call,
    call_miss=moves.call_miss,
)
