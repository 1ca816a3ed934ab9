"""A hall of phones that trade, and time how long each order takes to reach the whole table."""

import asyncio
import json
import time
import uuid
from collections import Counter, defaultdict
from dataclasses import dataclass
from itertools import count
from random import Random

from pit.games.figgie.cards import SUITS
from tests.benchmarks.wire import Wire, patch_in_place

ONE_PIT = {"game": "cardsum", "market": "book", "table_size": "class", "private_hands": 4}
TRADE_SHARE = 1 / 12
PATIENCE_SECONDS = 60
WARM_UP_SECONDS = 0.5
_ids = count()


async def until(condition):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not condition():
            await asyncio.sleep(0.01)


@dataclass
class Order:
    intended: float
    shown: bool = False
    then: object = None


class SharedTable:
    """One view for a table's phones, so each update is parsed once. It notes when the last has it."""

    def __init__(self, view, number):
        self.view, self.number = view, number
        self.phones = []
        self.arrivals = Counter()
        self.complete = {}
        self.orders = defaultdict(list)
        self._text, self._news = b"", None

    def parse(self, text):
        if text != self._text:
            self._text, self._news = text, json.loads(text)[1]
        return self._news

    def arrive(self, number, patch):
        if number > self.number:
            self.number = number
            patch_in_place(self.view, patch)
        self.arrivals[number] += 1
        if self.arrivals[number] == len(self.phones):
            self.complete[number] = time.perf_counter()


class Screen(Wire):
    """A projector or a console. It takes all that it is sent, and reads only its answers and the class."""

    def __init__(self, auth, cookie=""):
        super().__init__(auth, cookie)
        self.views, self.numbers, self.answers = {}, {}, {}

    def heard(self, text):
        if b'{"name":"class"' in text or not text.endswith(b'"answers":[]}]'):
            _, news = json.loads(text)
            for view in news["views"]:
                if view["name"] == "class":
                    self.see(view)
            self.answers |= {answer["id"]: answer for answer in news["answers"]}

    def see(self, message):
        if "whole" in message:
            self.views[message["name"]], self.numbers[message["name"]] = message["whole"], message["n"]
        else:
            patch_in_place(self.views[message["name"]], message["patch"])

    async def do(self, type, **fields):
        command_id = uuid.uuid4().hex
        self.emit("command", {"id": command_id, "type": type, **fields})
        await until(lambda: command_id in self.answers)
        assert self.answers[command_id]["ok"], self.answers[command_id]
        return self.answers[command_id]


class Phone(Screen):
    def __init__(self, crowd, code):
        super().__init__({"role": "phone", "code": code, "token": uuid.uuid4().hex})
        self.crowd = crowd
        self.table = None
        self.pending = {}

    @property
    def seat(self):
        return self.views.get("me", {}).get("seat")

    def connected(self):
        if not self.crowd.joined:
            self.emit("command", {"id": "join", "type": "join"})

    def heard(self, text):
        news = self.table.parse(text) if self.table else json.loads(text)[1]
        for view in news["views"]:
            if self.table and view["name"] == "table" and "patch" in view:
                self.numbers["table"] = view["n"]
                self.table.arrive(view["n"], view["patch"])
            else:
                self.see(view)
            if view["name"] == "me":
                for order in self.pending.values():
                    order.shown = True
        for answer in news["answers"]:
            if answer["id"] in self.pending:
                self._answered(self.pending.pop(answer["id"]), answer)

    def order(self, intended, then=None):
        command_id = f"{next(_ids):x}-{self.crowd.rng.getrandbits(64):x}"
        self.pending[command_id] = Order(intended, then=then)
        choose = figgie_order if self.table.view["game"] == "figgie" else book_order
        command = choose(self.table.view["market"], self.seat, self.crowd.rng)
        self.emit("command", {"id": command_id, "hand": self.table.view["hand"], **command})

    def _answered(self, order, answer):
        self.crowd.answers["accepted" if answer["ok"] else answer["code"]] += 1
        if answer["ok"]:
            # A seat's view goes out with its table's. If that has not come yet, the next has the order.
            self.table.orders[self.numbers["table"] + (not order.shown)].append(order.intended)
        if order.then:
            order.then()


class Crowd:
    def __init__(self, server, phones, codes):
        """The phones are shared out among the classes with these codes."""
        self.server = server
        self.rng = Random(1)
        self.phones = [Phone(self, codes[place % len(codes)]) for place in range(phones)]
        self.tables = []
        self.answers = Counter()
        self.joined = False

    async def connect(self):
        """All at once, and until every phone is in the class."""
        for phone in self.phones:
            phone.views, phone.table = {}, None
        await asyncio.gather(*(phone.open(int(self.server.port)) for phone in self.phones))
        await until(lambda: all(phone.views.get("me", {}).get("status") == "in" for phone in self.phones))
        self.joined = True

    async def wait_for_cards(self, hand):
        await until(lambda: all(p.views["table"].get("hand") == hand and p.seat for p in self.phones))

    def sit(self):
        tables = {}
        for phone in self.phones:
            view = phone.views["table"]
            place = phone.auth["code"], view["number"]
            phone.table = tables.setdefault(place, SharedTable(view, phone.numbers["table"]))
            phone.table.phones.append(phone)
        self.tables, self.answers = list(tables.values()), Counter()

    async def trade_at(self, rate, seconds, settle_seconds=2):
        """Open loop: each phone's orders fall due at random, `rate` a second, however the server fares."""
        due, sent = time.perf_counter(), 0
        end = due + seconds
        while (due := due + self.rng.expovariate(rate * len(self.phones))) < end:
            await asyncio.sleep(max(0, due - time.perf_counter()))
            self.rng.choice(self.phones).order(due)
            sent += 1
        await asyncio.sleep(settle_seconds)
        return sent

    async def ceiling(self, seconds):
        tables = [table.phones for table in self.tables]
        return await ceiling(tables, lambda: self.answers["accepted"], seconds)

    def delays_ms(self):
        return sorted(
            1000 * (table.complete[number] - intended)
            for table in self.tables
            for number, orders in table.orders.items()
            if number in table.complete
            for intended in orders
        )

    def figures(self, sent):
        """Of the orders since it sat down, of which `trade_at` says how many were `sent`."""
        delays, refused = self.delays_ms(), {k: n for k, n in self.answers.items() if k != "accepted"}
        return {
            "orders": sent,
            "refused": refused,
            "lost": sent - sum(refused.values()) - len(delays),
            "p50_ms": round(delays[len(delays) // 2], 1),
            "p99_ms": round(delays[len(delays) * 99 // 100], 1),
            "max_ms": round(delays[-1], 1),
        }

    def close(self):
        for phone in self.phones:
            phone.close()


async def ceiling(tables, accepted, seconds):
    """Accepted orders a second when each table sends its next as soon as its last is answered.

    With one order a table in flight, none is made stale by another, and no two share an update.
    """
    running, busy = True, set()

    def keep_busy(place, phones):
        turns = count()

        def send():
            if running:
                phones[next(turns) % len(phones)].order(time.perf_counter(), send)
            else:
                busy.remove(place)

        busy.add(place)
        send()

    for place, phones in enumerate(tables):
        keep_busy(place, phones)
    await asyncio.sleep(WARM_UP_SECONDS)
    before, started = accepted(), time.perf_counter()
    await asyncio.sleep(seconds)
    running, rate = False, (accepted() - before) / (time.perf_counter() - started)
    await until(lambda: not busy)
    return rate


def figgie_order(market, seat, rng):
    suits = market["suits"]
    if rng.random() < TRADE_SHARE:
        takes = [("buy", suits[suit]["offer"]) for suit in SUITS]
        takes += [("sell", suits[suit]["bid"]) for suit in seat["may_sell"]]
        if takes := [(type, quote) for type, quote in takes if quote and quote["seat"] != seat["seat"]]:
            type, quote = rng.choice(takes)
            return {"type": type, "quote": quote["id"]}
    suit = rng.choice(SUITS)
    if suit in seat["may_sell"] and rng.random() < 0.5:
        return {"type": "offer", "suit": suit, "price": min(suits[suit]["high"], 30)}
    return {"type": "bid", "suit": suit, "price": suits[suit]["low"]}


def book_order(market, seat, rng):
    """Orders rest a little way from the middle, apart from the share that take the best price."""
    middle, buying = round(market["public_value"]), rng.random() < 0.5
    if rng.random() < TRADE_SHARE:
        price = middle + (5 if buying else -5)
        return {"type": "buy_at" if buying else "sell_at", "round": market["round"], "price": price}
    price = middle + rng.randint(1, 5) * (-1 if buying else 1)
    return {"type": "place", "round": market["round"], "side": "bid" if buying else "ask", "price": price}
