"""SIGKILL at random moments. `PIT_TEST_KILLS=100` makes a longer run of it."""

import os
import threading
import time
from contextlib import closing, suppress
from random import Random

import pytest
from socketio.exceptions import BadNamespaceError

from pit.core.money import STARTING_BANK_CENTS
from pit.store import Store
from pit.store.database import check_every_page
from tests.games.random_play import random_command
from tests.waiting import until

KILLS = int(os.environ.get("PIT_TEST_KILLS", "6"))
RULES = {"figgie": {}, "cardsum": {"table_size": 4, "floor_seconds": 0}}
PLAYERS = 8


class Sitting:
    """Phones that play as fast as they may, and remember every command and every trade that they saw."""

    def __init__(self, clients, game):
        self.clients, self.game, self.rng = clients, game, Random(game)
        self.console, self.phones = clients.console(), clients.students(PLAYERS)
        self.console.do("choose_rules", rules={"game": game, **RULES[game]})
        self.takes = 0
        self.sent = []

    def play_until_killed(self):
        self.console.ask("resume")
        if self.console.views["class"]["phase"] in ("lobby", "results"):
            self.console.do("deal")
        hand = self.console.views["class"]["hand"]["number"]
        for phone in self.phones:
            phone.wait(lambda views=phone.views: views["table"].get("hand") == views["me"]["hand"] == hand)
        killer = threading.Timer(self.rng.uniform(0.1, 1), self.clients.server.kill)
        killer.start()
        with suppress(BadNamespaceError):
            while killer.is_alive():
                self._act()
                time.sleep(0.004)
        killer.join()
        for screen in self.screens:
            screen.wait(lambda screen=screen: screen.cut)

    @property
    def screens(self):
        return [*self.phones, self.console]

    def restart_and_compare(self):
        server, before = self.clients.server.start(), self.screens
        self.console = self.clients.console()
        self.phones = [self.clients.phone(phone.auth["token"]) for phone in self.phones]
        for old, new in zip(before[:PLAYERS], self.phones, strict=True):
            assert new.market["trades"][: len(old.market["trades"])] == old.market["trades"]
        hand = self.console.views["class"]
        assert hand["phase"] == "results" or hand["hand"]["paused"]["reason"] == "restart"

        # Every command is sent again, answered or not.
        logged = events_in(server)
        again = [self.screens[who].post(**message) for who, message in self.sent]
        for (who, message), wait in zip(self.sent, again, strict=True):
            first, second = before[who].answers.get(message["id"]), wait()
            assert first in (None, second) or first["code"] == "too_fast"
            self.takes += second["ok"] and message["type"] in ("buy", "sell")
        assert events_in(server) == logged or any(message["type"] == "bell" for _, message in self.sent)
        self.sent.clear()

    def _act(self):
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
        message = phone.message(fields["type"], fields)
        self.sent.append((who, message))
        self.screens[who].post(**message)


def events_in(server):
    with closing(Store(server.data)) as store:
        return store._db["events"].count_where("table_number > 0")


@pytest.mark.parametrize("game", RULES)
def test_nothing_acknowledged_is_lost_and_nothing_is_done_twice(server, clients, game):
    sitting = Sitting(clients, game)
    for _ in range(KILLS // len(RULES)):
        sitting.play_until_killed()
        sitting.restart_and_compare()
    sitting.console.ask("bell")

    hands = server.export()["hands"]
    trades = sum(len(hand["trades"]) for hand in hands)
    print(f"{game}: {trades} trades at {len(hands)} tables, for {sitting.takes} accepted buys and sells")
    assert trades == sitting.takes > 0
    for phone in sitting.phones:
        name = phone.views["me"]["name"]
        profit = sum(seat["profit_cents"] for hand in hands for seat in hand["seats"] if seat["name"] == name)
        until(
            lambda phone=phone, profit=profit: phone.views["me"]["bank_cents"] == STARTING_BANK_CENTS + profit
        )
    check_every_page(server.data / "pit.db")


def test_a_dealt_class_and_one_of_open_tables_are_both_back_with_their_trades(server, clients):
    lecture, dealt_to = clients.console(), clients.students(4)
    code = lecture.do("new_class", alongside=True)["code"]
    club = clients.connect({"role": "console", "code": code}, headers={"Cookie": clients.cookie()})
    club.do("configure", dealing="tables")
    at_table = [clients.connect({"role": "phone", "code": code, "token": each * 16}) for each in "abcd"]
    for phone, table in zip(at_table, [None, 1, 1, 1], strict=True):
        phone.do("join")
        phone.do("choose_table", table=table)
        phone.do("ready")
    at_table[0].do("start_hand")
    lecture.do("deal")
    for seller, buyer, *_ in (dealt_to, at_table):
        for phone in (seller, buyer):
            phone.wait(lambda phone=phone: phone.seat)
        seller.do("offer", suit=seller.seat["may_sell"][0], price=9)
        buyer.do("buy", quote=seller.seat["own_quotes"][-1])

    server.kill()
    server.start()
    for buyer in (dealt_to[1], at_table[1]):
        back = clients.connect(buyer.auth)
        assert back.views["class"]["hand"]["paused"]["reason"] == "restart"
        assert [trade["price"] for trade in back.market["trades"]] == [9]
