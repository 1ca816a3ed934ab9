"""Reproduces the figures in docs/performance.md: `python -m tests.benchmarks.debrief [SECTION]...`."""

import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from statistics import median

import click
import requests
from playwright.sync_api import expect, sync_playwright

from pit.bots.simulation import Simulation
from pit.catalog import levels_of
from pit.games.figgie import FiggieRules
from pit.jobs.analysis import analysed_tables
from pit.store import Store
from tests.browser import chromium
from tests.clients import Clients
from tests.debrief.classes import analyse_class, stored_class
from tests.server import Server

LINEUP = ["counter", "counter", "noise", "counter", "counter"]
PATIENCE_SECONDS = 300


def timed(work, console):
    """How long `work` takes, and the delay of each command that the server answers meanwhile."""
    delays, started = [], time.perf_counter()

    def finish():
        work()
        return time.perf_counter() - started

    with ThreadPoolExecutor(1) as pool:
        running = pool.submit(finish)
        while not running.done():
            sent = time.perf_counter()
            # With no hand to pause it is refused, but its receipt is committed like any order's.
            console.ask("pause")
            delays.append(1000 * (time.perf_counter() - sent))
            time.sleep(0.05)
    return f"{running.result():.1f} s; commands took {median(delays):.0f} ms, {max(delays):.0f} ms at worst"


def wait_for_slides(server, code):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not server.has_slides(code):
        assert time.monotonic() < deadline
        time.sleep(0.1)


def large_class(folder, tables, hands):
    simulation = Simulation(
        FiggieRules(), "Standard Figgie", LINEUP, levels_of("figgie"), tables=tables, seed=1
    )
    code, server = simulation.room.code, Server(folder, module="pit").start()
    clients = Clients(server)

    def download(format_name):
        url = f"{server.url}/console/classes/{code}/export.{format_name}"
        answer = requests.get(url, headers={"Cookie": clients.cookie()}, timeout=PATIENCE_SECONDS)
        answer.raise_for_status()
        (folder / f"export.{format_name}").write_bytes(answer.content)

    try:
        console = clients.console()
        click.echo(f"Idle: {timed(lambda: time.sleep(3), console)}")
        with closing(Store(server.data)) as store:
            for number, entries in enumerate(simulation.play(hands), start=1):
                with store.transaction():
                    store.save(simulation.room, entries, time.time())
                took = timed(lambda: wait_for_slides(server, code), console)
                click.echo(f"Hand {number} at {tables} tables, from the bell to the slides: {took}")
        for format_name in ("html", "csv", "json", "xlsx"):
            click.echo(
                f"Downloading {format_name}: {timed(lambda name=format_name: download(name), console)}"
            )
    finally:
        clients.close()
        server.stop()

    with sync_playwright() as playwright, closing(chromium.launch(playwright)) as browser:
        page, started = browser.new_page(), time.perf_counter()
        page.goto((folder / "export.html").as_uri())
        expect(page.locator("pit-chart > svg")).to_have_count(page.locator("pit-chart").count())
        click.echo(f"Opening the report, until every chart is drawn: {time.perf_counter() - started:.1f} s")


def processor_time(folder, hands, tables):
    """The analysis's own time, from the log to the slides. Other work on the computer barely changes it."""
    code = stored_class(folder, *[FiggieRules()] * hands, lineup=LINEUP * tables)
    with closing(Store(folder)) as store:
        started = time.process_time()
        analyse_class(folder, code)
        seconds = time.process_time() - started
        trades = sum(len(hand.trades) for hand in analysed_tables(store, store.load_without_tables(code)))
    click.echo(f"{hands} hands at {tables} tables, {trades:,} trades: {seconds:.2f} s of processor time")


@click.command()
@click.argument("sections", nargs=-1, type=click.Choice(["processor", "server"]))
@click.option("--tables", default=40, show_default=True)
@click.option("--hands", default=5, show_default=True, help="Hands in the server's class.")
def main(sections, tables, hands):
    with tempfile.TemporaryDirectory() as name:
        if not sections or "processor" in sections:
            for place, size in enumerate([(1, tables), (3, 2), (30, 2)]):
                processor_time(Path(name) / str(place), *size)
        if not sections or "server" in sections:
            large_class(Path(name), tables, hands)


if __name__ == "__main__":
    main()
