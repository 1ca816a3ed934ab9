"""Memory over many hands, and start-up as classes pile up: `python -m tests.benchmarks.endurance`."""

import asyncio
import time

import click

from tests.benchmarks.crowd import until
from tests.benchmarks.lecture import allow_many_sockets, deal, lecture_hall, memory_mb, running

# Ten seconds of this fill each table's log about as a whole hand of real play does.
BRISK_ORDERS_A_SECOND = 1.5
HAND_SECONDS = 10


async def play(server, phones, hands):
    async with lecture_hall(server, phones) as (crowd, console):
        await crowd.connect()
        for hand in range(1, hands + 1):
            await deal(crowd, console, hand)
            await crowd.trade_at(BRISK_ORDERS_A_SECOND, HAND_SECONDS)
            click.echo("Hand {}: {} MB, {} MB with the worker".format(hand, *memory_mb(server)))
            await console.do("bell")
            await until(lambda: console.views["class"]["phase"] == "results")
        await console.do("end_class")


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
        asyncio.run(play(server, phones, hands))
        start_up(server)


if __name__ == "__main__":
    main()
