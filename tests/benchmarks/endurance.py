"""Memory over many hands, and start-up as classes pile up: `python -m tests.benchmarks.endurance`."""

import asyncio
import sqlite3
import time
from contextlib import closing, suppress

import click
import psutil

from tests.benchmarks.crowd import until
from tests.benchmarks.lecture import allow_many_sockets, deal, lecture_hall, memory_mb, running

# Ten seconds of this fill each table's log about as a whole hand of real play does.
BRISK_ORDERS_A_SECOND = 1.5
HAND_SECONDS = 10
SAMPLE_SECONDS = 0.25
COPIES = 4


async def sample_memory(server, samples):
    while True:
        # The worker may end between being listed and being measured.
        with suppress(psutil.NoSuchProcess):
            samples.append(memory_mb(server))
        await asyncio.sleep(SAMPLE_SECONDS)


async def play(server, phones, hands):
    async with lecture_hall(server, phones) as (crowd, console):
        await crowd.connect()
        samples = []
        sampling = asyncio.create_task(sample_memory(server, samples))
        for hand in range(1, hands + 1):
            await deal(crowd, console, hand)
            await crowd.trade_at(BRISK_ORDERS_A_SECOND, HAND_SECONDS)
            await console.do("bell")
            await until(lambda: console.views["class"]["phase"] == "results")
            # Pit analyses a hand only when somebody asks for its slides or a recap.
            await asyncio.to_thread(server.has_slides, server.code)
            own, together = map(max, zip(*samples, strict=True))
            click.echo(f"Hand {hand}: at most {own} MB, and {together} MB with the worker")
            samples.clear()
        sampling.cancel()
        await console.do("end_class")


def copy_class(server, code, copies=COPIES):
    """More finished classes of the same size, without the minutes that each takes to play."""
    with closing(sqlite3.connect(server.data / "pit.db")) as db:
        for copy in (f"K{number:04}" for number in range(copies)):
            with db:
                db.execute(
                    """INSERT INTO events SELECT NULL, ?, hand, table_number, ms, kind, version, body
                    FROM events WHERE class = ? ORDER BY id""",
                    [copy, code],
                )
                db.execute(
                    """INSERT INTO classes SELECT ?, opened_at, active_at, clock_ms, title, rehearsal, ended,
                    students, hands, hosted_clocks FROM classes WHERE code = ?""",
                    [copy, code],
                )


def start_up(server):
    """The best of three, since the disk's cache and the machine's other work only ever add to it."""
    seconds = []
    for _ in range(3):
        server.stop()
        started = time.perf_counter()
        server.start()
        seconds.append(time.perf_counter() - started)
    size = sum(path.stat().st_size for path in server.data.glob("pit.db*")) / 1e6
    click.echo(f"Start-up with {size:.0f} MB stored: {min(seconds):.2f} s")


@click.command()
@click.option("--phones", type=click.IntRange(4, 2000), default=1000)
@click.option("--hands", type=click.IntRange(1, 30), default=15)
def main(phones, hands):
    allow_many_sockets()
    with running("eventlet") as server:
        start_up(server)
        code = server.code
        asyncio.run(play(server, phones, hands))
        start_up(server)
        server.stop()
        copy_class(server, code)
        start_up(server)


if __name__ == "__main__":
    main()
