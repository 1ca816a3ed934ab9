"""One student's private hand against bots, and the views of it."""

from collections.abc import Iterable
from random import Random
from typing import Any

from pit.bots.runner import BotRunner
from pit.classroom import events, student_commands, views
from pit.classroom.room import Classroom
from pit.core.commands import Refusal
from pit.games.game import View
from pit.live.clock import LONGEST_LAP_MS
from pit.live.dispatcher import Answer, command_fields, refused
from pit.live.manager import ClassManager
from pit.live.publisher import Outbox, Publisher, Topic

# The gentlest opponents are the cheapest too, and they leave a price up long enough for a beginner to take.
SETTINGS = events.Settings(bot_level="noise", bot_pace="slow")
TOPICS = [Topic("me"), Topic("table"), Topic("class")]
ANSWERS_KEPT = 50


class PracticeHand:
    """It has a clock of its own, which falls behind rather than hold the server up."""

    def __init__(
        self, manager: ClassManager, key: str, number: int, outbox: Outbox, rng: Random, now: int
    ) -> None:
        self.ticked_at = self.watched_at = self._advanced_at = now
        self._manager = manager
        self._key = key
        self._rng = rng
        self._bots = BotRunner(rng)
        self._answers: dict[str, Answer] = {}
        self._publisher = Publisher(outbox, self)
        self._room = _room_for_one(manager.room, key, number)
        self._rules = manager.room.rules
        self._bots.advance(self._room, 0, rng)
        assert self._room.hand
        self._hand = self._room.hand
        (self._table,) = self._hand.tables.values()

    @property
    def in_play(self) -> bool:
        return self._table.in_play

    def suits(self, room: Classroom) -> bool:
        """Whether its student is still in the class, and its rules are still the class's."""
        student = room.student_with(self._key)
        return student is not None and student.status == "in" and room.rules is self._rules

    def show(self) -> None:
        self._publisher.show(self._key, TOPICS, self._hand.ms, again=True)

    def advance(self, now: int) -> None:
        lap, self._advanced_at = min(now - self._advanced_at, LONGEST_LAP_MS), now
        self._bots.advance(self._room, self._hand.ms + lap, self._rng)
        if self._room.take_unsaved():
            self._publisher.touch_all()
            self._publisher.flush(now, self._hand.ms)

    def answer(self, given_id: str, message: dict[str, Any], now: int) -> Answer:
        """Carry out a move. A repeat gets the first answer."""
        if given_id not in self._answers:
            self.advance(now)
            try:
                student_commands.carry_out(
                    self._room, self._key, command_fields(message), self._rng, hand_number=message["hand"]
                )
                self._answers[given_id] = {"id": given_id, "ok": True}
            except Refusal as refusal:
                self._answers[given_id] = refused(message, refusal)
            self.advance(now)
            if len(self._answers) > ANSWERS_KEPT:
                del self._answers[next(iter(self._answers))]
        return self._answers[given_id]

    def build(self, topic: Topic) -> View:
        if topic.name == "table":
            return views.table_view(self._room, self._hand, self._table)
        if topic.name == "class":
            return {**views.class_view(self._room), "finished_hands": [], "solo": True}
        own = views.own_view(self._manager.room, self._key)
        return {**own, "hand": self._hand.number, **views.own_seat_view(self._table, 0)}

    def poll_ms(self, topic: Topic) -> int | None:
        return None

    def moves_with(self, topic: Topic) -> Iterable[Topic]:
        return ()


def _room_for_one(real: Classroom, key: str, number: int) -> Classroom:
    student = real.students[real.credentials.students[key]]
    # There is no other table to keep in step with.
    rules = real.rules.stored() | {"matched_deals": False}
    room = Classroom()
    room.log_events(
        [
            events.ClassOpened(real.code, rehearsal=False),
            events.Configured(SETTINGS),
            events.RulesChosen(real.rules_name, rules),
            events.Joined(student.id, student.alias, student.name, bot=None),
            events.KeyIssued(student.id, key),
            events.ConnectionChanged(student.id, connected=True),
            events.HandAnnounced(number, True, real.rules_name, rules, countdown_ms=0),
        ]
    )
    return room
