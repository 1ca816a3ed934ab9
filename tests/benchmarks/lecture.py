"""A full hall on loopback: `python -m tests.benchmarks.lecture --phones 1000`. See docs/performance.md."""

import asyncio
import gc
import json
import resource
import tempfile
import time
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from statistics import mean

import click
import psutil

from pit.classroom.events import COUNTDOWN_MS
from tests.benchmarks.crowd import ONE_PIT, Crowd, Screen, until
from tests.benchmarks.relay import relay_hall
from tests.clients import Clients
from tests.server import Server

ORDERS_A_SECOND = 0.6
CEILING_TURNS, TURN_SECONDS = 6, 2


@contextmanager
def running(server_name, module="pit"):
    with tempfile.TemporaryDirectory() as folder:
        server = Server(Path(folder), "--server", server_name, module=module).start()
        try:
            yield server
        finally:
            server.stop()


class Consoles(list):
    """One for each class. A command goes to them all."""

    @property
    def views(self):
        return self[0].views

    async def do(self, type, **fields):
        first, *_ = await asyncio.gather(*(console.do(type, **fields) for console in self))
        return first


@asynccontextmanager
async def lecture_hall(server, phones, classes=1):
    """The phones, not yet connected, and the consoles. A projector watches each class too."""
    cookie, codes, consoles, opened = Clients(server).cookie(), [server.code], Consoles(), []
    try:
        for place in range(classes):
            if place:
                codes.append((await consoles[0].do("new_class", alongside=True))["code"])
            consoles.append(Screen({"role": "console", "code": codes[-1]}, cookie))
            opened += consoles[-1], Screen({"role": "projector", "code": codes[-1]})
            for screen in opened[-2:]:
                await screen.open(int(server.port))
            await until(lambda: "class" in consoles[-1].views)
        opened.append(crowd := Crowd(server, phones, codes))
        yield crowd, consoles
    finally:
        for each in opened:
            each.close()


async def timed(work):
    started = time.perf_counter()
    await work
    return round(time.perf_counter() - started, 2)


async def deal(crowd, console, hand):
    """Returns the seconds from the end of the countdown until the last phone has its cards."""
    for phone in crowd.phones:
        phone.table = None
    await console.do("deal")
    seconds = await timed(crowd.wait_for_cards(hand))
    crowd.sit()
    return round(seconds - COUNTDOWN_MS / 1000, 2)


def memory_mb(server):
    """The server's, and that of the server and its analysis worker together."""
    process = psutil.Process(server.process.pid)
    sizes = [each.memory_info().rss / 1e6 for each in (process, *process.children(recursive=True))]
    return round(sizes[0]), round(sum(sizes))


async def restart(server, crowd):
    server.kill()
    crowd.close()
    server.start()
    await crowd.connect()


async def ceilings(crowd, server_name):
    """Pit and the baseline take turns, so that a slow spell of the machine's falls on both."""
    with running(server_name, module="tests.benchmarks.relay") as relay:
        async with relay_hall(relay, len(crowd.phones)) as relay_ceiling:
            turns = [
                (await crowd.ceiling(TURN_SECONDS), await relay_ceiling(TURN_SECONDS))
                for _ in range(CEILING_TURNS)
            ]
    own, baseline = (round(mean(rates)) for rates in zip(*turns, strict=True))
    return {"ceiling": own, "baseline": baseline, "ceiling_ratio": round(own / baseline, 2)}


async def lecture(server, server_name, phones, seconds, one_pit, classes):
    async with lecture_hall(server, phones, classes) as (crowd, console):
        figures = {"phones": phones, "join_s": await timed(crowd.connect())}
        await console.do(
            "choose_rules", rules=ONE_PIT if one_pit else {"game": "figgie", "trading_seconds": 600}
        )
        figures["deal_s"] = await deal(crowd, console, 1)

        process = psutil.Process(server.process.pid)
        process.cpu_percent()
        psutil.cpu_times_percent()
        before = sum(phone.bytes_received for phone in crowd.phones)
        figures |= crowd.figures(await crowd.trade_at(ORDERS_A_SECOND, seconds))
        received = sum(phone.bytes_received for phone in crowd.phones) - before
        markets = [table.view["market"] for table in crowd.tables]
        figures |= {
            "trades": sum(market.get("trade_count", len(market["trades"])) for market in markets),
            "phone_kb_s": round(received / phones / seconds / 1000, 2),
            "cpu_percent": round(process.cpu_percent()),
            # What a virtual machine's host took for its other guests.
            "stolen_percent": round(getattr(psutil.cpu_times_percent(), "steal", 0)),
        }
        figures["server_rss_mb"], figures["rss_mb"] = memory_mb(server)
        if not one_pit:
            figures |= await ceilings(crowd, server_name)
        figures["restart_s"] = await timed(restart(server, crowd))
    return figures


def allow_many_sockets():
    _, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (min(hard, 10_240), hard))


@click.command()
@click.option("--phones", type=click.IntRange(4, 2000), default=1000)
@click.option(
    "--seconds", type=click.IntRange(1, 50), default=30, help="How long they trade at a human pace."
)
@click.option("--server", "server_name", type=click.Choice(["eventlet", "gevent"]), default="eventlet")
@click.option("--one-pit", is_flag=True, help="Card sum in one order book, with no ceiling.")
@click.option("--classes", type=click.IntRange(1, 25), default=1, help="How many share the phones.")
@click.option("--json", "as_json", is_flag=True)
def main(phones, seconds, server_name, one_pit, classes, as_json):
    allow_many_sockets()
    # A collection in this process would count as the server's delay.
    gc.disable()
    with running(server_name) as server:
        figures = {
            "server": server_name,
            **asyncio.run(lecture(server, server_name, phones, seconds, one_pit, classes)),
        }
    click.echo(json.dumps(figures) if as_json else "\n".join(f"{k:14} {v}" for k, v in figures.items()))


if __name__ == "__main__":
    main()
