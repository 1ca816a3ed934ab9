"""Plays the bots of a class's current hand."""

import heapq
from collections.abc import Callable, Mapping
from random import Random

from pit.bots.bot import AnyBot
from pit.bots.reaction_delay import ReactionDelay
from pit.classroom import hand_runner
from pit.classroom.hand import Hand
from pit.classroom.room import Classroom
from pit.core.commands import Command, Refusal

BotMakers = Mapping[str, Callable[[Random], AnyBot]]
OnRefusal = Callable[[str, Command, Refusal], None]
"""It is given the name of the bot too."""


class BotRunner:
    """It stores nothing: after a restart, each bot is made anew and catches up from what its seat can see."""

    def __init__(
        self,
        rng: Random,
        bots_for: Callable[[str], BotMakers],
        on_refusal: OnRefusal | None = None,
    ) -> None:
        self._rng = rng
        self._bots_for = bots_for
        self._on_refusal = on_refusal
        self._hand: Hand | None = None
        self._delay: dict[tuple[int, int], ReactionDelay] = {}
        self._seats_known = 0
        self._turns: list[tuple[int, int, int]] = []

    def advance(self, room: Classroom, ms: int, dealer: Random) -> None:
        """Move a running hand on to `ms`, with each deadline and each bot's move in turn on the way."""
        hand = room.hand
        while hand and hand.running:
            self._seat_new_bots(hand)
            if hand.phase == "countdown" and ms >= 0:
                hand_runner.advance(room, 0, dealer)
            elif self._turns and self._turns[0][0] <= ms:
                due, table, seat = heapq.heappop(self._turns)
                hand_runner.advance(room, due, dealer)
                self._take_turn(room, hand, table, seat)
            else:
                hand_runner.advance(room, ms, dealer)
                return

    def _seat_new_bots(self, hand: Hand) -> None:
        if hand is not self._hand:
            self._hand, self._delay, self._seats_known, self._turns = hand, {}, 0, []
        for table, seat in hand.bot_seats[self._seats_known :]:
            # Spread out, so that hundreds of bots do not all think in the instant of the deal.
            heapq.heappush(self._turns, (hand.ms + self._rng.randrange(1000), table, seat))
        self._seats_known = len(hand.bot_seats)

    def _take_turn(self, room: Classroom, hand: Hand, number: int, seat: int) -> None:
        table = hand.tables[number]
        if not table.in_play:
            return
        name = table.players[seat].bot or ""
        with hand_runner.contained(room, table):
            if not (delay := self._delay.get((number, seat))):
                make = self._bots_for(table.engine.game.name)[name]
                rng = Random(self._rng.getrandbits(64))
                delay = self._delay[number, seat] = ReactionDelay(make(rng), seat, rng)
            if delay.chosen is not None and table.engine.present[seat]:
                try:
                    hand_runner.move(room, table, seat, delay.chosen)
                except Refusal as refusal:
                    if self._on_refusal:
                        self._on_refusal(name, delay.chosen, refusal)
            if table.in_play:
                lands = delay.look(table.engine, hand.ms, room.settings.bot_pace)
                heapq.heappush(self._turns, (lands, number, seat))
