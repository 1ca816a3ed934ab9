"""How the built-in Figgie bots turn the prices that they would accept into commands."""

from abc import abstractmethod
from collections.abc import Iterator
from math import ceil, floor
from typing import ClassVar, NamedTuple

from pit.bots.bot import Bot, Sight
from pit.core.commands import Command
from pit.games.figgie import Bid, Buy, Cancel, FiggieRules, Offer, Sell
from pit.games.figgie.cards import Suit
from pit.games.figgie.view import MarketView, SeatView

FiggieSight = Sight[FiggieRules, MarketView, SeatView]


class Limits(NamedTuple):
    """The most that a bot would pay for one more card of a suit, and the least that it would take for one."""

    pay: float
    take: float


class Trader(Bot[FiggieRules, MarketView, SeatView]):
    """Takes the best quote within its limits. Failing that, it may quote, leaving itself room to haggle."""

    quote_chance: ClassVar[float] = 0.6
    haggle: ClassVar[float] = 0.35

    @abstractmethod
    def limits(self, sight: FiggieSight) -> dict[Suit, Limits]:
        """Its limits in each suit that it cares to trade now, fees included."""

    def act(self, sight: FiggieSight) -> Command | None:
        limits = self.limits(sight)
        if urgent := max(self._answers(sight, limits), key=lambda answer: answer[0], default=None):
            return urgent[1]
        if self.rng.random() < self.quote_chance and (quotes := list(self._quotes(sight, limits))):
            kind, suit, price = self.rng.choice(quotes)
            return kind(suit=suit, price=price)
        return None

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

    def _quotes(
        self, sight: FiggieSight, limits: dict[Suit, Limits]
    ) -> Iterator[tuple[type[Bid | Offer], Suit, int]]:
        """A new best quote wherever its limits allow one."""
        seat, room = sight.seat, 1 + self.rng.uniform(0, self.haggle)
        for suit, (pay, take) in limits.items():
            book = sight.market["suits"][suit]
            low, high = book["low"], book["high"]
            if low <= (most := min(floor(pay), high, seat["max_bid"])):
                yield Bid, suit, min(most, max(low, round(pay / room)))
            if seat["cards"][suit] and (least := max(ceil(take), low)) <= high:
                yield Offer, suit, max(least, min(high, round(take * room)))
