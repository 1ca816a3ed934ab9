"""What can happen at a Figgie table. Under anonymous trading, public events have None for a seat."""

from pit.core.events import Private, Public, Secret, Settlement, event
from pit.games.figgie.cards import Cards, Side, Suit


@event("figgie.deck_chosen")
class DeckChosen(Secret):
    deck: Cards
    goal: Suit


@event("figgie.anted")
class Anted(Public):
    ante_cents: int
    cards_each: int


@event("figgie.cards_dealt")
class CardsDealt(Private):
    cards: Cards
    ante_cents: int


@event("figgie.hands_opened")
class HandsOpened(Public):
    hands: tuple[Cards, ...]


@event("figgie.tipped")
class Tipped(Private):
    """The insider learns that the goal is one of `suits`."""

    suits: tuple[Suit, ...]


@event("figgie.quoted")
class Quoted(Public):
    """A new best quote, which replaces the one before it."""

    id: int
    suit: Suit
    side: Side
    price: int
    seat: int | None

    @property
    def actor(self) -> int | None:
        return self.seat


@event("figgie.quote_owned")
class QuoteOwned(Private):
    id: int
    suit: Suit
    side: Side
    price: int


@event("figgie.quotes_pulled")
class QuotesPulled(Public):
    ids: tuple[int, ...]


@event("figgie.traded")
class Traded(Public):
    """One card changes hands at the price of the resting `quote`, which was a bid or an offer (`side`)."""

    quote: int
    side: Side
    suit: Suit
    price: int
    buyer: int | None
    seller: int | None
    fee_cents: int
    cleared: tuple[int, ...]

    @property
    def actor(self) -> int | None:
        return self.buyer if self.side == "offer" else self.seller


@event("figgie.filled")
class Filled(Private):
    """A seat's own side of the table's trade number `trade`, counted from 0. `cards` is +1 or −1."""

    trade: int
    suit: Suit
    cards: int
    price: int
    fee_cents: int


@event("figgie.settled")
class Settled(Settlement):
    """Everything is shown, down to each trade's buyer and seller (`parties`)."""

    goal: Suit
    deck: Cards
    held: tuple[Cards, ...]
    payouts_cents: tuple[int, ...]
    bonuses_cents: tuple[int, ...]
    insider: int | None
    parties: tuple[tuple[int, int], ...]
