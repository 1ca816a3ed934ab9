"""A settled Figgie hand as plain data, for exports and the debrief."""

from typing import Any

from pit.games.figgie.state import FiggieState, owner_of


def record(state: FiggieState) -> dict[str, Any]:
    market, settled = state.public, state.public.settled
    assert settled, "Table.record lets only settled hands through"
    return {
        "goal": settled.goal,
        "deck": settled.deck,
        "insider": settled.insider,
        "seats": [
            {
                "dealt": holding.dealt,
                "held": settled.held[seat],
                "ante_cents": holding.ante_cents,
                "fees_cents": holding.fees_cents,
                "payout_cents": settled.payouts_cents[seat],
                "profit_cents": settled.profits_cents[seat],
            }
            for seat, holding in enumerate(state.seats)
        ],
        "quotes": [
            {
                "ms": ms,
                "id": quote.id,
                "maker": owner_of(state, quote),
                "suit": quote.suit,
                "side": quote.side,
                "price": quote.price,
                "ended_ms": market.endings[quote.id][0],
                "ended": market.endings[quote.id][1],
            }
            for ms, quote in market.quotes
        ],
        "trades": [
            {
                "ms": trade["ms"],
                "buyer": trade["buyer"],
                "seller": trade["seller"],
                "suit": trade["suit"],
                "price": trade["price"],
                "maker": trade["buyer"] if trade["side"] == "bid" else trade["seller"],
                "quote": trade["quote"],
            }
            for trade in market.trades
        ],
    }
