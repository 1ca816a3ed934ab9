"""Figgie's trading: what each command brings about, or why it is refused."""

from collections.abc import Iterator

from pit.core.commands import Refusal
from pit.core.events import Event
from pit.core.money import CENTS, dollars
from pit.games.figgie.cards import SUITS, Side, Suit
from pit.games.figgie.commands import Bid, Buy, Cancel, FiggieCommand, Offer, Sell
from pit.games.figgie.events import Filled, Quoted, QuoteOwned, QuotesPulled, Traded
from pit.games.figgie.rules import FiggieRules
from pit.games.figgie.state import FiggieState, Holding, Market, owner_of
from pit.games.game import Call

OPPOSITE: dict[Side, Side] = {"bid": "offer", "offer": "bid"}


def decide(state: FiggieState, seat: int, command: FiggieCommand, now: int) -> list[Event]:
    holding = state.seats[seat]
    match command:
        case Bid() | Offer():
            return _quote(state, holding, command.suit, command.type, command.price)
        case Buy():
            return _take(state, holding, _find(state.public, command.quote, "offer"))
        case Sell():
            return _take(state, holding, _find(state.public, command.quote, "bid"))
        case Cancel():
            return _cancel(state.public, holding, command.quote)


def presence(state: FiggieState, seat: int, present: bool) -> Iterator[Event]:
    """A player who drops cannot look after their quotes, so those go."""
    own = state.seats[seat].quote_ids
    standing = tuple(quote.id for quote in state.public.best.values() if quote.id in own)
    if standing and not present:
        yield QuotesPulled(standing)


def check_call(market: Market, call: Call) -> None:
    """A call is a watcher's guess at the goal suit."""
    if call not in SUITS:
        raise Refusal("bad_call", f"Call one of the suits: {', '.join(SUITS)}.")


def call_miss(market: Market, call: Call) -> int | None:
    return 0 if market.settled and call == market.settled.goal else None


def most_payable(rules: FiggieRules, bank_cents: int) -> int:
    """The highest price that a player with this bank may bid or pay."""
    if not rules.cash_limit:
        return rules.max_price
    return min(rules.max_price, (bank_cents - rules.fee_cents) // CENTS)


def _quote(state: FiggieState, holding: Holding, suit: Suit, side: Side, price: int) -> list[Event]:
    rules, market = state.rules, state.public
    if not 1 <= price <= rules.max_price:
        raise Refusal("price_out_of_range", f"Prices run from 1 to {rules.max_price}.")
    _check_means(rules, holding, suit, side, price)

    # With the sign, "better" and "crosses" read the same way on both sides.
    sign = 1 if side == "bid" else -1
    resting = market.best.get((suit, OPPOSITE[side]))
    if resting and sign * price >= sign * resting.price:
        return _take(state, holding, resting)
    best = market.best.get((suit, side))
    if best and sign * price <= sign * best.price:
        if best.id in holding.quote_ids:
            raise Refusal("not_better", f"Your {side} of {best.price} is already the best in {suit}.")
        better = "Bid more" if side == "bid" else "Offer for less"
        raise Refusal("not_better", f"The best {side} in {suit} is {best.price}. {better} than that.")

    quote_id = len(market.quotes) + 1
    return [
        Quoted(quote_id, suit, side, price, rules.shown(holding.seat)),
        QuoteOwned(holding.seat, quote_id, suit, side, price),
    ]


def _check_means(rules: FiggieRules, holding: Holding, suit: Suit, side: Side, price: int) -> None:
    if side == "offer" and not holding.cards[suit]:
        raise Refusal("no_card", f"You have no {suit} to sell.")
    if side == "bid" and price > most_payable(rules, holding.bank_cents):
        raise Refusal("no_cash", f"Your bank of {dollars(holding.bank_cents)} does not cover that.")


def _find(market: Market, quote_id: int, side: Side) -> Quoted:
    quote = market.standing(quote_id)
    if quote and quote.side == side:
        return quote
    for trade in market.trades:
        if trade["quote"] == quote_id and trade["side"] == side:
            taker, did = (trade["buyer"], "bought it") if side == "offer" else (trade["seller"], "sold")
            raise Refusal("quote_gone", f"{{who}} {did} first.", seat=taker)
    raise Refusal("quote_gone", f"That {side} has gone.")


def _take(state: FiggieState, taker: Holding, quote: Quoted) -> list[Event]:
    rules, suit = state.rules, quote.suit
    if quote.id in taker.quote_ids:
        raise Refusal("own_quote", f"That would trade with your own {quote.side}. Cancel it first.")
    _check_means(rules, taker, suit, OPPOSITE[quote.side], quote.price)

    maker = state.seats[owner_of(state, quote)]
    buyer, seller = (maker, taker) if quote.side == "bid" else (taker, maker)
    number = len(state.public.trades)
    return [
        Traded(
            quote=quote.id,
            side=quote.side,
            suit=suit,
            price=quote.price,
            buyer=rules.shown(buyer.seat),
            seller=rules.shown(seller.seat),
            fee_cents=rules.fee_cents,
            cleared=tuple(_cleared(state, quote, buyer, seller)),
        ),
        Filled(buyer.seat, number, suit, 1, quote.price, rules.fee_cents),
        Filled(seller.seat, number, suit, -1, quote.price, rules.fee_cents),
    ]


def _cleared(state: FiggieState, filled: Quoted, buyer: Holding, seller: Holding) -> Iterator[int]:
    """The quotes that a trade cancels: by the rules, or because their owner can no longer honour them."""
    rules = state.rules

    def unbacked(quote: Quoted, holding: Holding, cards: int) -> bool:
        if quote.id not in holding.quote_ids:
            return False
        if quote.side == "offer":
            return quote.suit == filled.suit and holding.cards[quote.suit] + cards == 0
        bank_after = holding.bank_cents - cards * filled.price * CENTS - rules.fee_cents
        return quote.price > most_payable(rules, bank_after)

    for quote in state.public.best.values():
        by_rule = {"all": True, "suit": quote.suit == filled.suit, "filled": quote is filled}
        if by_rule[rules.clear_after_trade] or unbacked(quote, buyer, 1) or unbacked(quote, seller, -1):
            yield quote.id


def _cancel(market: Market, holding: Holding, quote_id: int) -> list[Event]:
    if not market.standing(quote_id):
        raise Refusal("quote_gone", "That quote has already gone.")
    if quote_id not in holding.quote_ids:
        raise Refusal("not_yours", "You can cancel only your own quotes.")
    return [QuotesPulled((quote_id,))]
