"""What else goes on while 200 phones trade: `python -m tests.benchmarks.disturbances`."""

import asyncio
import gc
import multiprocessing
import re
import time
from concurrent.futures import ProcessPoolExecutor

import click
import psutil
import requests

from tests.benchmarks.crowd import Screen, until
from tests.benchmarks.endurance import copy_class
from tests.benchmarks.lecture import ORDERS_A_SECOND, allow_many_sockets, deal, lecture_hall, running

VISITORS, FLOOD = 200, 1200
LONG_HAND = {"game": "figgie", "trading_seconds": 900}


async def fetch(port, paths):
    """On one connection, without waiting for the answers."""
    reader, writer = await asyncio.open_connection("127.0.0.1", port)
    request = "GET {} HTTP/1.1\r\nHost: 127.0.0.1\r\nAccept-Encoding: gzip\r\n\r\n"
    writer.write("".join(map(request.format, paths)).encode())
    for path in paths:
        head = await reader.readuntil(b"\r\n\r\n")
        assert head.startswith(b"HTTP/1.1 200"), (path, head)
        await reader.readexactly(int(re.search(rb"Content-Length: (\d+)", head)[1]))
    writer.close()


def visit(port, paths, visitors, auth=None):
    """All at once, each with a connection for every file and then a socket. It runs in another process."""

    async def one(place):
        await fetch(port, paths[:1])
        await asyncio.gather(*(fetch(port, [path]) for path in paths[1:]))
        if auth:
            screen = Screen({**auth, "token": f"{time.time_ns()}-{place}"})
            await screen.open(port)
            await until(lambda: "class" in screen.views)

    async def everyone():
        await asyncio.gather(*map(one, range(visitors)))

    asyncio.run(everyone())


def flood(port, paths):
    asyncio.run(fetch(port, paths))


def page_and_its_files(server, path):
    return [path, *set(re.findall(r'"(/static/[^"]+)"', requests.get(server.url + path, timeout=30).text))]


async def hold_earlier_class(server, phones, hands):
    """Each hand has as many orders as four minutes at a human pace. Its slides and replay are made."""
    async with lecture_hall(server, phones) as (crowd, console):
        await crowd.connect()
        await console.do("choose_rules", rules=LONG_HAND)
        for hand in range(1, hands + 1):
            await deal(crowd, console, hand)
            while crowd.answers["accepted"] < phones * ORDERS_A_SECOND * 240:
                await crowd.ceiling(1)
            await console.do("bell")
        while not await asyncio.to_thread(server.has_slides, server.code):
            await asyncio.sleep(1)
        await console.do("new_class")


async def disturb(server, phones, earlier, elsewhere):
    port, code = int(server.port), server.code
    while requests.get(f"{server.url}/replay/{earlier}/film.json", timeout=30).status_code != 200:
        await asyncio.sleep(0.2)

    def apart(work, *arguments):
        return lambda: asyncio.get_running_loop().run_in_executor(elsewhere, work, port, *arguments)

    async def reopen():
        await console.do("open_class", code=earlier, alongside=True)
        await (projector := Screen({"role": "projector", "code": earlier})).open(port)
        await until(lambda: "class" in projector.views)
        projector.close()

    debrief = [*page_and_its_files(server, f"/debrief/{earlier}"), f"/debrief/{earlier}/slides.json"]
    replay = [*page_and_its_files(server, f"/replay/{earlier}"), f"/replay/{earlier}/film.json"]
    phone = page_and_its_files(server, f"/join/{code}"), VISITORS, {"role": "phone", "code": code}
    async with lecture_hall(server, phones) as (crowd, console):
        small = (await console.do("new_class", alongside=True))["code"]
        await crowd.connect()
        await console.do("choose_rules", rules=LONG_HAND)
        await deal(crowd, console, 1)
        for name, disturbance in {
            "Nothing": lambda: asyncio.sleep(5),
            "200 phones load the page": apart(visit, *phone),
            "200 open the debrief": apart(visit, [*debrief, f"/debrief/{earlier}/status"], VISITORS),
            "200 open a replay": apart(visit, replay, VISITORS),
            "One asks for the QR code 1,200 times": apart(flood, [f"/join/{code}/qr.svg"] * FLOOD),
            "One asks for the slides 1,200 times": apart(flood, debrief[-1:] * FLOOD),
            "The earlier class is reopened": reopen,
            "An empty class is deleted": lambda: console.do("delete_class", code=small),
            "The earlier class is deleted": lambda: console.do("delete_class", code=earlier),
        }.items():
            click.echo(f"{name:38} {await while_trading(server, crowd, disturbance)}")


async def while_trading(server, crowd, disturbance):
    """Only the orders that fall due while it lasts are counted, or in a second if it is over sooner."""
    crowd.sit()
    started, before, largest = time.perf_counter(), stored_mb(server), 0
    work, ended, sent = asyncio.ensure_future(disturbance()), [], 0
    work.add_done_callback(lambda _: ended.append(time.perf_counter()))
    while not work.done():
        sent += await crowd.trade_at(ORDERS_A_SECOND, 1, settle_seconds=0)
        largest = max(largest, stored_mb(server))
    await asyncio.gather(work, asyncio.sleep(2))
    return {
        "seconds": round(ended[0] - started, 1),
        "grew_mb": round(largest - before),
        **crowd.figures(sent),
    }


def seconds_until_idle(server):
    process, started = psutil.Process(server.process.pid), time.perf_counter()
    while process.cpu_percent(interval=1) > 10:
        pass
    return round(time.perf_counter() - started - 1)


def stored_mb(server):
    return sum(path.stat().st_size for path in server.data.glob("pit.db*")) / 1e6


@click.command()
@click.option("--phones", type=click.IntRange(4, 1000), default=200)
@click.option(
    "--copies", type=click.IntRange(0, 200), default=0, help="Of the earlier class, to fill the folder."
)
def main(phones, copies):
    allow_many_sockets()
    gc.disable()
    with (
        running("eventlet") as server,
        ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as elsewhere,
    ):
        # Its process starts now, and not during a measurement.
        elsewhere.submit(allow_many_sockets).result()
        earlier = server.code
        asyncio.run(hold_earlier_class(server, phones, hands=2))
        server.stop()
        copy_class(server, earlier, copies)
        server.start()
        click.echo(
            f"{stored_mb(server):.0f} MB stored, checked and scrubbed in {seconds_until_idle(server)} s"
        )
        asyncio.run(disturb(server, phones, earlier, elsewhere))


if __name__ == "__main__":
    main()
