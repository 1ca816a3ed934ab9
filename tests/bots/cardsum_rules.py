"""Rules of thumb that a student could play by hand at card sum, on request or in a book."""

from math import ceil, floor
from statistics import fmean

from pit.bots.bot import Bot
from pit.bots.cardsum.opinion import fair_value
from pit.games.cardsum import Ask, Buy, BuyAt, Cancel, Done, Offer, Pass, Place, Quote, Sell, SellAt


class Rule(Bot):
    """Buys below its `value` and sells above it, by more than `margin`. In a book it may also post orders."""

    margin, sides = 0, ("bid", "ask")
    asks = posts = False

    def value(self, sight):
        return fair_value(sight)

    def middle(self, sight):
        return self.value(sight)

    def trades_now(self, sight):
        return True

    def act(self, sight):
        return self.on_request(sight) if sight.seat["floor"] else self.in_a_book(sight)

    def wants(self, sight, side, price):
        gain = (self.value(sight) - price) * (1 if side == "bid" else -1)
        return side in self.sides and gain > self.margin and self.trades_now(sight)

    def on_request(self, sight):
        may, market, prices = sight.seat["floor"], sight.market["floor"]["open"], sight.market["prices"]
        if may["quote"]:
            spread = sight.rules.spread
            bid = max(prices["low"], min(round(self.middle(sight) - spread / 2), prices["high"] - spread))
            return Quote(bid=bid, ask=bid + spread)
        if may["answer"] is not None:
            if self.wants(sight, "bid", market["ask"]):
                return Buy(quote=market["id"])
            return (Sell if self.wants(sight, "ask", market["bid"]) else Pass)(quote=market["id"])
        if self.asks:
            return Ask(seat=self.rng.choice(may["ask"])) if may["ask"] else None
        return Done() if may["done"] else None

    def in_a_book(self, sight):
        book, own, round_ = sight.market["book"], sight.seat["book"], sight.market["round"]
        for ask in book["asks"][own["buy_level"] :][:1]:
            if self.wants(sight, "bid", ask["price"]):
                return BuyAt(round=round_, price=ask["price"])
        for bid in book["bids"][own["sell_level"] :][:1]:
            if self.wants(sight, "ask", bid["price"]):
                return SellAt(round=round_, price=bid["price"])
        if not self.posts:
            return None
        side, value = self.rng.choice(self.sides), self.value(sight)
        price = floor(value - self.posts) if side == "bid" else ceil(value + self.posts)
        if not own[side]:
            return Place(round=round_, side=side, price=price)
        return Cancel(quote=own[side]["id"]) if own[side]["price"] != price else None


def own_edge(sight):
    """How far its card moves the sum from the public value."""
    return fair_value(sight) - sight.market["public_value"]


def middles(sight):
    """For each rival, how far each of their middles was from the public value of its round.

    A book shows only the present, so there it is the middle of the best bid and ask, for everyone.
    """
    market = sight.market
    if book := market["book"]:
        if not (book["bids"] and book["asks"]):
            return []
        return [[(book["bids"][0]["price"] + book["asks"][0]["price"]) / 2 - market["public_value"]]]
    by_maker = {}
    for made in market["floor"]["markets"]:
        if made["maker"] != sight.seat["seat"]:
            middle = (made["bid"] + made["ask"]) / 2 - market["public_values"][made["round"] - 1]
            by_maker.setdefault(made["maker"], []).append(middle)
    return list(by_maker.values())


def tape(sight, count):
    """How far the latest trades were from the public value of their round, on average."""
    values, trades = sight.market["public_values"], sight.market["trades"][-count:]
    return fmean(trade["price"] - values[trade["round"] - 1] for trade in trades) if trades else 0


class Beginner(Rule):
    """Trades on its own card at every chance."""


class EagerBeginner(Beginner):
    """Also asks for every market, or keeps a bid and an ask in the book."""

    asks, posts = True, 1


class HighOrLow(Rule):
    """Buys at any price with a high card, and sells at any price with a low one."""

    def wants(self, sight, side, price):
        return (side == "bid") == (own_edge(sight) > 0)


class AddsMiddles(Rule):
    """Adds up how far each rival's middle is from the public value, and its own card."""

    def value(self, sight):
        return fair_value(sight) + sum(fmean(each) for each in middles(sight))


class AddsAndAsks(AddsMiddles):
    """Also asks for every market, or keeps a bid and an ask in the book."""

    asks, posts = True, 1


class AddsFirstMiddles(Rule):
    """Adds up only the first middles, made before the rivals had heard much."""

    def __init__(self, rng):
        super().__init__(rng)
        self.first = []

    def value(self, sight):
        self.first += [each[0] for each in middles(sight)[len(self.first) :]]
        return fair_value(sight) + sum(self.first)


class HidesItsCard(Rule):
    """Takes the latest middles for the rivals' cards, trades on its own too, and quotes without it."""

    def middle(self, sight):
        return sight.market["public_value"] + fmean([each[-1] for each in middles(sight)] or [0])

    def value(self, sight):
        return self.middle(sight) + own_edge(sight)


class HidesAndAsks(HidesItsCard):
    """Also asks for every market, or keeps a bid and an ask in the book."""

    asks, posts = True, 2


class LastRoundOnly(HidesAndAsks):
    """Keeps its card hidden until the last round, and then trades on it at every chance."""

    def trades_now(self, sight):
        return sight.market["round"] == sight.market["rounds"]

    def act(self, sight):
        self.asks, self.posts = self.trades_now(sight), 0
        return super().act(sight)


class OneARound(HidesItsCard):
    """Trades once a round at most, so as to give little away."""

    margin = 1

    def trades_now(self, sight):
        return all(fill["round"] < sight.market["round"] for fill in sight.seat["fills"])


class LosesFirst(AddsFirstMiddles):
    """Quotes far from its card in the first round, to look like a beginner, then asks for every market."""

    def middle(self, sight):
        if sight.market["round"] > 1:
            return self.value(sight)
        return self.value(sight) - (6 if own_edge(sight) > 0 else -6)

    def act(self, sight):
        self.asks, self.posts = sight.market["round"] > 1, 1
        return super().act(sight)


class WalksThePrice(AddsFirstMiddles):
    """For two rounds, keeps quoting just beyond the rivals' middles, away from its card. Then it trades."""

    def trades_now(self, sight):
        return sight.market["round"] > 2

    def middle(self, sight):
        if self.trades_now(sight):
            return self.value(sight)
        latest = fmean([each[-1] for each in middles(sight)] or [0])
        return sight.market["public_value"] + latest + (-1 if own_edge(sight) > 0 else 1)

    def on_request(self, sight):
        may, self.asks = sight.seat["floor"], self.trades_now(sight)
        if may["offer"] and not (self.asks or may["quote"] or may["answer"]):
            return Offer()
        return super().on_request(sight)

    def in_a_book(self, sight):
        if self.trades_now(sight):
            return super().in_a_book(sight)
        side, price = "ask" if own_edge(sight) > 0 else "bid", round(self.middle(sight))
        order = sight.seat["book"][side]
        if order and order["price"] == price:
            return None
        return Place(round=sight.market["round"], side=side, price=price)


class FollowsTape(Rule):
    """Goes by the last few trades, and half of its own card."""

    def value(self, sight):
        return sight.market["public_value"] + tape(sight, 3) + own_edge(sight) / 2


class FadesMoves(Rule):
    """Ignores its card, and trades any price back towards the average of many trades."""

    asks, posts = True, 2

    def value(self, sight):
        return sight.market["public_value"] + tape(sight, 12)


class JoinsMiddle(Rule):
    """Ignores its card, and makes a market round the rivals' latest middles."""

    posts = 1

    def value(self, sight):
        return sight.market["public_value"] + fmean([each[-1] for each in middles(sight)] or [0])


class OnlySells(AddsMiddles):
    """Reads the middles, and never buys by choice."""

    sides, posts = ("ask",), 2


class OnlyExtremes(HidesItsCard):
    """Trades only when its card makes a price wrong by 3 or more."""

    margin, asks = 3, True


BEGINNERS = [Beginner, EagerBeginner, HighOrLow]
RULES = [
    AddsMiddles,
    AddsAndAsks,
    AddsFirstMiddles,
    HidesItsCard,
    HidesAndAsks,
    LastRoundOnly,
    OneARound,
    LosesFirst,
    WalksThePrice,
    FollowsTape,
    FadesMoves,
    JoinsMiddle,
    OnlySells,
    OnlyExtremes,
]
