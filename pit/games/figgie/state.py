"""A Figgie hand, as each audience knows it. This is bookkeeping only: `moves` does the judging.

Whatever a view holds is replaced and never changed, so that views can share it and are cheap to compare.
"""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from typing import Literal, TypedDict

from pit.core.events import Event
from pit.core.money import CENTS
from pit.games.figgie import events
from pit.games.figgie.cards import SIDES, SUITS, Cards, Side, Suit, no_cards
from pit.games.figgie.rules import FiggieRules
from pit.games.game import State

Ending = Literal["traded", "beaten", "cleared", "withdrawn", "bell"]


class Trade(TypedDict):
    """A line of the tape. `quote` and `side` are those of the resting quote that was taken."""

    ms: int
    suit: Suit
    price: int
    buyer: int | None
    seller: int | None
    quote: int
    side: Side


class Account(TypedDict):
    """What everyone can tell about a seat from the trades that name it. `net` is bought minus sold."""

    bank_cents: int
    card_count: int
    net: Cards


@dataclass
class Market:
    """What everyone knows."""

    accounts: list[Account]
    best: dict[tuple[Suit, Side], events.Quoted] = field(default_factory=dict)
    quotes: list[tuple[int, events.Quoted]] = field(default_factory=list)
    endings: dict[int, tuple[int, Ending]] = field(default_factory=dict)
    """When and how each quote ceased to stand, by its id."""
    trades: list[Trade] = field(default_factory=list)
    open_hands: tuple[Cards, ...] | None = None
    settled: events.Settled | None = None

    def apply(self, event: Event, ms: int) -> None:
        match event:
            case events.Quoted():
                if beaten := self.best.get((event.suit, event.side)):
                    self.endings[beaten.id] = ms, "beaten"
                self.best[event.suit, event.side] = event
                self.quotes.append((ms, event))
            case events.QuotesPulled():
                self._remove(event.ids, ms, "withdrawn")
            case events.Traded():
                self._trade(event, ms)
            case events.Anted():
                self.accounts = [
                    Account(
                        bank_cents=each["bank_cents"] - event.ante_cents,
                        card_count=event.cards_each,
                        net=each["net"],
                    )
                    for each in self.accounts
                ]
            case events.HandsOpened():
                self.open_hands = event.hands
            case events.Settled():
                self.settled = event
                self.endings |= {quote.id: (ms, "bell") for quote in self.best.values()}
                self.trades = [
                    {**trade, "buyer": buyer, "seller": seller}
                    for trade, (buyer, seller) in zip(self.trades, event.parties, strict=True)
                ]

    def standing(self, quote_id: int) -> events.Quoted | None:
        return next((quote for quote in self.best.values() if quote.id == quote_id), None)

    def _remove(self, ids: Collection[int], ms: int, how: Ending) -> None:
        self.endings |= dict.fromkeys(ids, (ms, how))
        self.best = {place: quote for place, quote in self.best.items() if quote.id not in ids}

    def _trade(self, trade: events.Traded, ms: int) -> None:
        self._remove(trade.cleared, ms, "cleared")
        self.endings[trade.quote] = ms, "traded"
        line = Trade(
            ms=ms,
            suit=trade.suit,
            price=trade.price,
            buyer=trade.buyer,
            seller=trade.seller,
            quote=trade.quote,
            side=trade.side,
        )
        self.trades, self.accounts = [*self.trades, line], list(self.accounts)
        for seat, cards in ((trade.buyer, 1), (trade.seller, -1)):
            if seat is not None:
                before = self.accounts[seat]
                self.accounts[seat] = Account(
                    bank_cents=before["bank_cents"] - cards * trade.price * CENTS - trade.fee_cents,
                    card_count=before["card_count"] + cards,
                    net=_moved(before["net"], trade.suit, cards),
                )


@dataclass
class Holding:
    """What one seat alone knows."""

    seat: int
    opening_bank_cents: int
    ante_cents: int = 0
    trading_cents: int = 0
    fees_cents: int = 0
    dealt: Cards = field(default_factory=no_cards)
    cards: Cards = field(default_factory=no_cards)
    tip: tuple[Suit, ...] | None = None
    quote_ids: list[int] = field(default_factory=list)
    last_prices: dict[Side, dict[Suit, int | None]] = field(
        default_factory=lambda: dict.fromkeys(SIDES, dict.fromkeys(SUITS))
    )
    fills: list[events.Filled] = field(default_factory=list)

    @property
    def spent_cents(self) -> int:
        """What the hand has cost so far: its profit is the payout less this."""
        return self.ante_cents + self.fees_cents - self.trading_cents

    @property
    def bank_cents(self) -> int:
        return self.opening_bank_cents - self.spent_cents

    def apply(self, event: Event, ms: int) -> None:
        match event:
            case events.QuoteOwned():
                self.quote_ids = [*self.quote_ids, event.id]
                prices = {**self.last_prices[event.side], event.suit: event.price}
                self.last_prices = {**self.last_prices, event.side: prices}
            case events.Filled():
                self.fills.append(event)
                self.cards = _moved(self.cards, event.suit, event.cards)
                self.trading_cents -= event.cards * event.price * CENTS
                self.fees_cents += event.fee_cents
            case events.CardsDealt():
                self.dealt = self.cards = event.cards
                self.ante_cents = event.ante_cents
            case events.Tipped():
                self.tip = event.suits


@dataclass
class Deck:
    """What nobody knows."""

    sizes: Cards = field(default_factory=no_cards)
    goal: Suit = "spades"

    def apply(self, event: Event, ms: int) -> None:
        if isinstance(event, events.DeckChosen):
            self.sizes, self.goal = event.deck, event.goal


FiggieState = State[FiggieRules, Market, Holding, Deck]


def start(rules: FiggieRules, banks_cents: Sequence[int]) -> FiggieState:
    market = Market([Account(bank_cents=bank, card_count=0, net=no_cards()) for bank in banks_cents])
    return State(rules, market, [Holding(seat, bank) for seat, bank in enumerate(banks_cents)], Deck())


def owner_of(state: FiggieState, quote: events.Quoted) -> int:
    return next(holding.seat for holding in state.seats if quote.id in holding.quote_ids)


def _moved(cards: Cards, suit: Suit, by: int) -> Cards:
    return {**cards, suit: cards[suit] + by}
