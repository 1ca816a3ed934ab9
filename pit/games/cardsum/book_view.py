"""The parts of a view that only a table with an order book has. Their size does not grow with its seats."""

from typing import TypedDict

from pit.games.cardsum.book import Bar, Book
from pit.games.cardsum.cards import Side
from pit.games.cardsum.state import Holding

DEPTH = 5


class LevelView(TypedDict):
    """All the lots at one price. `seat` is first in line, or None under anonymous trading."""

    price: int
    lots: int
    seat: int | None


class BookView(TypedDict):
    """The best few prices, best first. The chart is `bars`, which only grows, and then `latest_bar`."""

    bids: list[LevelView]
    asks: list[LevelView]
    bars: list[Bar]
    latest_bar: Bar | None


class OwnOrder(TypedDict):
    id: int
    price: int
    lots: int


class BookChoices(TypedDict):
    """A seat's own orders, and the place in `asks` to buy from and in `bids` to sell to.

    A place is 1 while the seat is alone at the best price, and otherwise 0. Naming the place and not the
    price leaves every other seat's view as it was when the market moves.
    """

    bid: OwnOrder | None
    ask: OwnOrder | None
    buy_level: int
    sell_level: int


def book_view(book: Book) -> BookView:
    return {
        "bids": _depth(book, "bid"),
        "asks": _depth(book, "ask"),
        "bars": list(book.bars),
        "latest_bar": book.latest_bar,
    }


def book_choices(book: Book, holding: Holding) -> BookChoices:
    bid, sell_level = _own(book, holding, "bid")
    ask, buy_level = _own(book, holding, "ask")
    return {"bid": bid, "ask": ask, "buy_level": buy_level, "sell_level": sell_level}


def _depth(book: Book, side: Side) -> list[LevelView]:
    return [
        {"price": level.price, "lots": level.lots, "seat": next(iter(level.line.values())).placed.seat}
        for level in book.levels[side][:DEPTH]
    ]


def _own(book: Book, holding: Holding, side: Side) -> tuple[OwnOrder | None, int]:
    """The seat's order on a side, and the place of the best level there that has someone else in it."""
    order = holding.order_in(book, side)
    if not order:
        return None, 0
    best, price = book.levels[side][0], order.placed.price
    alone_at_best = best.price == price and len(best.line) == 1
    return {"id": order.placed.id, "price": price, "lots": order.lots}, int(alone_at_best)
