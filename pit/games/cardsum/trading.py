"""What both forms of market share: the limits on prices and lots, and the events of a trade."""

from math import floor
from typing import NamedTuple

from pit.core.commands import Refusal
from pit.core.events import Event
from pit.games.cardsum.cards import SIGN, Side
from pit.games.cardsum.events import Filled, Traded
from pit.games.cardsum.odds import sum_odds, sum_range
from pit.games.cardsum.rules import CardSumRules
from pit.games.cardsum.state import CardSumState, Market


class Fill(NamedTuple):
    """`lots` of the bid or the ask (`side`) of a maker's `quote`."""

    quote: int
    maker: int
    side: Side
    price: int
    lots: int


def price_range(rules: CardSumRules, market: Market) -> tuple[int, int]:
    lowest, highest = sum_range(market.deck)
    return lowest - rules.spread, highest + rules.spread


def neutral_market(rules: CardSumRules, market: Market) -> tuple[int, int]:
    """A bid and an ask around the value of the public cards, which give no private card away."""
    bid = floor(sum_odds(market.deck, market.face_up).mean - rules.spread / 2)
    return bid, bid + rules.spread


def most_lots(rules: CardSumRules, position: int, side: Side) -> int:
    """The most that a seat with this position may buy (on the bid side) or sell in one go."""
    if rules.position_limit is None:
        return rules.max_lots
    return max(0, min(rules.max_lots, rules.position_limit - SIGN[side] * position))


def at_limit(rules: CardSumRules, side: Side) -> str:
    more, other = ("buy", "Sell") if side == "bid" else ("sell", "Buy")
    return f"The position limit is {rules.position_limit}. {other} before you {more} more."


def check_price(rules: CardSumRules, market: Market, price: int) -> None:
    low, high = price_range(rules, market)
    if not low <= price <= high:
        raise Refusal("price_out_of_range", f"Prices run from {low} to {high}.".replace("-", "−"))


def check_lots(rules: CardSumRules, position: int, side: Side, lots: int) -> None:
    if not 1 <= lots <= rules.max_lots:
        allowed = "one lot" if rules.max_lots == 1 else f"1 to {rules.max_lots} lots"
        raise Refusal("lots_out_of_range", f"A trade is for {allowed}.")
    if lots > (most := most_lots(rules, position, side)):
        room = f"The position limit leaves you room for only {most} more."
        raise Refusal("position_limit", room if most else at_limit(rules, side))


def trades(state: CardSumState, taker: int, fills: list[Fill]) -> list[Event]:
    rules, round = state.rules, state.public.round
    events: list[Event] = []
    for number, (quote, maker, side, price, lots) in enumerate(fills, start=len(state.public.trades)):
        buyer, seller = (maker, taker) if side == "bid" else (taker, maker)
        fee_cents = rules.fee_cents * lots
        events += [
            Traded(quote, side, price, lots, rules.shown(buyer), rules.shown(seller), fee_cents),
            Filled(buyer, number, round, lots, price, fee_cents, rules.shown(seller)),
            Filled(seller, number, round, -lots, price, fee_cents, rules.shown(buyer)),
        ]
    return events
