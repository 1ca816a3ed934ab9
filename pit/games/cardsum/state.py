"""A card-sum hand, as each audience knows it. This is bookkeeping only: `moves` does the judging."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import chain
from typing import TypedDict

from pit.core.events import Event
from pit.core.money import CENTS
from pit.games.cardsum import events
from pit.games.cardsum.book import Book, Order
from pit.games.cardsum.cards import Cards, Deck, Side
from pit.games.cardsum.floor import Floor
from pit.games.cardsum.rules import CardSumRules
from pit.games.game import State

# However busy a book gets, its chart has about this many bars, each of a second or more.
BARS_IN_A_HAND = 120


class Trade(TypedDict):
    """A line of the tape, whose `id` counts from 0. `quote` and `side` are those of the price taken."""

    id: int
    ms: int
    round: int
    price: int
    lots: int
    buyer: int | None
    seller: int | None
    quote: int
    side: Side


class Fill(TypedDict):
    """A seat's own side of the trade whose id is `trade`. `lots` is negative for a sale."""

    trade: int
    ms: int
    round: int
    lots: int
    price: int
    counterparty: int | None


@dataclass
class Market:
    """What everyone knows. `face_up` is the `turned` centre cards, and the hands too if they are open."""

    venue: Floor | Book
    positions: list[int]
    deck: Deck = field(default_factory=lambda: Deck((), 0, 0))
    laid: events.TableLaid | None = None
    opened: events.HandsOpened | None = None
    turned: Cards = ()
    face_up: Cards = ()
    round_starts_ms: list[int] = field(default_factory=list)
    trades: list[Trade] = field(default_factory=list)
    volume: int = 0
    settled: events.Settled | None = None

    @property
    def round(self) -> int:
        return self.venue.round

    def face_up_in(self, round: int) -> Cards:
        """The cards that everyone could see in an earlier round."""
        return self.face_up[: len(self.face_up) - (self.round - round)]

    def apply(self, event: Event, ms: int) -> None:
        self.venue.apply(event, ms)
        match event:
            case events.Traded():
                self._trade(event, ms)
            case events.RoundStarted():
                self.round_starts_ms.append(ms)
                if event.card is not None:
                    self.turned += (event.card,)
                    self.face_up += (event.card,)
            case events.TableLaid():
                self.laid = event
                self.deck = Deck(event.suit, event.suits, event.hands * event.cards_each + event.centre_cards)
            case events.HandsOpened():
                self.opened = event
                self.face_up += tuple(chain.from_iterable(event.hands))
            case events.Settled():
                self.settled, self.positions = event, list(event.positions)
                self.trades = [
                    {**trade, "buyer": buyer, "seller": seller}
                    for trade, (buyer, seller) in zip(self.trades, event.parties, strict=True)
                ]

    def _trade(self, trade: events.Traded, ms: int) -> None:
        self.trades.append(
            Trade(
                id=len(self.trades),
                ms=ms,
                round=self.round,
                price=trade.price,
                lots=trade.lots,
                buyer=trade.buyer,
                seller=trade.seller,
                quote=trade.quote,
                side=trade.side,
            )
        )
        self.volume += trade.lots
        if trade.buyer is not None and trade.seller is not None:
            self.positions[trade.buyer] += trade.lots
            self.positions[trade.seller] -= trade.lots


@dataclass
class Holding:
    """What one seat alone knows. `order_ids` has its latest order on each side, standing or not."""

    seat: int
    opening_bank_cents: int
    cards: Cards = ()
    position: int = 0
    trading_cents: int = 0
    fees_cents: int = 0
    fills: list[Fill] = field(default_factory=list)
    order_ids: dict[Side, int] = field(default_factory=dict)

    def profit_cents(self, value: int) -> int:
        """What the hand earns if the cards sum to `value`."""
        return self.position * value * CENTS + self.trading_cents - self.fees_cents

    def order_in(self, book: Book, side: Side) -> Order | None:
        return book.standing(self.order_ids[side]) if side in self.order_ids else None

    def apply(self, event: Event, ms: int) -> None:
        match event:
            case events.OrderOwned():
                self.order_ids[event.side] = event.id
            case events.Filled():
                self.position += event.lots
                self.trading_cents -= event.lots * event.price * CENTS
                self.fees_cents += event.fee_cents
                self.fills.append(
                    Fill(
                        trade=event.trade,
                        ms=ms,
                        round=event.round,
                        lots=event.lots,
                        price=event.price,
                        counterparty=event.counterparty,
                    )
                )
            case events.CardsDealt():
                self.cards = event.cards


@dataclass
class Dealer:
    """What nobody knows."""

    drawn: events.CardsDrawn = field(default_factory=lambda: events.CardsDrawn((), (), ()))
    hidden_owners: dict[int, int] = field(default_factory=dict)

    def owner_of(self, order: Order) -> int:
        return self.hidden_owners[order.placed.id] if order.placed.seat is None else order.placed.seat

    def apply(self, event: Event, ms: int) -> None:
        match event:
            case events.OwnerHidden():
                self.hidden_owners[event.id] = event.owner
            case events.CardsDrawn():
                self.drawn = event


CardSumState = State[CardSumRules, Market, Holding, Dealer]


def start(rules: CardSumRules, banks_cents: Sequence[int]) -> CardSumState:
    seats = len(banks_cents)
    bar_ms = max(1000, rules.longest_seconds * 1000 // BARS_IN_A_HAND)
    market = Market(Book(bar_ms) if rules.market == "book" else Floor(seats), positions=[0] * seats)
    return State(rules, market, [Holding(seat, bank) for seat, bank in enumerate(banks_cents)], Dealer())
