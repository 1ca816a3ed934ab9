"""Trading in the order book: what each command brings about, or why it is refused."""

from collections.abc import Iterator

from pit.core.commands import Refusal
from pit.core.events import Event
from pit.games.cardsum import trading
from pit.games.cardsum.book import Book
from pit.games.cardsum.cards import OPPOSITE, SIDES, SIGN, Side
from pit.games.cardsum.commands import BookCommand, BookOrder, BuyAt, Cancel, Place, SellAt
from pit.games.cardsum.events import OrderOwned, OrderPlaced, OrdersPulled, OwnerHidden
from pit.games.cardsum.state import CardSumState, Holding


def decide(state: CardSumState, book: Book, seat: int, command: BookCommand) -> list[Event]:
    holding = state.seats[seat]
    match command:
        case Place():
            return _place(state, book, holding, command)
        case BuyAt():
            return _take(state, book, holding, "bid", command)
        case SellAt():
            return _take(state, book, holding, "ask", command)
        case Cancel():
            if not book.standing(command.quote):
                raise Refusal("quote_gone", "That quote has already gone.")
            if command.quote not in holding.order_ids.values():
                raise Refusal("not_yours", "You can cancel only your own quotes.")
            return [OrdersPulled((command.quote,), state.rules.shown(seat))]


def presence(book: Book, holding: Holding, present: bool) -> Iterator[Event]:
    """A player who drops cannot look after their orders, so those go."""
    standing = tuple(order.placed.id for side in SIDES if (order := holding.order_in(book, side)))
    if standing and not present:
        yield OrdersPulled(standing, by=None)


def _place(state: CardSumState, book: Book, holding: Holding, order: Place) -> list[Event]:
    rules, seat, side, price = state.rules, holding.seat, order.side, order.price
    fills = _fills(state, book, holding, side, order)
    lots_left = order.lots - sum(each.lots for each in fills)
    replaced, facing = holding.order_in(book, side), holding.order_in(book, OPPOSITE[side])
    if lots_left and facing and SIGN[side] * price >= SIGN[side] * facing.placed.price:
        raise Refusal("own_quote", f"That would trade with your own {OPPOSITE[side]}. Cancel it first.")
    if replaced and (replaced.placed.price, replaced.lots) == (price, order.lots):
        raise Refusal("unchanged", f"That is already your {side}, and it keeps its place in line.")

    events: list[Event] = [OrdersPulled((replaced.placed.id,), by=None)] if replaced else []
    events += trading.trades(state, seat, fills)
    if lots_left:
        order_id = len(book.orders) + 1
        events.append(OrderPlaced(order_id, side, price, lots_left, rules.shown(seat)))
        events.append(OrderOwned(seat, order_id, side))
        if rules.anonymous:
            events.append(OwnerHidden(order_id, seat))
    return events


def _take(state: CardSumState, book: Book, holding: Holding, side: Side, order: BookOrder) -> list[Event]:
    fills = _fills(state, book, holding, side, order)
    if not fills:
        doing = "selling at that price or less" if side == "bid" else "buying at that price or more"
        raise Refusal("quote_gone", f"Nobody else is {doing} now.")
    events = trading.trades(state, holding.seat, fills)

    # Every order in the book can be filled in full, so one that the limit no longer has room for goes.
    position = holding.position + SIGN[side] * sum(each.lots for each in fills)
    own = holding.order_in(book, side)
    if own and own.lots > trading.most_lots(state.rules, position, side):
        events.append(OrdersPulled((own.placed.id,), by=None))
    return events


def _fills(
    state: CardSumState, book: Book, holding: Holding, side: Side, order: BookOrder
) -> list[trading.Fill]:
    """Check an order to buy (on the bid side) or sell, and find the other seats' orders that it meets."""
    if order.round != book.round:
        raise Refusal("round_over", "A card has just been turned. Look at it, then try again.")
    trading.check_price(state.rules, state.public, order.price)
    trading.check_lots(state.rules, holding.position, side, order.lots)

    fills, wanted = [], order.lots
    for resting in book.in_line(OPPOSITE[side], order.price):
        if (maker := state.secret.owner_of(resting)) != holding.seat:
            lots, placed = min(wanted, resting.lots), resting.placed
            fills.append(trading.Fill(placed.id, maker, placed.side, placed.price, lots))
            if not (wanted := wanted - lots):
                break
    return fills
