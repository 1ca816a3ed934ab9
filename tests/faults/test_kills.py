"""SIGKILL at random moments. `PIT_TEST_KILLS=100` makes a longer run of it."""

import os
import threading
import time
from contextlib import closing, suppress
from itertools import permutations
from random import Random

import pytest
from socketio.exceptions import BadNamespaceError

from pit.core.money import STARTING_BANK_CENTS
from pit.store import Store
from pit.store.database import check_every_page
from tests.games.random_play import random_command
from tests.store.on_disk import on_disk
from tests.waiting import until

KILLS = int(os.environ.get("PIT_TEST_KILLS", "4"))
RULES = {"figgie": {}, "cardsum": {"table_size": 4, "floor_seconds": 0}}
PLAYERS, SEATS = 8, 4


class Sitting:
    """A class whose phones play as fast as they may, and remember every command and trade that they saw."""

    def __init__(self, clients, code, game, dealing):
        self.clients, self.code, self.game, self.dealing = clients, code, game, dealing
        self.rng, self.takes, self.sent = Random(game), 0, []
        self._connect([f"{code}-{place}" * 3 for place in range(PLAYERS)])
        self.console.do("choose_rules", rules={"game": game, **RULES[game]})
        self.console.do("configure", dealing=dealing)
        for place, phone in enumerate(self.phones):
            phone.do("join")
            if dealing == "tables":
                phone.do("choose_table", table=place // SEATS + 1 if place % SEATS else None)

    @property
    def screens(self):
        return [*self.phones, self.console]

    def deal_or_resume(self):
        between_hands = [each for each in self.phones if each.views["class"]["phase"] in ("lobby", "results")]
        self.console.ask("resume")
        if self.dealing == "tables":
            for phone in between_hands:
                phone.do("ready")
            for phone in between_hands:
                if phone.views["class"]["hosted"]["host"] == phone.views["me"]["id"]:
                    phone.do("start_hand")
        elif between_hands:
            self.console.do("deal")
        for phone in self.phones:
            phone.wait(lambda phone=phone: phone.views["class"]["phase"] == "playing" and phone.seat)

    def act(self):
        who = self.rng.randrange(PLAYERS)
        phone = self.phones[who]
        market, seat = phone.market, phone.seat
        if self.rng.random() < 0.002:
            who, fields = PLAYERS, {"type": "bell"}
        else:
            fields = random_command(self.game, market, seat, self.rng).model_dump()
        if "suit" in fields and (fields["type"] == "bid") != (fields["price"] < 50):
            # Figgie's quotes are kept from crossing, so that every trade has a buy or a sell behind it.
            return
        message = self.screens[who].message(fields["type"], fields)
        self.sent.append((who, message))
        self.screens[who].post(**message)

    def reconnect_and_compare(self):
        before = self.screens
        self._connect([phone.auth["token"] for phone in self.phones])
        for old, new in zip(before[:PLAYERS], self.phones, strict=True):
            assert new.market["trades"][: len(old.market["trades"])] == old.market["trades"]
            room = new.views["class"]
            assert room["phase"] == "results" or room["hand"]["paused"]["reason"] == "restart"

        # Every command is sent again, answered or not.
        logged = self._events_at_tables()
        again = [self.screens[who].post(**message) for who, message in self.sent]
        for (who, message), wait in zip(self.sent, again, strict=True):
            first, second = before[who].answers.get(message["id"]), wait()
            assert first in (None, second) or first["code"] == "too_fast"
            self.takes += second["ok"] and message["type"] in ("buy", "sell")
        assert self._events_at_tables() == logged or any(each["type"] == "bell" for _, each in self.sent)
        self.sent.clear()
        # Each answer comes after the views that were due before it.
        for phone in self.phones:
            phone.ask("stop_practice")

    def check_books(self):
        self.console.ask("bell")
        hands = self.clients.server.export(self.code)["hands"]
        trades = sum(len(hand["trades"]) for hand in hands)
        print(
            f"{self.game}: {trades} trades at {len(hands)} tables, for {self.takes} accepted buys and sells"
        )
        assert trades == self.takes
        for phone in self.phones:
            own = [
                seat for hand in hands for seat in hand["seats"] if seat["name"] == phone.views["me"]["name"]
            ]
            bank = STARTING_BANK_CENTS + sum(seat["profit_cents"] for seat in own)
            until(lambda phone=phone, bank=bank: phone.views["me"]["bank_cents"] == bank)

    def _connect(self, tokens):
        clients, code = self.clients, self.code
        self.console = clients.connect(
            {"role": "console", "code": code}, headers={"Cookie": clients.cookie()}
        )
        self.phones = [clients.connect({"role": "phone", "code": code, "token": each}) for each in tokens]

    def _events_at_tables(self):
        with closing(Store(self.clients.server.data)) as store:
            return store._db["events"].count_where("class = ? AND table_number > 0", [self.code])


def class_to_delete(clients, console, title):
    code = console.do("new_class", alongside=True)["code"]
    own = clients.connect({"role": "console", "code": code}, headers={"Cookie": clients.cookie()})
    own.do("configure", title=title)
    return code


@pytest.mark.parametrize("games", list(permutations(RULES)), ids="+".join)
def test_nothing_acknowledged_is_lost_and_nothing_is_done_twice(server, clients, games):
    """A class that is dealt to and one of open tables play, while a third is being deleted."""
    rng, club = Random(1), clients.console().do("new_class", alongside=True)["code"]
    lecture, _ = sittings = [
        Sitting(clients, *each)
        for each in zip([server.code, club], games, ["instructor", "tables"], strict=True)
    ]
    for kill in range(KILLS // len(RULES)):
        title = f"Zqdeleted{kill}"
        deleting = {"id": f"delete-{kill}", "code": class_to_delete(clients, lecture.console, title)}
        for each in sittings:
            each.deal_or_resume()
        killer = threading.Timer(rng.uniform(0.1, 1), server.kill)
        killer.start()
        with suppress(BadNamespaceError):
            lecture.console.post("delete_class", **deleting)
            while killer.is_alive():
                for each in sittings:
                    each.act()
                time.sleep(0.004)
        killer.join()
        for screen in (screen for each in sittings for screen in each.screens):
            screen.wait(lambda screen=screen: screen.cut)
        server.start()
        for each in sittings:
            each.reconnect_and_compare()
        lecture.console.do("delete_class", **deleting)
        assert not on_disk(server.data, [title])
    for each in sittings:
        each.check_books()
    assert sum(each.takes for each in sittings) > 0
    check_every_page(server.data / "pit.db")
