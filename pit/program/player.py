"""What a program sends, given its views. It has no socket and no clock of its own."""

import secrets
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from pit.bots.bot import AnyBot
from pit.bots.reaction_delay import reaction_ms
from pit.core.commands import Command, Refusal
from pit.core.money import dollars
from pit.games.registry import game_in_a_sentence
from pit.program.views import Json, UnknownEvent, Views

RETRY_MS = 5000
_REFUSALS_THAT_PASS = ("too_fast", "not_saved")


class ClassOver(Exception):
    """The class needs the program no more. Its message says why."""


class CannotPlay(Exception):
    """The program cannot go on. Its message says why, and what to do."""


class _Sent(NamedTuple):
    id: str
    type: str
    move: Command | None


class Player:
    """One program in one class, over all its connections. It has one command unanswered at most."""

    def __init__(
        self,
        name: str,
        make_bot: Callable[[str, Random], AnyBot],
        rng: Random,
        *,
        table: int | None = None,
        game: str | None = None,
        say: Callable[[str], None],
        on_refusal: Callable[[Command, Refusal], None],
    ) -> None:
        """`make_bot` is given the name of each hand's game. `table` is the open table to wait for.

        Without one, it keeps to the open tables that play `game`, if that is given.
        """
        self.views = Views()
        self.has_joined = False
        self._name = name
        self._table = table
        self._game = None if table else game
        self._make_bot = make_bot
        self._rng = rng
        self._say = say
        self._on_refusal = on_refusal
        self._bot: AnyBot | None = None
        self._bot_hand: int | None = None
        self._result_untold = False
        self._place_told = ""
        self._sent: _Sent | None = None
        self._look_at = self._retry_at = 0

    def start_connection(self) -> None:
        """A move that the last connection left unanswered is not sent again: the market has moved on."""
        self.views, self._sent = Views(), None

    def hear(self, news: Json, now: int) -> None:
        for change in news["views"]:
            self.views.apply(change, now)
        for answer in news["answers"]:
            if (sent := self._sent) and answer["id"] == sent.id:
                self._sent = None
                if not answer["ok"]:
                    self._note_refusal(sent, Refusal(answer["code"], answer["message"]), now)

    def next_command(self, now: int) -> Json | None:
        """The command to send now, if any. Raises `ClassOver` or `CannotPlay` when it is time to stop."""
        room, me = self.views["class"], self.views["me"]
        if not room:
            return None
        self._tell_result()
        self._stop_if_out()
        if me["status"] == "in" and not self.has_joined:
            self.has_joined = True
            aliases = self._name and room["settings"]["names"] == "aliases"
            why = " This class gives everyone an alias." if aliases else ""
            self._say(f"Joined class {room['code']} as {me['name']}.{why} Ctrl-C leaves it.")
        if self._sent:
            return None
        if room["hosted"] and not room["hosted"]["alone"]:
            number = room["hosted"]["number"]
            if self._table not in (None, number):
                self._tell_place(f"It leaves table {number} for table {self._table} after any hand there.")
                return self._send({"type": "leave_table"}) if now >= self._retry_at else None
            if room["phase"] != "playing" and not self._plays((room["after_bell"] or room)["rules"]["game"]):
                self._tell_place(f"It leaves table {number}, which plays another game next.")
                if now < self._retry_at:
                    return None
                # Where tables are listed without their games, it may come straight back.
                self._retry_at = now + RETRY_MS
                return self._send({"type": "leave_table"})
            self._tell_place(f"At table {number}, which plays {room['rules']['name']}.")
        if self.views.may_move:
            return self._move(now) if now >= self._look_at else None
        if now < self._retry_at:
            return None
        if not self.has_joined:
            return self._send({"type": "join", "name": self._name, "program": True})
        if room["settings"]["dealing"] != "instructor" and not room["hosted"]:
            return self._find_a_table()
        if not me["ready"] and room["phase"] in ("lobby", "results"):
            return self._send({"type": "ready"})
        return None

    def _find_a_table(self) -> Json | None:
        """Alone it deals itself in. At open tables it waits for a seat, and leaves hosting to people."""
        me = self.views["me"]
        if me["cannot_play"]:
            return None
        if self.views["class"]["settings"]["dealing"] == "alone":
            return self._send({"type": "start_hand"})
        tables = self.views["open_tables"].get("tables") or []
        for table in sorted(tables, key=lambda each: each["phase"] != "lobby"):
            number = table["number"]
            is_wanted = self._table in (None, number) and self._plays(table.get("game"))
            if table["free"] and number not in me["barred_from"] and is_wanted:
                return self._send({"type": "choose_table", "table": number})
        place = f"table {self._table}" if self._table else "an open table"
        of_game = (
            f" of {game_in_a_sentence(self._game)}. To try another game, give --table" if self._game else ""
        )
        self._tell_place(f"Waiting for a seat at {place}{of_game}.")
        return None

    def _plays(self, game: str | None) -> bool:
        """An earlier release lists its tables without their games, and then any is worth a try."""
        return not (game and self._game) or game == self._game

    def _tell_place(self, words: str) -> None:
        if words != self._place_told:
            self._place_told = words
            self._say(words)

    def _move(self, now: int) -> Json | None:
        table, settings = self.views["table"], self.views["class"]["settings"]
        try:
            sight = self.views.sight(now)
        except UnknownEvent:
            raise CannotPlay("The class runs a later release of Pit. Update yours, and join again.") from None
        if not self._bot or self._bot_hand != table["hand"]:
            self._bot = self._make_bot(table["game"], Random(self._rng.getrandbits(64)))
            self._bot_hand, self._result_untold = table["hand"], True
        move = self._bot.answer_check(sight) if self.views["me"]["owes_belief"] else self._bot.act(sight)
        if move is None:
            # The server makes a move wait. This does as much for no move, as `pit simulate` does.
            self._look_at = now + reaction_ms(self._rng, settings["bot_pace"]) // settings["speed"]
            return None
        return self._send({**move.model_dump(mode="json"), "hand": table["hand"], "ms": sight.ms}, move)

    def _send(self, fields: Json, move: Command | None = None) -> Json:
        self._sent = _Sent(secrets.token_hex(12), fields["type"], move)
        return {"id": self._sent.id, **fields}

    def _note_refusal(self, sent: _Sent, refusal: Refusal, now: int) -> None:
        if refusal.code in _REFUSALS_THAT_PASS:
            self._look_at = self._retry_at = now + RETRY_MS // 5
        elif sent.move:
            self._on_refusal(sent.move, refusal)
        elif sent.type == "join":
            fix = " Give another with --name." if refusal.code.startswith("name_") else ""
            raise CannotPlay(refusal.message + fix)
        else:
            self._retry_at = now + RETRY_MS

    def _tell_result(self) -> None:
        table, me = self.views["table"], self.views["me"]
        finished = self.views["class"]["phase"] in ("results", "ended")
        if self._result_untold and finished and table.get("hand") == self._bot_hand and "bank_cents" in me:
            self._result_untold = False
            place = f", which ranks {me['rank']} of {me['ranked']}" if me["rank"] else ""
            self._say(f"Hand {table['hand']} is over. Its bank is {dollars(me['bank_cents'])}{place}.")

    def _stop_if_out(self) -> None:
        room, status = self.views["class"], self.views["me"].get("status")
        if not self.has_joined:
            if room["phase"] == "closed":
                raise CannotPlay("No class with that code is open there. Check the link on the projector.")
            if room["phase"] == "ended":
                raise CannotPlay("This class has ended.")
        elif room["phase"] == "closed":
            raise ClassOver("The instructor has closed the class.")
        elif room["phase"] == "ended":
            raise ClassOver("The class has ended.")
        elif status != "in":
            if not room["settings"]["programs"]:
                raise CannotPlay("The instructor has turned programs off.")
            if status in ("removed", "banned"):
                raise CannotPlay("The instructor has removed this program from the class.")
            raise CannotPlay("This program's seat has been given up, or moved to another device.")
