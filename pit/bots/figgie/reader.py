"""The Figgie bot that reads the other players."""

import numpy as np

from pit.bots.figgie.beliefs import Belief
from pit.bots.figgie.counter import Counter
from pit.bots.figgie.tells import Tells
from pit.bots.figgie.trader import FiggieSight
from pit.games.events import Public
from pit.games.figgie.cards import SUITS, Side, Suit
from pit.games.figgie.events import Quoted, QuotesPulled, Traded
from pit.games.figgie.play import OPPOSITE

# A quote that its owner takes back sooner than this risked nothing, and so tells nothing.
SINCERE_MS = 3000
# Under anonymous trading: how much likelier a suit is to be the goal, as a power of its price.
CROWD_TRUST = 1.0


class Reader(Counter):
    """Also infers the others' hands from their quotes and trades."""

    fancy = 0.05
    recount_ms = 3000

    def sit_down(self, sight: FiggieSight) -> None:
        super().sit_down(sight)
        self._tells = Tells(sight.rules, sight.seats)
        self._unproven: dict[tuple[Suit, Side], tuple[int, Quoted]] = {}
        self._own_quotes: set[int] = set()
        self._crowd_logs, self._crowd_counts = np.zeros(len(SUITS)), np.zeros(len(SUITS))

    def catch_up(self, sight: FiggieSight) -> None:
        self._own_quotes.update(sight.seat["own_quotes"])
        super().catch_up(sight)
        self._read_quotes(sight.ms - SINCERE_MS)

    def notice(self, fact: Public, ms: int) -> None:
        self._read_quotes(ms - SINCERE_MS)
        match fact:
            case Quoted():
                _, beaten = self._unproven.pop((fact.suit, fact.side), (ms, fact))
                if beaten.seat != fact.seat:
                    self._read(beaten.seat, beaten.suit, beaten.side, beaten.price)
                if fact.id not in self._own_quotes:
                    self._unproven[fact.suit, fact.side] = ms, fact
            case QuotesPulled():
                self._unproven = {
                    at: each for at, each in self._unproven.items() if each[1].id not in fact.ids
                }
            case Traded():
                self._read_quotes(ms)
                if fact.actor is not None:
                    self._read(fact.actor, fact.suit, OPPOSITE[fact.side], fact.price)
        super().notice(fact, ms)

    def believe(self) -> Belief:
        belief = self.deals.believe((self.allowed * self._tells.fits())[self.rivals])
        if not self._crowd_counts.any():
            return belief
        average = self._crowd_logs.sum() / self._crowd_counts.sum()
        dearness = (self._crowd_logs - average * self._crowd_counts) / (self._crowd_counts + 3)
        return belief.tilted(np.exp(CROWD_TRUST * dearness))

    def _read_quotes(self, made_by_ms: int) -> None:
        for place, (ms, quote) in list(self._unproven.items()):
            if ms <= made_by_ms:
                del self._unproven[place]
                self._read(quote.seat, quote.suit, quote.side, quote.price)

    def _read(self, seat: int | None, suit: Suit, side: Side, price: int) -> None:
        index = SUITS.index(suit)
        if seat is None:
            self._crowd_logs[index] += np.log(price)
            self._crowd_counts[index] += 1
        elif seat in self.rivals:
            self._tells.note(seat, index, side, price, self.nets[seat, index])
        else:
            return
        self.news = True
