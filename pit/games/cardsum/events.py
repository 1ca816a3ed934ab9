"""What can happen at a card-sum table. Under anonymous trading, public events have None for a seat."""

from typing import Literal

from pit.core.events import Private, Public, Reveal, Secret, Settlement, event
from pit.games.cardsum.cards import Cards, Side

Absence = Literal["dropped", "slow"]


@event("cardsum.cards_drawn")
class CardsDrawn(Secret):
    """`hand_seen` has, for each seat, the place in `hands` of the one that it sees, or None."""

    centre: Cards
    hands: tuple[Cards, ...]
    hand_seen: tuple[int | None, ...]


@event("cardsum.table_laid")
class TableLaid(Public):
    """What the deck holds, how much of it was dealt, and how many seats see a hand."""

    suit: Cards
    suits: int
    centre_cards: int
    hands: int
    cards_each: int
    informed: int


@event("cardsum.cards_dealt")
class CardsDealt(Private):
    """Every seat gets one, so that nobody stands out. An uninformed seat's has no cards."""

    cards: Cards


@event("cardsum.hands_opened")
class HandsOpened(Public):
    """With `by_seat`, each seat has its own hand and they are in seat order."""

    hands: tuple[Cards, ...]
    by_seat: bool


@event("cardsum.round_started")
class RoundStarted(Reveal):
    """Every round but the first turns a `card`. `ends_ms` is None unless a clock of its own ends it."""

    round: int
    card: int | None
    ends_ms: int | None


@event("cardsum.traded")
class Traded(Public):
    """Someone takes the bid or the ask (`side`) of `quote`. Each party pays `fee_cents` in all."""

    quote: int
    side: Side
    price: int
    lots: int
    buyer: int | None
    seller: int | None
    fee_cents: int

    @property
    def actor(self) -> int | None:
        return self.buyer if self.side == "ask" else self.seller


@event("cardsum.filled")
class Filled(Private):
    """A seat's own side of the table's trade number `trade`, counted from 0. A sale has negative `lots`."""

    trade: int
    round: int
    lots: int
    price: int
    fee_cents: int
    counterparty: int | None


@event("cardsum.settled")
class Settled(Settlement):
    """Everything is shown, down to each trade's buyer and seller (`parties`). `value` is the sum."""

    value: int
    centre: Cards
    hands: tuple[Cards, ...]
    hand_seen: tuple[int | None, ...]
    positions: tuple[int, ...]
    parties: tuple[tuple[int, int], ...]


# Markets made on request.


@event("cardsum.maker_called")
class MakerCalled(Public):
    """`asker` is None for a turn, and the maker itself for a market that it offered."""

    maker: int
    asker: int | None
    deadline_ms: int


@event("cardsum.market_made")
class MarketMade(Public):
    """It is firm for each of `answerers`. An `automatic` one stands in for a maker who ran out of time."""

    id: int
    maker: int
    bid: int
    ask: int
    automatic: bool
    answerers: tuple[int, ...]
    deadline_ms: int

    @property
    def actor(self) -> int | None:
        return None if self.automatic else self.maker


@event("cardsum.passed")
class Passed(Public):
    quote: int
    seat: int

    @property
    def actor(self) -> int | None:
        return self.seat


@event("cardsum.market_closed")
class MarketClosed(Public):
    """The `late` seats ran out of time to answer."""

    quote: int
    late: tuple[int, ...]


@event("cardsum.floor_opened")
class FloorOpened(Public):
    closes_ms: int


@event("cardsum.floor_closed")
class FloorClosed(Public):
    """No more requests are taken this round."""


@event("cardsum.market_requested")
class MarketRequested(Public):
    """A seat that offers a market asks itself."""

    asker: int
    maker: int

    @property
    def actor(self) -> int | None:
        return self.asker


@event("cardsum.said_done")
class SaidDone(Public):
    seat: int

    @property
    def actor(self) -> int | None:
        return self.seat


@event("cardsum.went_away")
class WentAway(Public):
    """Nobody waits for the seat any longer, and requests by it or of it lapse. Its open market stays."""

    seat: int
    reason: Absence


@event("cardsum.came_back")
class CameBack(Public):
    seat: int
    reconnected: bool

    @property
    def actor(self) -> int | None:
        return None if self.reconnected else self.seat


# The order book.


@event("cardsum.order_placed")
class OrderPlaced(Public):
    """A bid or an ask joins the back of the line at its price."""

    id: int
    side: Side
    price: int
    lots: int
    seat: int | None

    @property
    def actor(self) -> int | None:
        return self.seat


@event("cardsum.order_owned")
class OrderOwned(Private):
    id: int
    side: Side


@event("cardsum.owner_hidden")
class OwnerHidden(Secret):
    """Whose an anonymous order is, so that a trade finds its maker without asking every seat."""

    id: int
    owner: int


@event("cardsum.orders_pulled")
class OrdersPulled(Public):
    """`by` is None unless their owner was seen to cancel them."""

    ids: tuple[int, ...]
    by: int | None

    @property
    def actor(self) -> int | None:
        return self.by
