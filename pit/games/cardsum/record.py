"""A card-sum hand in hindsight: its record for exports and the debrief, and trades that look like gifts."""

from collections.abc import Iterator
from typing import Any

from pit.games.cardsum.book import Book
from pit.games.cardsum.floor import Floor
from pit.games.cardsum.odds import sum_odds
from pit.games.cardsum.rules import CardSumRules
from pit.games.cardsum.state import CardSumState, Market

GIFT_DEVIATIONS = 1.5


def record(state: CardSumState) -> dict[str, Any]:
    """In round r, the first r − 1 cards of `centre` were face up. All quotes have the same keys."""
    market, venue, settled = state.public, state.public.venue, state.public.settled
    assert settled, "Table.record lets only settled hands through"
    quotes = list(_orders(state, venue) if isinstance(venue, Book) else _markets(state.rules, venue))
    automatic = {quote["id"] for quote in quotes if quote["automatic"]}
    return {
        "centre": list(settled.centre),
        "value": settled.value,
        "deck": market.deck.cards,
        "private_hands": [list(hand) for hand in settled.hands],
        "round_starts_ms": list(market.round_starts_ms),
        "seats": [
            {
                "cards": list(holding.cards),
                "informed": settled.hand_seen[seat] is not None,
                "private_hand": settled.hand_seen[seat],
                "position": settled.positions[seat],
                "fees_cents": holding.fees_cents,
                "profit_cents": settled.profits_cents[seat],
            }
            for seat, holding in enumerate(state.seats)
        ],
        "quotes": quotes,
        "trades": [
            {
                "ms": trade["ms"],
                "round": trade["round"],
                "buyer": trade["buyer"],
                "seller": trade["seller"],
                "price": trade["price"],
                "lots": trade["lots"],
                "maker": trade["buyer"] if trade["side"] == "bid" else trade["seller"],
                "quote": trade["quote"],
                "automatic": trade["quote"] in automatic,
            }
            for trade in market.trades
        ],
        "passes": [dict(each) for each in venue.declined] if isinstance(venue, Floor) else [],
    }


def gifts(rules: CardSumRules, market: Market) -> Iterator[tuple[int, int]]:
    """A gift is far from what the public cards implied, and from the true sum once that is known."""
    odds = {round: sum_odds(market.deck, market.face_up_in(round)) for round in range(1, market.round + 1)}
    for trade in market.trades:
        mean, sd = odds[trade["round"]]
        price, reach = trade["price"], GIFT_DEVIATIONS * sd + rules.spread
        if abs(price - mean) <= reach or (market.settled and abs(price - market.settled.value) <= reach):
            continue
        if trade["buyer"] is not None and trade["seller"] is not None:
            yield trade["buyer"], trade["seller"]


def _markets(rules: CardSumRules, floor: Floor) -> Iterator[dict[str, Any]]:
    for market in floor.markets:
        yield {**market, "lots": rules.max_lots, "ended_ms": floor.ended_ms[market["id"]]}


def _orders(state: CardSumState, book: Book) -> Iterator[dict[str, Any]]:
    for order in book.orders.values():
        placed = order.placed
        yield {
            "id": placed.id,
            "ms": order.ms,
            "round": order.round,
            "maker": state.secret.owner_of(order),
            "asker": None,
            "bid": placed.price if placed.side == "bid" else None,
            "ask": placed.price if placed.side == "ask" else None,
            "automatic": False,
            "lots": placed.lots,
            "ended_ms": order.ended_ms,
        }
