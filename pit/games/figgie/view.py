"""What a Figgie table looks like to the room, and to one seat."""

from collections.abc import Iterator
from statistics import fmean
from typing import TypedDict

from pit.games.figgie.cards import DECK_SIZE, SUITS, Cards, Side, Suit, goal_of
from pit.games.figgie.events import Quoted, Settled
from pit.games.figgie.moves import most_payable
from pit.games.figgie.odds import best_guess, goal_odds_from_hand
from pit.games.figgie.rules import FiggieRules
from pit.games.figgie.state import Account, Holding, Market, Trade

# A fifth of the pot for one card is about twice what a known goal card usually fetches.
GIFT_SHARE_OF_POT = 0.2


class QuoteView(TypedDict):
    id: int
    price: int
    seat: int | None


class SuitView(TypedDict):
    """A suit's best quotes. A new quote at any price from `low` to `high` would stand as the best."""

    bid: QuoteView | None
    offer: QuoteView | None
    low: int
    high: int


class SeatResult(TypedDict):
    held: Cards
    payout_cents: int
    bonus_cents: int
    profit_cents: int


class Result(TypedDict):
    """`best_guess` is the chance of finding the goal from one dealt hand, averaged over the seats."""

    goal: Suit
    deck: Cards
    insider: int | None
    best_guess: float
    seats: list[SeatResult]


class MarketView(TypedDict):
    """`accounts` is None under anonymous trading, `open_hands` without them, and `result` until the bell.

    `blind_price` is what a card is worth to somebody who knows nothing: an equal share of the pot.
    """

    suits: dict[Suit, SuitView]
    blind_price: int
    accounts: list[Account] | None
    open_hands: list[Cards] | None
    trades: list[Trade]
    result: Result | None


class Fill(TypedDict):
    """The seat bought (`cards` is 1) or sold (−1) in the trade at this place on the tape."""

    trade: int
    cards: int


class SeatView(TypedDict):
    """`own_quotes` has the id of every quote that the seat has made, whether or not it still stands.

    `max_price` is the most that the seat may ask, and `max_bid` the most that it may bid or pay.
    """

    seat: int
    dealt: Cards
    cards: Cards
    tip: list[Suit] | None
    odds: dict[Suit, float] | None
    bank_cents: int
    ante_cents: int
    trading_cents: int
    fees_cents: int
    fills: list[Fill]
    own_quotes: list[int]
    last_prices: dict[Side, dict[Suit, int | None]]
    may_sell: list[Suit]
    max_bid: int
    max_price: int


def public_view(rules: FiggieRules, market: Market) -> MarketView:
    return {
        "suits": {suit: _suit_view(rules, market, suit) for suit in SUITS},
        "blind_price": round(rules.pot / DECK_SIZE),
        "accounts": None if rules.anonymous else market.accounts,
        "open_hands": _open_hands(market),
        "trades": market.trades,
        "result": _result(rules, market, market.settled) if market.settled else None,
    }


def seat_view(rules: FiggieRules, market: Market, holding: Holding) -> SeatView:
    return {
        "seat": holding.seat,
        "dealt": holding.dealt,
        "cards": holding.cards,
        "tip": list(holding.tip) if holding.tip else None,
        "odds": _hint(rules, market, holding) if rules.hints else None,
        "bank_cents": holding.bank_cents,
        "ante_cents": holding.ante_cents,
        "trading_cents": holding.trading_cents,
        "fees_cents": holding.fees_cents,
        "fills": [{"trade": fill.trade, "cards": fill.cards} for fill in holding.fills],
        "own_quotes": holding.quote_ids,
        "last_prices": holding.last_prices,
        "may_sell": [suit for suit in SUITS if holding.cards[suit]],
        "max_bid": most_payable(rules, holding.bank_cents),
        "max_price": rules.max_price,
    }


def gifts(rules: FiggieRules, market: Market) -> Iterator[tuple[int, int]]:
    for trade in market.trades:
        buyer, seller = trade["buyer"], trade["seller"]
        if trade["price"] >= rules.pot * GIFT_SHARE_OF_POT and buyer is not None and seller is not None:
            yield buyer, seller


def _suit_view(rules: FiggieRules, market: Market, suit: Suit) -> SuitView:
    bid, offer = market.best.get((suit, "bid")), market.best.get((suit, "offer"))
    return {
        "bid": _quote_view(bid),
        "offer": _quote_view(offer),
        "low": bid.price + 1 if bid else 1,
        "high": offer.price - 1 if offer else rules.max_price,
    }


def _quote_view(quote: Quoted | None) -> QuoteView | None:
    return {"id": quote.id, "price": quote.price, "seat": quote.seat} if quote else None


def _open_hands(market: Market) -> list[Cards] | None:
    if not market.open_hands:
        return None
    seats = zip(market.open_hands, market.accounts, strict=True)
    return [{suit: dealt[suit] + account["net"][suit] for suit in SUITS} for dealt, account in seats]


def _hint(rules: FiggieRules, market: Market, holding: Holding) -> dict[Suit, float]:
    if market.open_hands:
        goal = goal_of([sum(hand[suit] for hand in market.open_hands) for suit in SUITS])
        return {suit: float(suit == goal) for suit in SUITS}
    odds = goal_odds_from_hand(rules.suit_sizes, holding.dealt, holding.tip or SUITS)
    return {suit: round(chance, 3) for suit, chance in odds.items()}


def _best_guess(rules: FiggieRules, market: Market, settled: Settled) -> float:
    dealt = [dict(held) for held in settled.held]
    for trade, (buyer, seller) in zip(market.trades, settled.parties, strict=True):
        dealt[buyer][trade["suit"]] -= 1
        dealt[seller][trade["suit"]] += 1
    return round(fmean(best_guess(rules.suit_sizes, tuple(sorted(hand.values()))) for hand in dealt), 3)


def _result(rules: FiggieRules, market: Market, settled: Settled) -> Result:
    seats = zip(
        settled.held, settled.payouts_cents, settled.bonuses_cents, settled.profits_cents, strict=True
    )
    return {
        "goal": settled.goal,
        "deck": settled.deck,
        "insider": settled.insider,
        "best_guess": _best_guess(rules, market, settled),
        "seats": [
            {"held": held, "payout_cents": payout, "bonus_cents": bonus, "profit_cents": profit}
            for held, payout, bonus, profit in seats
        ],
    }
