"""How the built-in Figgie bots turn the prices that they would accept into commands."""

from abc import abstractmethod
from collections.abc import Iterator
from math import ceil, floor
from typing import ClassVar, NamedTuple

from pit.bots.bot import Bot, Sight
from pit.core.commands import Command
from pit.games.figgie import Bid, Buy, Cancel, FiggieRules, Offer, Sell
from pit.games.figgie.cards import Side, Suit
from pit.games.figgie.view import MarketView, SeatView

FiggieSight = Sight[FiggieRules, MarketView, SeatView]

SIGN: dict[Side, int] = {"bid": 1, "offer": -1}
# The most that a quote is inside its limit, as a share.
HAGGLE = 0.35


class Ramp(NamedTuple):
    """A value that moves in a straight line from the deal to the bell."""

    deal: float
    bell: float

    def at(self, sight: FiggieSight) -> float:
        return self.deal + (self.bell - self.deal) * sight.ms / sight.bell_ms


class Limits(NamedTuple):
    """The most that a bot would pay for one more card of a suit, and the least that it would take for one."""

    pay: float
    take: float


class Opening(NamedTuple):
    """Room for a new best quote, at any price from `low` to `high`, that is within the bot's `limit`."""

    suit: Suit
    side: Side
    limit: float
    low: int
    high: int

    def nearest(self, price: float) -> int:
        return max(self.low, min(self.high, round(price)))

    def quote(self, price: int) -> Bid | Offer:
        return (Bid if self.side == "bid" else Offer)(suit=self.suit, price=price)


class Trader(Bot[FiggieRules, MarketView, SeatView]):
    """Takes the best quote within its limits. Failing that, it may quote, leaving itself room to haggle."""

    # The chance that it attends to the market when it looks, and that it then quotes if it can.
    attention: ClassVar[Ramp] = Ramp(1.0, 1.0)
    quote_chance: ClassVar[float] = 0.6

    @abstractmethod
    def limits(self, sight: FiggieSight) -> dict[Suit, Limits]:
        """Its limits in each suit that it cares to trade now, fees included."""

    def act(self, sight: FiggieSight) -> Command | None:
        if self.rng.random() >= self.attention.at(sight):
            return None
        limits = self.limits(sight)
        if urgent := max(self._answers(sight, limits), key=lambda answer: answer[0], default=None):
            return urgent[1]
        if self.rng.random() < self.quote_chance and (openings := list(_openings(sight, limits))):
            return self.choose_quote(sight, openings)
        return None

    def choose_quote(self, sight: FiggieSight, openings: list[Opening]) -> Command:
        opening, room = self.rng.choice(openings), 1 + self.rng.uniform(0, HAGGLE)
        return opening.quote(opening.nearest(opening.limit / room ** SIGN[opening.side]))

    def _answers(self, sight: FiggieSight, limits: dict[Suit, Limits]) -> Iterator[tuple[float, Command]]:
        """Quotes worth taking, and its own that it has come to regret, each with the dollars at stake."""
        seat = sight.seat
        own = seat["own_quotes"]
        for suit, (pay, take) in limits.items():
            book = sight.market["suits"][suit]
            if offer := book["offer"]:
                price = offer["price"]
                if offer["id"] not in own and price <= min(pay, seat["max_bid"]):
                    yield pay - price, Buy(quote=offer["id"])
                elif offer["id"] in own and price < take - 1:
                    yield take - price, Cancel(quote=offer["id"])
            if bid := book["bid"]:
                price = bid["price"]
                if bid["id"] not in own and price >= take and seat["cards"][suit]:
                    yield price - take, Sell(quote=bid["id"])
                elif bid["id"] in own and price > pay + 1:
                    yield price - pay, Cancel(quote=bid["id"])


def _openings(sight: FiggieSight, limits: dict[Suit, Limits]) -> Iterator[Opening]:
    seat = sight.seat
    for suit, (pay, take) in limits.items():
        book = sight.market["suits"][suit]
        low, high = book["low"], book["high"]
        if low <= (most := min(floor(pay), high, seat["max_bid"])):
            yield Opening(suit, "bid", pay, low, most)
        if seat["cards"][suit] and (least := max(ceil(take), low)) <= high:
            yield Opening(suit, "offer", take, least, high)
