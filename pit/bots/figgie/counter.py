"""The Figgie bot that counts cards."""

from random import Random
from typing import ClassVar

import numpy as np

from pit.bots.figgie.beliefs import Belief, Deals, row_of
from pit.bots.figgie.trader import FiggieSight, Limits, Ramp, Trader
from pit.bots.figgie.worth import Worth, card_worths
from pit.core.events import Public
from pit.core.money import CENTS
from pit.games.figgie import Believe
from pit.games.figgie.cards import SUITS, Suit, no_cards
from pit.games.figgie.events import HandsOpened, Traded

REPRICE_MS = 15_000
# As shares of a card's worth.
MARGIN, FANCY = Ramp(0.7, -0.1), 0.15


class Counter(Trader):
    """Values from the cards alone: its own hand, and what the others' sales prove that they were dealt.

    As the bell nears it acts more often and wants less margin. That, and a changing fancy for each suit,
    makes a table's trading build up through the hand.
    """

    attention = Ramp(0.3, 1.0)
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
        must_price = sight.ms >= self._next_price_ms or sight.seat["cards"] != self._priced_cards
        may_count = sight.ms >= self._next_count_ms
        if must_price or may_count:
            self.catch_up(sight)
        if may_count and self.news:
            self.belief, must_price = self.believe(), True
            self.news, self._next_count_ms = False, sight.ms + self.recount_ms
        if must_price:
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

    def limits_for(self, worth: Worth, sight: FiggieSight) -> Limits:
        """Its limits in one suit, before fees."""
        margin, fancy = 1 + MARGIN.at(sight), 1 + self.rng.uniform(-FANCY, FANCY)
        return Limits(
            (worth.face + worth.next_bonus) * fancy / margin, (worth.face + worth.last_bonus) * fancy * margin
        )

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
        fee, limits = rules.fee_cents / CENTS, {}
        for suit, worth in zip(SUITS, card_worths(rules, self.belief, held, nets, time_left), strict=True):
            pay, take = self.limits_for(worth, sight)
            limits[suit] = Limits(pay - fee, take + fee)
        return limits
