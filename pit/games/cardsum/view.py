"""What a card-sum table looks like to the room, and to one seat."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from itertools import islice
from typing import Literal, TypedDict

from pit.core.events import Public
from pit.core.money import CENTS
from pit.games.cardsum import trading
from pit.games.cardsum.book import Book
from pit.games.cardsum.book_view import BookChoices, BookView, book_choices, book_view
from pit.games.cardsum.cards import Cards, Deck, Side
from pit.games.cardsum.events import HandsOpened, OrderPlaced, OrdersPulled, Settled, Traded
from pit.games.cardsum.floor import Floor
from pit.games.cardsum.floor_moves import OWES_MARKET
from pit.games.cardsum.floor_view import (
    FloorChoices,
    FloorStep,
    FloorView,
    floor_choices,
    floor_view,
    step_of,
)
from pit.games.cardsum.odds import sum_odds
from pit.games.cardsum.rules import CardSumRules
from pit.games.cardsum.state import CardSumState, Fill, Holding, Market, Trade

# A larger table's view leaves out each seat's position and all but the end of the tape.
MOST_SEATS_IN_FULL = 12
TAPE_PAGE = 20
# Up to here, the phones can afford the whole end of the tape.
MOST_SEATS_WITH_LONG_TAPE = 50
SHORT_TAPE_PAGE = 3
# One event takes at most one order from a side of the book.
FRONT_OF_THE_LINE = 2

Step = FloorStep | Literal["book", "settled"]


class DeckCard(TypedDict):
    """The deck has `copies` of this value, and the viewer has `seen` so many. `name` is like "jack"."""

    value: int
    name: str | None
    copies: int
    seen: int


class OpenHand(TypedDict):
    """`seat` is None unless every seat has a hand of its own."""

    seat: int | None
    cards: list[int]


class Estimate(TypedDict):
    mean: float
    sd: float


class Prices(TypedDict):
    """Prices run from `low` to `high`. A picker starts at `bid` and `ask`, which give no card away."""

    low: int
    high: int
    bid: int
    ask: int


class Result(TypedDict):
    """The last three go by seat. `hand_seen` is a place in `hands`, or None for a seat that had no card."""

    value: int
    hands: list[list[int]]
    hand_seen: list[int | None]
    positions: list[int]
    profits_cents: list[int]


class MarketView(TypedDict):
    """One of `floor` and `book` is None. So is a face-down card in `centre`, and `result` until the end.

    `deadline_ms` ends the `step`, unless the bell comes first or it is None. `public_value` is the expected
    sum from the face-up cards alone, and `public_values` is that for each round so far. `positions` is None
    at a large table and under anonymous trading.
    """

    step: Step
    deadline_ms: int | None
    round: int
    rounds: int
    round_starts_ms: list[int]
    seats: int
    informed: int
    cards_in_play: int
    centre: list[int | None]
    deck: list[DeckCard]
    open_hands: list[OpenHand] | None
    public_value: float
    public_values: list[float]
    prices: Prices
    positions: list[int] | None
    trades: list[Trade]
    trade_count: int
    volume: int
    floor: FloorView | None
    book: BookView | None
    result: Result | None


class Allowance(TypedDict):
    """The most `lots` that the seat may trade that way in one go, and `why_not` if that is none."""

    lots: int
    why_not: str | None


class SeatView(TypedDict):
    """`cards` is empty for an uninformed seat. The bank stands still until the hand settles.

    The seat's profit is `position` times the sum, plus `trading_cents`, less `fees_cents`. That is nothing
    when the sum is `break_even`, which is None for a flat position. `profit_cents` is None until it is
    certain: when the position is flat, or the hand has settled.
    """

    seat: int
    bank_cents: int
    cards: list[int]
    deck: list[DeckCard]
    hint: Estimate | None
    position: int
    break_even: float | None
    trading_cents: int
    fees_cents: int
    profit_cents: int | None
    fills: list[Fill]
    buy: Allowance
    sell: Allowance
    floor: FloorChoices | None
    book: BookChoices | None


def public_view(rules: CardSumRules, market: Market) -> MarketView:
    venue, laid, settled, seats = market.venue, market.laid, market.settled, len(market.positions)
    assert laid, "a table is dealt before anyone looks at it"
    in_full = seats <= MOST_SEATS_IN_FULL
    step, deadline_ms = _step(market)
    low, high = trading.price_range(rules, market)
    bid, ask = trading.neutral_market(rules, market)
    shown = settled.centre if settled else market.turned
    return {
        "step": step,
        "deadline_ms": deadline_ms,
        "round": market.round,
        "rounds": laid.centre_cards + 1,
        "round_starts_ms": list(market.round_starts_ms),
        "seats": seats,
        "informed": laid.informed,
        "cards_in_play": market.deck.in_play,
        "centre": [*shown, *[None] * (laid.centre_cards - len(shown))],
        "deck": _deck(market.deck, market.face_up),
        "open_hands": _open_hands(market.opened) if market.opened else None,
        "public_value": _estimate(market.deck, market.face_up)["mean"],
        "public_values": [
            _estimate(market.deck, market.face_up_in(round))["mean"] for round in range(1, market.round + 1)
        ],
        "prices": {"low": low, "high": high, "bid": bid, "ask": ask},
        "positions": list(market.positions) if in_full and not rules.anonymous else None,
        "trades": list(market.trades) if in_full else _end_of(market.trades, len(market.trades), TAPE_PAGE),
        "trade_count": len(market.trades),
        "volume": market.volume,
        "floor": floor_view(rules, venue) if isinstance(venue, Floor) else None,
        "book": book_view(venue) if isinstance(venue, Book) else None,
        "result": _result(settled) if settled else None,
    }


def seat_view(rules: CardSumRules, market: Market, holding: Holding) -> SeatView:
    venue, settled, seat, position = market.venue, market.settled, holding.seat, holding.position
    known = market.face_up if market.opened else market.face_up + holding.cards
    cash_cents = holding.trading_cents - holding.fees_cents
    paid_cents = settled.profits_cents[seat] if settled else 0
    return {
        "seat": seat,
        "bank_cents": holding.opening_bank_cents + paid_cents,
        "cards": list(holding.cards),
        "deck": _deck(market.deck, known),
        "hint": _estimate(market.deck, known) if rules.hints else None,
        "position": position,
        "break_even": round(-cash_cents / position) / CENTS if position else None,
        "trading_cents": holding.trading_cents,
        "fees_cents": holding.fees_cents,
        "profit_cents": paid_cents if settled else None if position else cash_cents,
        "fills": list(holding.fills),
        "buy": _allowance(rules, market, holding, "bid"),
        "sell": _allowance(rules, market, holding, "ask"),
        "floor": floor_choices(venue, seat, settled=bool(settled)) if isinstance(venue, Floor) else None,
        "book": book_choices(venue, holding) if isinstance(venue, Book) else None,
    }


def crowd_view(market: MarketView, earlier: MarketView | None) -> MarketView:
    """The market as the phones of a large order book get it. A hall shares one access point.

    It has a short tape. Given an `earlier` result from the same round, only the bids and asks are new.
    """
    book = market["book"]
    if not book:
        return market
    if (
        earlier
        and earlier["book"]
        and (earlier["round"], earlier["step"]) == (market["round"], market["step"])
    ):
        return {**earlier, "book": {**earlier["book"], "bids": book["bids"], "asks": book["asks"]}}
    if market["seats"] <= MOST_SEATS_WITH_LONG_TAPE:
        return market
    return {**market, "trades": _end_of(market["trades"], market["trade_count"], SHORT_TAPE_PAGE)}


def _end_of(tape: list[Trade], count: int, page: int) -> list[Trade]:
    """The last page or two of `count` trades. Dropping a page at a time makes most updates cheap appends."""
    return tape[-(page + count % page) :]


def seats_affected(state: CardSumState, event: Public) -> Iterable[int] | None:
    book = state.public.venue
    if not (isinstance(book, Book) and isinstance(event, OrderPlaced | OrdersPulled | Traded)):
        return None
    # Whoever places an order, or is in a trade, has an event of their own.
    orders = [book.orders[each] for each in event.ids] if isinstance(event, OrdersPulled) else []
    # A seat's view says whether it is alone at the best price, which only the next in line can come to be.
    for levels in book.levels.values():
        orders += islice((order for level in levels for order in level.line.values()), FRONT_OF_THE_LINE)
    return [state.secret.owner_of(order) for order in orders]


def _step(market: Market) -> tuple[Step, int | None]:
    if market.settled:
        return "settled", None
    return ("book", market.venue.ends_ms) if isinstance(market.venue, Book) else step_of(market.venue)


def _allowance(rules: CardSumRules, market: Market, holding: Holding, side: Side) -> Allowance:
    if market.settled:
        return {"lots": 0, "why_not": "The hand is over."}
    if isinstance(market.venue, Floor) and holding.seat in market.venue.owes_market:
        return {"lots": 0, "why_not": OWES_MARKET}
    lots = trading.most_lots(rules, holding.position, side)
    return {"lots": lots, "why_not": None if lots else trading.at_limit(rules, side)}


@lru_cache(maxsize=4096)
def _deck(deck: Deck, known: Cards) -> list[DeckCard]:
    seen = Counter(known)
    return [
        {"value": value, "name": deck.name_of(value), "copies": copies, "seen": seen[value]}
        for value, copies in Counter(deck.cards).items()
    ]


@lru_cache(maxsize=4096)
def _estimate(deck: Deck, known: Cards) -> Estimate:
    odds = sum_odds(deck, known)
    return {"mean": round(odds.mean, 1), "sd": round(odds.sd, 1)}


def _open_hands(opened: HandsOpened) -> list[OpenHand]:
    return [
        {"seat": place if opened.by_seat else None, "cards": list(hand)}
        for place, hand in enumerate(opened.hands)
    ]


def _result(settled: Settled) -> Result:
    return {
        "value": settled.value,
        "hands": [list(hand) for hand in settled.hands],
        "hand_seen": list(settled.hand_seen),
        "positions": list(settled.positions),
        "profits_cents": list(settled.profits_cents),
    }
