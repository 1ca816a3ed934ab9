"""Solo practice: private hands against bots, for students who are waiting for the deal.

Each is a throwaway classroom that is never stored. Its views take the place of the class's on that student's
phone, so the game's own screens show it. None runs while the class has a hand or a question.
"""

from collections import deque
from collections.abc import Sequence
from random import Random
from typing import Any

from pit.classroom.room import Classroom
from pit.core.commands import Malformed, Refusal
from pit.games.registry import MOVES
from pit.live.connections import Connection, Connections
from pit.live.dispatcher import Answer, command_id, refused
from pit.live.limits import RateLimit
from pit.live.manager import ClassManager
from pit.live.practice_hand import PracticeHand
from pit.live.publisher import Kind, Outbox

START, STOP = "start_practice", "stop_practice"
MOST_BOTS = 2000
# What practice may take of one step, for commands and again for bots. The rest waits for the next.
BUDGET_MS = 8
TICK_MS = 250
ABANDONED_MS = 30_000


def is_for_practice(message: object) -> bool:
    """Practice hands are numbered below zero, so a late move can never land in the class's hand."""
    if not isinstance(message, dict) or not isinstance(kind := message.get("type"), str):
        return False
    hand = message.get("hand")
    return kind in (START, STOP) or (type(hand) is int and hand < 0 and kind in MOVES)


class Practice:
    """It is the outbox of every practice hand too, where a student's key stands for all their tabs."""

    def __init__(self, manager: ClassManager, connections: Connections, outbox: Outbox) -> None:
        self._manager = manager
        self._connections = connections
        self._outbox = outbox
        self._hands: dict[str, PracticeHand] = {}
        self._inbox: deque[tuple[Connection, dict[str, Any]]] = deque()
        self._limit = RateLimit(burst=20, refill_ms=200)
        self._dealt = 0
        self._switched: dict[str, None] = {}

    def receive(self, connection: Connection, message: Any) -> None:
        self._inbox.append((connection, message))

    def has(self, connection: Connection) -> bool:
        return connection.key in self._hands and connection.belongs_to(self._manager.room)

    def show_again(self, connection: Connection) -> None:
        self._hands[connection.key].show()

    def send(self, connections: Sequence[str], kind: Kind, message: dict[str, Any]) -> None:
        tabs = [tab.id for key in connections for tab in self._connections.with_key(key) if self.has(tab)]
        self._outbox.send(tabs, kind, message)

    def step(self) -> list[Connection]:
        """Do a step's share of the work, and return the tabs that have begun or stopped practising."""
        if self._hands and _why_not(self._manager.room):
            self._switched |= dict.fromkeys(self._hands)
            self._hands.clear()
        self._answer_some()
        self._advance_some()
        switched, self._switched = self._switched, {}
        return [tab for key in switched for tab in self._connections.with_key(key)]

    def _answer_some(self) -> None:
        clock = self._manager.clock
        until = clock.ms() + BUDGET_MS
        while self._inbox:
            connection, message = self._inbox.popleft()
            try:
                answer = self._answer(connection, message, clock.ms())
            except Refusal as refusal:
                answer = refused(message, refusal)
            self._outbox.send([connection.id], "answer", answer)
            if clock.ms() >= until:
                return

    def _advance_some(self) -> None:
        """The hand that has waited longest comes first, and then goes to the back."""
        clock = self._manager.clock
        until = clock.ms() + BUDGET_MS
        while self._hands:
            key, now = next(iter(self._hands)), clock.ms()
            if now - self._hands[key].ticked_at < TICK_MS:
                return
            hand = self._hands[key] = self._hands.pop(key)
            hand.ticked_at = now
            if self._connections.with_key(key):
                hand.watched_at = now
            if now - hand.watched_at < ABANDONED_MS and hand.suits(self._manager.room):
                hand.advance(now)
            else:
                self._stop(key)
            if clock.ms() >= until:
                return

    def _answer(self, connection: Connection, message: dict[str, Any], now: int) -> Answer:
        key, given_id = connection.key, command_id(message)
        if given_id is None:
            raise Malformed("A command needs an id of up to 64 printable ASCII characters.")
        if not self._limit.take(key, now):
            raise Refusal("too_fast", "That was too fast. Wait a moment.")
        if message["type"] == START:
            self._start(connection, now)
        elif message["type"] == STOP:
            self._stop(key)
        elif self.has(connection):
            return self._hands[key].answer(given_id, message, now)
        else:
            raise Refusal("practice_over", "That practice hand is over.")
        return {"id": given_id, "ok": True}

    def _start(self, connection: Connection, now: int) -> None:
        room, key = self._manager.room, connection.key
        student = room.student_with(key) if connection.belongs_to(room) else None
        if not student or student.status != "in":
            raise Refusal("not_joined", "Join the class first.")
        if reason := _why_not(room):
            raise Refusal("no_practice", reason)
        if key in self._hands and self._hands[key].in_play:
            return
        bots_each = room.rules.table_sizes.smallest - 1
        self._stop(key)
        if (len(self._hands) + 1) * bots_each > MOST_BOTS:
            raise Refusal("practice_full", "Every practice table is taken. Try again in a minute.")
        self._dealt += 1
        rng = Random(self._manager.rng.getrandbits(64))
        self._hands[key] = PracticeHand(self._manager, key, -self._dealt, self, rng, now)
        self._switched[key] = None

    def _stop(self, key: str) -> None:
        if self._hands.pop(key, None):
            self._switched[key] = None


def _why_not(room: Classroom) -> str | None:
    if room.ended or not room.settings.solo_practice:
        return "Your instructor has not opened practice."
    if room.active_hand:
        return "Practice waits until this hand is over."
    return "Practice waits until this question is over." if room.lessons.asking else None
