"""Figgie bots that differ only in what they think a card is worth."""

from abc import abstractmethod
from math import ceil, exp, floor

from pit.bots.bot import Bot, Sight
from pit.games.commands import Command
from pit.games.figgie import Bid, Buy, FiggieRules, Offer, Sell
from pit.games.figgie.cards import DECK_SIZE, SUITS, Suit
from pit.games.figgie.odds import goal_odds_from_hand
from pit.games.figgie.view import MarketView, SeatView
from pit.games.money import CENTS

FiggieSight = Sight[FiggieRules, MarketView, SeatView]


class Trader(Bot[FiggieRules, MarketView, SeatView]):
    @abstractmethod
    def worth(self, sight: FiggieSight, suit: Suit, nth: int) -> float:
        """What holding an `nth` card of the suit is worth, in dollars."""

    def act(self, sight: FiggieSight) -> Command | None:
        suit = self.rng.choice(SUITS)
        book, held, own = sight.market["suits"][suit], sight.seat["cards"][suit], sight.seat["own_quotes"]
        edge = sight.rules.fee_cents / CENTS + self.rng.uniform(0, 2)
        most = min(floor(self.worth(sight, suit, held + 1) - edge), sight.seat["max_bid"])
        least = ceil(self.worth(sight, suit, held) + edge)
        if (offer := book["offer"]) and offer["id"] not in own and offer["price"] <= most:
            return Buy(quote=offer["id"])
        if held and (bid := book["bid"]) and bid["id"] not in own and bid["price"] >= least:
            return Sell(quote=bid["id"])
        if held and self.rng.random() < 0.5:
            return Offer(suit=suit, price=least) if book["low"] <= least <= book["high"] else None
        return Bid(suit=suit, price=most) if book["low"] <= most <= book["high"] else None


class Noise(Trader):
    """Trades on whims, at plausible prices."""

    def worth(self, sight: FiggieSight, suit: Suit, nth: int) -> float:
        return sight.rules.pot / DECK_SIZE * self.rng.lognormvariate(0, 0.5)


class Counter(Trader):
    """Values from the cards alone."""

    def worth(self, sight: FiggieSight, suit: Suit, nth: int) -> float:
        rules = sight.rules
        chance = goal_odds_from_hand(rules.suit_sizes, sight.seat["dealt"], sight.seat["tip"] or SUITS)[suit]
        cards = DECK_SIZE / len(SUITS)
        if not rules.majority_bonus:
            return chance * rules.pot / cards
        wins = [1 / (1 + exp(1.5 * (4 - held))) for held in (nth - 1, nth)]
        return chance * (rules.card_value + (rules.pot - cards * rules.card_value) * (wins[1] - wins[0]))
