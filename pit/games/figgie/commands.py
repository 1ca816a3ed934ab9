"""What a Figgie player can ask for."""

from typing import Literal

from pydantic import Field

from pit.core.commands import Command, CommandSet
from pit.games.figgie.cards import Suit
from pit.games.holds import Belief, NoBelief


class Bid(Command):
    """Stand ready to buy one card at `price`."""

    type: Literal["bid"] = "bid"
    suit: Suit
    price: int


class Offer(Command):
    """Stand ready to sell one card at `price`."""

    type: Literal["offer"] = "offer"
    suit: Suit
    price: int


class Buy(Command):
    """Take the offer whose id is `quote`."""

    type: Literal["buy"] = "buy"
    quote: int


class Sell(Command):
    """Take the bid whose id is `quote`."""

    type: Literal["sell"] = "sell"
    quote: int


class Cancel(Command):
    """Withdraw your own quote."""

    type: Literal["cancel"] = "cancel"
    quote: int


class Believe(Belief):
    """Answer a belief check: the goal is `suit`, with this chance."""

    type: Literal["believe"] = "believe"
    suit: Suit
    percent: int = Field(ge=25, le=100)


FiggieCommand = Bid | Offer | Buy | Sell | Cancel
COMMANDS = CommandSet[Command]([Bid, Offer, Buy, Sell, Cancel, Believe, NoBelief])
