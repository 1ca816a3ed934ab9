"""How the built-in card-sum bots turn an opinion into commands, in either form of market."""

from abc import abstractmethod
from math import floor
from random import Random

from pit.bots.bot import Bot
from pit.bots.cardsum.opinion import CardSumSight, Opinion, allowance, swing
from pit.core.commands import Command
from pit.games.cardsum import (
    Ask,
    Back,
    Believe,
    Buy,
    BuyAt,
    Cancel,
    CardSumRules,
    Done,
    Offer,
    Pass,
    Place,
    Quote,
    Sell,
    SellAt,
)
from pit.games.cardsum.book_view import BookChoices, BookView
from pit.games.cardsum.cards import OPPOSITE, SIDES, SIGN, Side
from pit.games.cardsum.floor_view import FloorChoices, FloorView
from pit.games.cardsum.view import MarketView, SeatView

# How often a table of bots asks for an extra market, in markets a round.
ASKS_A_ROUND = 0.6
# The chance that a bot attends to the book when it looks. In a crowd, only so many do at once.
ATTENTION, MOST_ATTENDING = 0.5, 20
# In hand swings: the most that a market strays from its maker's value, and an order from its limit.
JITTER, HAGGLE = 0.25, 0.3
# In hand swings too: how wide a market is, where its maker may choose.
WIDTHS = (0.4, 1.4)


class Trader(Bot[CardSumRules, MarketView, SeatView]):
    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self._floor_round = 0

    @abstractmethod
    def opinion(self, sight: CardSumSight) -> Opinion:
        """What it would trade at now."""

    def act(self, sight: CardSumSight) -> Command | None:
        market, seat = sight.market, sight.seat
        if market["floor"] and seat["floor"]:
            return self._on_the_floor(sight, market["floor"], seat["floor"])
        if (
            market["book"]
            and seat["book"]
            and self.rng.random() < min(ATTENTION, MOST_ATTENDING / sight.seats)
        ):
            return self._in_the_book(sight, market["book"], seat["book"])
        return None

    def answer_check(self, sight: CardSumSight) -> Believe:
        return Believe(sum=round(self.opinion(sight).value))

    def _on_the_floor(self, sight: CardSumSight, table: FloorView, may: FloorChoices) -> Command | None:
        if may["back"]:
            return Back()
        if may["quote"]:
            return self._make_market(sight)
        if may["answer"] is not None and (made := table["open"]):
            opinion = self.opinion(sight)
            if lots := opinion.lots(sight, "bid", made["ask"]):
                return Buy(quote=made["id"], lots=lots)
            if lots := opinion.lots(sight, "ask", made["bid"]):
                return Sell(quote=made["id"], lots=lots)
            return Pass(quote=made["id"])
        if not sight.rules.turns and (request := _request_in_place_of_turn(sight, table, may, self.rng)):
            return request
        # The coming market would take its "done" back.
        if not may["done"] or table["called"] or table["requests"]:
            return None
        # It asks as the floor opens or not at all, so that nobody who is done is kept waiting.
        just_opened = self._floor_round < sight.market["round"] and not table["done"]
        self._floor_round = sight.market["round"]
        if just_opened and may["ask"] and self.rng.random() < ASKS_A_ROUND / sight.seats:
            return Ask(seat=self.rng.choice(may["ask"]))
        return Done()

    def _make_market(self, sight: CardSumSight) -> Quote:
        rules, prices = sight.rules, sight.market["prices"]
        spread = rules.spread
        if rules.narrowest_spread < spread:
            spread = max(rules.narrowest_spread, min(spread, round(self.rng.uniform(*WIDTHS) * swing(rules))))
        jitter = min(spread / 2, JITTER * swing(sight.rules))
        bid = round(self.opinion(sight).value + self.rng.uniform(-jitter, jitter) - spread / 2)
        bid = max(prices["low"], min(bid, prices["high"] - spread))
        return Quote(bid=bid, ask=bid + spread)

    def _in_the_book(self, sight: CardSumSight, book: BookView, own: BookChoices) -> Command | None:
        opinion, round_ = self.opinion(sight), sight.market["round"]
        for ask in book["asks"][own["buy_level"] :][:1]:
            if lots := opinion.lots(sight, "bid", ask["price"]):
                return BuyAt(round=round_, price=ask["price"], lots=lots)
        for bid in book["bids"][own["sell_level"] :][:1]:
            if lots := opinion.lots(sight, "ask", bid["price"]):
                return SellAt(round=round_, price=bid["price"], lots=lots)

        haggle = HAGGLE * swing(sight.rules)
        for side in SIDES:
            if (order := own[side]) and opinion.gain(sight.rules, side, order["price"]) < 0:
                return self._order(sight, opinion, side, own) or Cancel(quote=order["id"])
        for side in self.rng.sample(SIDES, len(SIDES)):
            if not (order := own[side]) or opinion.gain(sight.rules, side, order["price"]) > haggle + 1:
                return self._order(sight, opinion, side, own)
        return None

    def _order(self, sight: CardSumSight, opinion: Opinion, side: Side, own: BookChoices) -> Place | None:
        """An order a little inside its limit, if the rules allow one."""
        rules, prices, sign = sight.rules, sight.market["prices"], SIGN[side]
        price = sign * floor(opinion.gain(rules, side, 0) - self.rng.uniform(0, HAGGLE * swing(rules)))
        facing = own[OPPOSITE[side]]
        if not prices["low"] <= price <= prices["high"] or (
            facing and sign * price >= sign * facing["price"]
        ):
            return None
        lots = min(allowance(sight, side), self.rng.randint(1, rules.max_lots))
        return Place(round=sight.market["round"], side=side, price=price, lots=lots) if lots else None


def _request_in_place_of_turn(
    sight: CardSumSight, table: FloorView, may: FloorChoices, rng: Random
) -> Ask | Offer | None:
    """One request a round, of whoever has had the fewest, so that there are as many markets as with turns."""
    if not may["offer"]:
        return None
    if not may["ask"]:
        # With others here, that means that it has been away, and must make a market before it can trade.
        return Offer() if len(table["away"]) < sight.seats - 1 else None
    made = [each for each in table["markets"] if each["round"] == sight.market["round"]]
    coming = [*filter(None, [table["called"]]), *table["requests"]]
    pairs = [(each["asker"], each["maker"]) for each in made]
    pairs += [(each["asker"], each["maker"]) for each in coming]
    if any(asker == sight.seat["seat"] for asker, _ in pairs):
        return None
    makers = [maker for _, maker in pairs]
    return Ask(seat=min(may["ask"], key=lambda seat: (makers.count(seat), rng.random())))
