"""The Figgie bots that read the other players: one plays to win, and the other fills seats."""

from collections.abc import Iterable
from typing import ClassVar

import numpy as np

from pit.bots.figgie.beliefs import Belief
from pit.bots.figgie.counter import Counter
from pit.bots.figgie.opponent_model import OpponentModel
from pit.bots.figgie.style import Stance, Style
from pit.bots.figgie.trader import FiggieSight, Limits, Opening, Ramp
from pit.bots.figgie.worth import Worth
from pit.bots.spoof_filter import SpoofFilter
from pit.core.commands import Command
from pit.core.events import Public
from pit.games.figgie.cards import SUITS, Side, Suit
from pit.games.figgie.events import Quoted, QuotesPulled, Traded
from pit.games.figgie.moves import OPPOSITE

# Nameless prices come from the same few hands again and again, so all of them count as this many at most.
CROWD_PRICES = 40


class Reader(Counter):
    """Also infers the others' hands from their quotes and trades, and hides its own behind wide quotes."""

    attention = Ramp(1.0, 1.0)
    quote_chance = 1.0
    recount_ms = 3000
    style: ClassVar[Style] = Style(
        buying=Stance(race=Ramp(0.7, 0.9), share=0.35, margin=Ramp(0.6, -0.08), flat=Ramp(0.13, -0.14)),
        selling=Stance(race=Ramp(1.6, 1.25), share=0.35, margin=Ramp(0.15, -0.07), flat=Ramp(0.26, -0.08)),
        room=0.6,
        anchoring=0.6,
        keenness=0.5,
    )

    def limits_for(self, worth: Worth, sight: FiggieSight) -> Limits:
        return self.style.limits(sight, worth)

    def choose_quote(self, sight: FiggieSight, openings: list[Opening]) -> Command:
        return self.style.choose_quote(sight, openings, self.rng)

    def sit_down(self, sight: FiggieSight) -> None:
        super().sit_down(sight)
        self._opponents = OpponentModel(sight.rules, sight.seats)
        self._spoof_filter = SpoofFilter[Quoted]()
        self._latest: dict[tuple[Suit, Side], Quoted] = {}
        self._own_quotes: set[int] = set()
        self._crowd_evidence, self._crowd_count = np.zeros(1), 0

    def catch_up(self, sight: FiggieSight) -> None:
        self._own_quotes = set(sight.seat["own_quotes"])
        super().catch_up(sight)
        self._read_quotes(self._spoof_filter.served(sight.ms))

    def notice(self, fact: Public, ms: int) -> None:
        spoof_filter = self._spoof_filter
        if isinstance(fact, Quoted):
            if beaten := self._latest.get((fact.suit, fact.side)):
                if beaten.seat == fact.seat:
                    # Bettering one's own quote withdraws it.
                    self._withdraw([beaten.id], ms)
                else:
                    self._read_quotes(spoof_filter.release([beaten.id]))
            self._latest[fact.suit, fact.side] = fact
            if fact.id not in self._own_quotes:
                spoof_filter.hold(fact.id, fact, ms)
        elif isinstance(fact, QuotesPulled):
            self._withdraw(fact.ids, ms)
        elif isinstance(fact, Traded):
            self._read_quotes(spoof_filter.release(fact.cleared))
            if fact.actor is not None:
                self._read(fact.actor, fact.suit, OPPOSITE[fact.side], fact.price)
        super().notice(fact, ms)

    def believe(self) -> Belief:
        belief = self.deals.believe((self.allowed * self._opponents.fits())[self.rivals])
        if not self._crowd_count:
            return belief
        return belief.tilted(np.exp(self._crowd_evidence * CROWD_PRICES / (CROWD_PRICES + self._crowd_count)))

    def _withdraw(self, quote_ids: Iterable[int], ms: int) -> None:
        self._read_quotes(self._spoof_filter.served(ms))
        self._spoof_filter.release(quote_ids)

    def _read_quotes(self, quotes: Iterable[Quoted]) -> None:
        for quote in quotes:
            self._read(quote.seat, quote.suit, quote.side, quote.price)

    def _read(self, seat: int | None, suit: Suit, side: Side, price: int) -> None:
        index = SUITS.index(suit)
        if seat is None:
            fit = np.exp(self._opponents.prices.log_fit(index, side, price, net=0))
            self._crowd_evidence = self._crowd_evidence + np.log(self.deals.hand_chances @ fit)
            self._crowd_count += 1
            self.news = True
        elif seat in self.rivals:
            self._opponents.note(seat, index, side, price, self.nets.item(seat, index))
            self.news = True


class Steady(Reader):
    """Reads the table as `Reader` does, but quotes near its limits, so that it neither gives nor takes much.

    Its style was tuned against rules of thumb such as those in `tests/bots/figgie_rules.py`.
    """

    attention = Ramp(0.35, 1.0)
    quote_chance = 0.6
    recount_ms = 30_000
    style = Style(
        buying=Stance(race=Ramp(0.7, 0.4), share=0.3, margin=Ramp(0.38, -0.1), flat=Ramp(0.24, -0.14)),
        selling=Stance(race=Ramp(1.4, 0.75), share=0.55, margin=Ramp(0.43, -0.35), flat=Ramp(-0.15, -0.15)),
    )
