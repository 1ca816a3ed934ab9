"""What each player's quotes, trades and passes tell of their hand, at a small table with names on it."""

from math import inf
from statistics import NormalDist, fmean

import numpy as np
from numpy.typing import NDArray

from pit.bots.cardsum.opinion import LEAN, CardSumSight, swing
from pit.bots.spoof_filter import SINCERE_MS, SpoofFilter
from pit.core.events import Public
from pit.games.cardsum.cards import Cards, Side
from pit.games.cardsum.events import MarketMade, OrderPlaced, OrdersPulled, Passed, RoundStarted, Traded
from pit.games.cardsum.odds import sum_odds

Floats = NDArray[np.float64]

# Kinds of player: one goes by their cards, one also follows the others, and one's markets are a bluff.
KIND_CHANCES = np.array([[0.55], [0.3], [0.15]])
MEANS_MARKETS = np.array([[1.0], [1.0], [0.0]])
# Any less than 1, and readers take their own echo for news and talk a large table into a bubble.
FOLLOWS = np.array([[0.0], [1.0], [0.0]])
# In hand swings: how loosely players go by their own value, and how widely a bluffer quotes.
SCATTER, BLUFF_SCATTER = 0.25, 1.0
# The chance that one act means nothing, and how much of the older evidence each new act leaves.
SLIP, MEMORY = 0.08, 0.9
# A hand of several cards is taken to have one of this many sums.
SUMS = 25


class OpponentModel:
    """For each seat, the chances of each kind of player holding each hand, or none."""

    def __init__(self, sight: CardSumSight) -> None:
        self._rules = rules = sight.rules
        self._deck, self._swing = rules.deck(sight.seats), swing(rules)
        self._informed = rules.informed(sight.seats) / sight.seats
        if rules.cards_each == 1:
            self._sums = np.unique(rules.cards).astype(float)
        else:
            usual = NormalDist(fmean(rules.cards) * rules.cards_each, self._swing)
            self._sums = np.array([usual.inv_cdf((place + 0.5) / SUMS) for place in range(SUMS)])
        self._evidence = np.zeros((sight.seats, len(KIND_CHANCES), len(self._sums) + 1))
        self._orders = SpoofFilter[OrderPlaced]()
        self._market: MarketMade | None = None
        self._turned: Cards = ()
        self._seen = 0
        self._start_round()

    def shift(self, sight: CardSumSight) -> tuple[float, float]:
        """How far the others' play moves the sum from what the seat's cards imply, and the doubt left."""
        for ms, fact in sight.history[self._seen :]:
            self._read_orders(self._orders.served(ms))
            self._notice(fact, ms)
        self._seen = len(sight.history)
        self._read_orders(self._orders.served(sight.ms))

        rules, mine = self._rules, tuple(sight.seat["cards"])
        _, worths, priors = self._hands(self._turned + mine)
        chances = np.delete(self._chances(priors), sight.seat["seat"], axis=0)
        means = chances @ worths
        # Several rivals may see one hand, and it counts once.
        unseen, seers = rules.hands(sight.seats) - bool(mine), rules.informed(sight.seats) - bool(mine)
        share = unseen / max(1, seers)
        doubt = np.sqrt(share * (chances @ worths**2 - means**2).clip(0).sum())
        return float(share * means.sum()), float(doubt)

    def _notice(self, fact: Public, ms: int) -> None:
        match fact:
            case RoundStarted(card=int(card)):
                self._read_orders(self._orders.served(ms + SINCERE_MS))
                self._turned += (card,)
                self._start_round()
            case MarketMade():
                self._market = fact
                if not fact.automatic:
                    self._read_market(fact.maker, (fact.bid + fact.ask) / 2)
            case Passed() if self._market:
                self._read_bounds(fact.seat, self._market.bid - 1, self._market.ask + 1)
            case OrderPlaced():
                self._orders.hold(fact.id, fact, ms)
            case OrdersPulled():
                self._orders.release(fact.ids)
            case Traded(buyer=int(buyer), seller=int(seller)):
                self._read_orders(self._orders.release([fact.quote]))
                self._read_side(*((buyer, "bid") if fact.side == "ask" else (seller, "ask")), fact.price)
                lean = LEAN * self._swing * fact.lots / self._rules.max_lots
                self._leans[buyer] += lean
                self._leans[seller] -= lean

    def _start_round(self) -> None:
        self._public_value, self._worths, self._priors = self._hands(self._turned)
        self._leans = np.zeros(len(self._evidence))

    def _hands(self, known: Cards) -> tuple[float, Floats, Floats]:
        """Given the `known` cards: the sum's value, and what each hand would add to it, with its chance."""
        deck, each = self._deck, self._rules.cards_each
        left = len(deck.suit) * deck.suits - len(known)
        mean = (sum(deck.suit) * deck.suits - sum(known)) / left
        # A high card in one hand leaves the other hidden cards a little lower.
        worths = (self._sums - each * mean) * (left + len(known) - deck.in_play) / max(1, left - each)
        copies = np.ones(len(self._sums))
        if each == 1:
            copies = np.array([deck.suit.count(card) * deck.suits - known.count(card) for card in self._sums])
        priors = np.append(self._informed * copies / copies.sum(), 1 - self._informed)
        return sum_odds(deck, known).mean, np.append(worths, 0), priors

    def _chances(self, priors: Floats) -> Floats:
        weights = (np.exp(self._evidence) * KIND_CHANCES).sum(axis=1) * priors
        chances: Floats = weights / weights.sum(axis=1, keepdims=True)
        return chances

    def _values(self, seat: int) -> Floats:
        """What the seat would think the sum is, by kind of player and by hand."""
        shown = self._chances(self._priors) @ self._worths
        own = self._public_value + self._worths - self._leans[seat]
        values: Floats = own + FOLLOWS * (shown.sum() - shown[seat])
        return values

    def _read_market(self, seat: int, middle: float) -> None:
        meant = _density((middle - self._values(seat)) / self._swing, SCATTER)
        bluffed = max(
            SLIP, _density(np.array(middle - self._public_value) / self._swing, BLUFF_SCATTER).item()
        )
        self._weigh(seat, MEANS_MARKETS * meant / bluffed + 1 - MEANS_MARKETS)

    def _read_orders(self, orders: list[OrderPlaced]) -> None:
        for order in orders:
            if order.seat is not None:
                self._read_side(order.seat, order.side, order.price)

    def _read_side(self, seat: int, side: Side, price: int) -> None:
        self._read_bounds(seat, *((price, inf) if side == "bid" else (-inf, price)))

    def _read_bounds(self, seat: int, low: float, high: float) -> None:
        """The seat acted as if it put the sum between two prices."""
        values, scatter = self._values(seat), SCATTER * self._swing
        self._weigh(seat, (np.tanh((values - low) / scatter) - np.tanh((values - high) / scatter)) / 2)

    def _weigh(self, seat: int, fit: Floats) -> None:
        self._evidence[seat] = MEMORY * self._evidence[seat] + np.log(SLIP + (1 - SLIP) * fit)


def _density(miss: Floats, scatter: float) -> Floats:
    """In proportion, the normal density."""
    density: Floats = np.exp(-0.5 * (miss / scatter) ** 2) / scatter
    return density
