"""The Figgie bot that reads the other players."""

from collections.abc import Iterable

import numpy as np

from pit.bots.spoof_filter import SpoofFilter
from pit.core.events import Public
from pit.games.figgie.cards import SUITS, Side, Suit
from pit.games.figgie.events import Quoted, QuotesPulled, Traded
from pit.games.figgie.moves import OPPOSITE
from tests.bots.released_figgie.beliefs import Belief
from tests.bots.released_figgie.counter import Counter
from tests.bots.released_figgie.opponent_model import OpponentModel
from tests.bots.released_figgie.trader import FiggieSight

# Nameless prices come from the same few hands again and again, so all of them count as this many at most.
CROWD_PRICES = 40


class Reader(Counter):
    """Also infers the others' hands from their quotes and trades."""

    fancy = 0.05
    recount_ms = 3000

    def sit_down(self, sight: FiggieSight) -> None:
        super().sit_down(sight)
        self._opponents = OpponentModel(sight.rules, sight.seats)
        self._spoof_filter = SpoofFilter[Quoted]()
        self._latest: dict[tuple[Suit, Side], Quoted] = {}
        self._own_quotes: list[int] = []
        self._hand_chances = self.deals.hand_chances()
        self._crowd_evidence, self._crowd_count = np.zeros(len(self._hand_chances)), 0

    def catch_up(self, sight: FiggieSight) -> None:
        self._own_quotes = sight.seat["own_quotes"]
        super().catch_up(sight)
        self._read_quotes(self._spoof_filter.served(sight.ms))

    def notice(self, fact: Public, ms: int) -> None:
        self._read_quotes(self._spoof_filter.served(ms))
        match fact:
            case Quoted():
                beaten = self._latest.get((fact.suit, fact.side), fact)
                self._read_quotes(
                    each for each in self._spoof_filter.release([beaten.id]) if each.seat != fact.seat
                )
                self._latest[fact.suit, fact.side] = fact
                if fact.id not in self._own_quotes:
                    self._spoof_filter.hold(fact.id, fact, ms)
            case QuotesPulled():
                self._spoof_filter.release(fact.ids)
            case Traded():
                self._read_quotes(self._spoof_filter.release(fact.cleared))
                if fact.actor is not None:
                    self._read(fact.actor, fact.suit, OPPOSITE[fact.side], fact.price)
        super().notice(fact, ms)

    def believe(self) -> Belief:
        belief = self.deals.believe((self.allowed * self._opponents.fits())[self.rivals])
        return belief.tilted(np.exp(self._crowd_evidence * CROWD_PRICES / (CROWD_PRICES + self._crowd_count)))

    def _read_quotes(self, quotes: Iterable[Quoted]) -> None:
        for quote in quotes:
            self._read(quote.seat, quote.suit, quote.side, quote.price)

    def _read(self, seat: int | None, suit: Suit, side: Side, price: int) -> None:
        index = SUITS.index(suit)
        if seat is None:
            self._crowd_evidence += np.log(
                self._hand_chances @ self._opponents.fit(index, side, price, net=0)
            )
            self._crowd_count += 1
            self.news = True
        elif seat in self.rivals:
            self._opponents.note(seat, index, side, price, self.nets[seat, index])
            self.news = True
