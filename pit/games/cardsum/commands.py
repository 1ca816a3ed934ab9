"""What a card-sum player can ask for, in a market made on request and in an order book."""

from typing import Literal, get_args

from pit.core.commands import Command, CommandSet
from pit.games.cardsum.cards import Side
from pit.games.holds import Belief, NoBelief


class Quote(Command):
    """Make the market that you have been called on for."""

    type: Literal["quote"] = "quote"
    bid: int
    ask: int


class Buy(Command):
    """Answer the market whose id is `quote` by buying at its ask."""

    type: Literal["buy"] = "buy"
    quote: int
    lots: int = 1


class Sell(Command):
    """Answer the market whose id is `quote` by selling at its bid."""

    type: Literal["sell"] = "sell"
    quote: int
    lots: int = 1


class Pass(Command):
    """Answer the market whose id is `quote` without trading."""

    type: Literal["pass"] = "pass"
    quote: int


class Ask(Command):
    """On the open floor, ask `seat` for a market."""

    type: Literal["ask"] = "ask"
    seat: int


class Offer(Command):
    """On the open floor, join the queue to make a market."""

    type: Literal["offer"] = "offer"


class Done(Command):
    """On the open floor, say that you are ready for the round to end."""

    type: Literal["done"] = "done"


class Back(Command):
    """Rejoin the table after being skipped for running out of time."""

    type: Literal["back"] = "back"


class BookOrder(Command):
    """It names the `round` that its sender saw, so that it cannot land after a card has turned."""

    round: int
    price: int
    lots: int = 1


class Place(BookOrder):
    """Put a bid or an ask in the book, in place of your last on that side. If it crosses, it trades."""

    type: Literal["place"] = "place"
    side: Side


class BuyAt(BookOrder):
    """Buy from the book now, at `price` or less. Lots that nobody is selling are forgotten."""

    type: Literal["buy_at"] = "buy_at"


class SellAt(BookOrder):
    """Sell to the book now, at `price` or more. Lots that nobody is buying are forgotten."""

    type: Literal["sell_at"] = "sell_at"


class Cancel(Command):
    """Take your bid or ask whose id is `quote` out of the book."""

    type: Literal["cancel"] = "cancel"
    quote: int


class Believe(Belief):
    """Answer a belief check with a guess at the sum."""

    type: Literal["believe"] = "believe"
    sum: int


FloorCommand = Quote | Buy | Sell | Pass | Ask | Offer | Done | Back
BookCommand = Place | BuyAt | SellAt | Cancel
CardSumCommand = FloorCommand | BookCommand
COMMANDS = CommandSet[Command]([*get_args(CardSumCommand), Believe, NoBelief])
