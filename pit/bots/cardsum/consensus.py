"""A running estimate of what a small table's play says of the sum."""

from pit.bots.cardsum.opinion import CardSumSight, swing
from pit.bots.spoof_filter import SpoofFilter
from pit.games.cardsum.cards import SIGN
from pit.games.cardsum.events import MarketClosed, MarketMade, OrderPlaced, OrdersPulled, RoundStarted, Traded

# The share of the way that it moves to a maker's first middle, to a later one, and to an order's price.
FIRST_TRUST, LATER_TRUST, ORDER_TRUST = 0.8, 0.4, 0.5
# In hand swings: the move for a full-size trade, and the most that one seat's quotes can move it in all.
IMPACT, MOST_BY_QUOTES = 0.35, 0.8
# In hand swings too: how far inside a player's value their order or trade usually is.
MARGIN = 0.2


class Consensus:
    """How far play has moved the sum from the public value, with each quote and trade taken as news.

    Every trade moves it, so whoever keeps buying soon finds the price too high, whether they are right or
    wrong. Quotes cost less than trades, so they can move it only so far.
    """

    def __init__(self, sight: CardSumSight) -> None:
        self._swing, self._seat = swing(sight.rules), sight.seat["seat"]
        self._public_value = sight.market["public_values"][0]
        self._by_self = self._by_others = 0.0
        self._by_quotes: dict[int, float] = {}
        self._market: MarketMade | None = None
        self._orders = SpoofFilter[OrderPlaced]()
        self._seen = self._trades = 0

    def shift(self, sight: CardSumSight) -> float:
        """The part of the move that came from the other seats."""
        for ms, fact in sight.history[self._seen :]:
            match fact:
                case OrderPlaced():
                    self._orders.hold(fact.id, fact, ms)
                case OrdersPulled():
                    self._read_orders(self._orders.served(ms))
                    self._orders.release(fact.ids)
                case Traded():
                    self._read_orders(self._orders.release([fact.quote]))
                    self._read_trade(sight, fact)
                case MarketMade():
                    self._market = None if fact.automatic else fact
                # A market counts once it has been answered, so that a false one costs its maker.
                case MarketClosed() if made := self._market:
                    trust = LATER_TRUST if made.maker in self._by_quotes else FIRST_TRUST
                    self._read_quote(made.maker, trust * self._gap((made.bid + made.ask) / 2))
                case RoundStarted():
                    self._public_value = sight.market["public_values"][fact.round - 1]
        self._seen = len(sight.history)
        self._read_orders(self._orders.served(sight.ms))
        return self._by_others

    def _read_trade(self, sight: CardSumSight, trade: Traded) -> None:
        way = -SIGN[trade.side]
        # The tape may have no names, but the seat knows its own fills.
        own = any(fill["trade"] == self._trades and way * fill["lots"] > 0 for fill in sight.seat["fills"])
        # Taking a price that the consensus already favours is no news.
        news = max(0, way * self._gap(trade.price + way * MARGIN * self._swing))
        self._move(way * min(news, IMPACT * self._swing) * trade.lots / sight.rules.max_lots, own=own)
        self._trades += 1

    def _read_orders(self, orders: list[OrderPlaced]) -> None:
        for order in orders:
            sign = SIGN[order.side]
            gap = self._gap(order.price + sign * MARGIN * self._swing)
            # Anyone can afford a low bid or a high ask.
            if order.seat is not None and sign * gap > 0:
                self._read_quote(order.seat, ORDER_TRUST * gap)

    def _read_quote(self, seat: int, move: float) -> None:
        most, before = MOST_BY_QUOTES * self._swing, self._by_quotes.get(seat, 0)
        self._by_quotes[seat] = max(-most, min(most, before + move))
        self._move(self._by_quotes[seat] - before, own=seat == self._seat)

    def _gap(self, price: float) -> float:
        return price - self._public_value - self._by_self - self._by_others

    def _move(self, move: float, *, own: bool) -> None:
        if own:
            self._by_self += move
        else:
            self._by_others += move
