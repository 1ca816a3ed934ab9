"""Hosted tables, out of step: `python -m tests.benchmarks.hosted --tables 200`. See docs/performance.md."""

import asyncio
import gc
import json
import time
import uuid
from collections import Counter
from random import Random
from statistics import median

import click
import psutil

from pit.classroom.events import COUNTDOWN_MS
from pit.web.context import PLAYER_COOKIE
from tests.benchmarks.crowd import Screen, figgie_order, until
from tests.benchmarks.lecture import ORDERS_A_SECOND, allow_many_sockets, lecture_hall, memory_mb, running

SEATS = 5
TRADING_SECONDS = 60
READING_SECONDS = (5, 15)


class Tally:
    """What all the phones saw. An update is known by its hand and its number."""

    def __init__(self):
        self.answers = Counter()
        self.accepted = []
        self.last_arrival = {}
        self.recap_seconds = []

    def delays_ms(self):
        return sorted(1000 * (self.last_arrival[update] - due) for update, due in self.accepted)


class Student(Screen):
    """A phone that gets ready, deals if it is the host, trades, and asks for its recap after each bell."""

    def __init__(self, server, tally, rng):
        super().__init__({"role": "phone", "code": server.code, "token": uuid.uuid4().hex})
        self.server, self.tally, self.rng = server, tally, rng
        self.due = {}

    @property
    def room(self):
        return self.views["class"]

    @property
    def is_trading(self):
        return self.room["phase"] == "playing" and self.views["me"]["seat"]

    def heard(self, text):
        _, news = json.loads(text)
        for view in news["views"]:
            self.see(view)
            if view["name"] == "table":
                self.update = self.views["table"].get("hand"), view["n"]
                self.tally.last_arrival[self.update] = time.perf_counter()
        for answer in news["answers"]:
            if due := self.due.pop(answer["id"], None):
                self.tally.answers["accepted" if answer["ok"] else answer["code"]] += 1
                self.tally.accepted += [(self.update, due)] * answer["ok"]
            else:
                self.answers[answer["id"]] = answer

    def order(self, due):
        command_id, table = uuid.uuid4().hex, self.views["table"]
        self.due[command_id] = due
        command = figgie_order(table["market"], self.views["me"]["seat"], self.rng)
        self.emit("command", {"id": command_id, "hand": table["hand"], **command})

    async def play(self, hosts, hand_seconds):
        # The first deals are spread over the length of a hand, and so are the bells from then on.
        await asyncio.sleep(self.rng.uniform(0, hand_seconds) if hosts else 0)
        async with asyncio.TaskGroup() as recaps:
            while True:
                if hosts:
                    await self._wait(lambda: not self._awaits_somebody())
                await self.do("start_hand" if hosts else "ready")
                await self._wait(lambda: self.room["phase"] == "playing")
                await self._wait(self._has_result)
                recaps.create_task(self._ask_for_recap(self.room["hand"]["number"]))
                await asyncio.sleep(self.rng.uniform(*READING_SECONDS))

    def _awaits_somebody(self):
        return self.room["hosted"] and any(each["awaited"] for each in self.room["hosted"]["players"])

    async def _wait(self, condition):
        while not condition():
            await asyncio.sleep(self.rng.uniform(0.2, 0.6))

    async def _ask_for_recap(self, hand):
        """As the page does: again when the analysis has moved on, at the pace that Pit names."""
        rang, wait_ms = time.perf_counter(), 1000
        request = f"GET /recap/{self.server.code}/{hand} HTTP/1.0\r\nHost: 127.0.0.1:{self.server.port}\r\n"
        while True:
            await asyncio.sleep(wait_ms / 1000 * self.rng.uniform(0.25, 1.75))
            if not self._has_result():
                return
            before = dict(self.views["analysis"])
            reader, writer = await asyncio.open_connection("127.0.0.1", self.server.port)
            writer.write(f"{request}Cookie: {PLAYER_COOKIE}={self.auth['token']}\r\n\r\n".encode())
            _, _, body = (await reader.read()).partition(b"\r\n\r\n")
            writer.close()
            if "hands" in (answer := json.loads(body)):
                self.tally.recap_seconds.append(time.perf_counter() - rang)
                return
            wait_ms = answer["retry_ms"]
            await self._wait(lambda seen=before: self.views["analysis"] != seen or not self._has_result())

    def _has_result(self):
        return self.room["phase"] == "results"


async def seat(students, size):
    """Each `size` students take a table, which the first of them opens."""

    async def table(host, *guests):
        await host.do("choose_table", table=None)
        for guest in guests:
            await guest.do("choose_table", table=host.room["hosted"]["number"])

    await asyncio.gather(*(table(*students[at : at + size]) for at in range(0, len(students), size)))


async def trade(students, seconds, rng):
    """Open loop, as in the lecture. An order that falls due between a student's hands is not sent."""
    due, sent = time.perf_counter(), 0
    end = due + seconds
    while (due := due + rng.expovariate(ORDERS_A_SECOND * len(students))) < end:
        await asyncio.sleep(max(0, due - time.perf_counter()))
        if (student := rng.choice(students)).is_trading:
            student.order(due)
            sent += 1
    await asyncio.sleep(2)
    return sent


async def measure(server, tables, size, hand_seconds):
    tally, rng = Tally(), Random(1)
    students = [Student(server, tally, rng) for _ in range(tables * size)]
    async with lecture_hall(server, 0) as (_, console):
        await console.do("choose_rules", rules={"game": "figgie", "trading_seconds": hand_seconds})
        await console.do("configure", dealing="tables" if size > 1 else "alone")
        await asyncio.gather(*(each.open(int(server.port)) for each in students))
        await until(lambda: all("class" in each.views for each in students))
        await asyncio.gather(*(each.do("join") for each in students))
        if size > 1:
            await seat(students, size)
        playing = [
            asyncio.create_task(each.play(place % size == 0, hand_seconds))
            for place, each in enumerate(students)
        ]
        await asyncio.sleep(hand_seconds + COUNTDOWN_MS / 1000)

        process = psutil.Process(server.process.pid)
        process.cpu_percent()
        sent = await trade(students, TRADING_SECONDS, rng)
        cpu_percent, delays = round(process.cpu_percent()), tally.delays_ms()
        for task, student in zip(playing, students, strict=True):
            assert not task.done(), task.exception()
            task.cancel()
            student.close()
    return {
        "tables": tables,
        "phones": len(students),
        "bells": len(console.views["class"]["finished_hands"]),
        "orders": sent,
        "refused": {code: count for code, count in tally.answers.items() if code != "accepted"},
        "lost": sent - tally.answers.total(),
        "p50_ms": round(delays[len(delays) // 2], 1),
        "p99_ms": round(delays[len(delays) * 99 // 100], 1),
        "max_ms": round(delays[-1], 1),
        "recaps": len(tally.recap_seconds),
        "recap_median_s": round(median(tally.recap_seconds), 1),
        "cpu_percent": cpu_percent,
        "rss_mb": memory_mb(server)[1],
    }


@click.command()
@click.option("--tables", type=click.IntRange(1, 400), default=200)
@click.option(
    "--alone", is_flag=True, help="One student and three bots at each table, and not five students."
)
@click.option("--hand-seconds", type=click.IntRange(30, 240), default=120)
def main(tables, alone, hand_seconds):
    allow_many_sockets()
    # A collection in this process would count as the server's delay.
    gc.disable()
    with running("eventlet") as server:
        figures = asyncio.run(measure(server, tables, 1 if alone else SEATS, hand_seconds))
    click.echo("\n".join(f"{name:14} {value}" for name, value in figures.items()))


if __name__ == "__main__":
    main()
