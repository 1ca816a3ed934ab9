"""The Figgie bot that counts cards."""

from random import Random
from typing import ClassVar

import numpy as np

from pit.core.events import Public
from pit.core.money import CENTS
from pit.games.figgie import Believe
from pit.games.figgie.cards import SUITS, Suit, no_cards
from pit.games.figgie.events import HandsOpened, Traded
from tests.bots.released_figgie.beliefs import Belief, Deals, row_of
from tests.bots.released_figgie.trader import FiggieSight, Limits, Trader
from tests.bots.released_figgie.worth import card_worths

REPRICE_MS = 12_000


class Counter(Trader):
    """Values from the cards alone: its own hand, and what the others' sales prove that they were dealt.

    It wants a wide margin at first and less as the bell nears. That, and a changing fancy for each suit,
    keeps a table trading all through the hand.
    """

    first_margin: ClassVar[float] = 0.45
    last_margin: ClassVar[float] = 0.0
    fancy: ClassVar[float] = 0.15
    # Weighing the evidence is most of the work, so it waits this long for more to gather.
    recount_ms: ClassVar[int] = 25_000

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self._seen = 0
        self._limits: dict[Suit, Limits] = {}
        self._priced_cards = no_cards()
        self._next_count_ms = self._next_price_ms = 0
        self.news = True

    def limits(self, sight: FiggieSight) -> dict[Suit, Limits]:
        if not self._limits:
            self.sit_down(sight)
        self.catch_up(sight)
        if self.news and sight.ms >= self._next_count_ms:
            self.belief = self.believe()
            self.news, self._next_count_ms, self._next_price_ms = False, sight.ms + self.recount_ms, 0
        if sight.ms >= self._next_price_ms or sight.seat["cards"] != self._priced_cards:
            self._limits, self._priced_cards = self._price(sight), sight.seat["cards"]
            self._next_price_ms = sight.ms + REPRICE_MS
        return self._limits

    def answer_check(self, sight: FiggieSight) -> Believe:
        self.limits(sight)
        chances = np.bincount(self.belief.goals, self.belief.chances, len(SUITS))
        return Believe(suit=SUITS[int(chances.argmax())], percent=round(100 * chances.max()))

    def sit_down(self, sight: FiggieSight) -> None:
        seat = sight.seat
        self.deals = Deals(sight.rules.suit_sizes, seat["dealt"], seat["tip"] or SUITS)
        self.rivals = [other for other in range(sight.seats) if other != seat["seat"]]
        self.nets = np.zeros((sight.seats, len(SUITS)), dtype=int)
        self.allowed = np.ones((sight.seats, len(self.deals.hands)))

    def catch_up(self, sight: FiggieSight) -> None:
        for ms, fact in sight.history[self._seen :]:
            self.notice(fact, ms)
        self._seen = len(sight.history)

    def notice(self, fact: Public, ms: int) -> None:
        if isinstance(fact, Traded):
            if fact.buyer is not None and fact.seller is not None:
                self._count(fact.buyer, fact.seller, SUITS.index(fact.suit))
        elif isinstance(fact, HandsOpened):
            for seat, hand in enumerate(fact.hands):
                self.allowed[seat] = (self.deals.hands == row_of(hand)).all(axis=1)

    def believe(self) -> Belief:
        return self.deals.believe(self.allowed[self.rivals])

    def _count(self, buyer: int, seller: int, suit: int) -> None:
        self.nets[buyer, suit] += 1
        self.nets[seller, suit] -= 1
        if (minimum := -self.nets[seller, suit]) > 0:
            self.allowed[seller] *= self.deals.hands[:, suit] >= minimum
            self.news = True

    def _price(self, sight: FiggieSight) -> dict[Suit, Limits]:
        rules, held, time_left = sight.rules, row_of(sight.seat["cards"]), 1 - sight.ms / sight.bell_ms
        nets = self.nets[self.rivals]
        if rules.anonymous:
            # Its own trades were with someone, so share them out.
            nets = nets + (row_of(sight.seat["dealt"]) - held) / len(self.rivals)
        lasts, nexts = card_worths(rules, self.belief, held, nets, time_left).tolist()
        margin = 1 + self.last_margin + (self.first_margin - self.last_margin) * time_left
        fee = rules.fee_cents / CENTS
        limits = {}
        for suit, last, another in zip(SUITS, lasts, nexts, strict=True):
            fancy = 1 + self.rng.uniform(-self.fancy, self.fancy)
            limits[suit] = Limits(another * fancy / margin - fee, last * fancy * margin + fee)
        return limits
