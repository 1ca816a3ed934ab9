"""The projector's wall in a slowed browser: `python -m tests.benchmarks.wall`. See docs/performance.md."""

import asyncio
import os
import threading
from concurrent.futures import Future
from pathlib import Path

import click
from playwright.sync_api import expect, sync_playwright

from tests.benchmarks.lecture import ORDERS_A_SECOND, allow_many_sockets, deal, lecture_hall, running
from tests.browser import chromium
from tests.browser.hall import Hall

SEATS = 5
RULES = {
    "figgie": {"game": "figgie", "trading_seconds": 600},
    "cardsum": {"game": "cardsum", "market": "book", "table_size": SEATS, "round_seconds": 100},
}
REVEAL_SECONDS = 9
FRAME_GAPS = """(seconds) => new Promise((done) => {
    const times = [];
    const frame = (time) => {
        times.push(time);
        if (time - times[0] < seconds * 1000) requestAnimationFrame(frame);
        else done(times.slice(1).map((each, place) => each - times[place]));
    };
    requestAnimationFrame(frame);
})"""


async def trade(server, game, tables, dealt, stop):
    """The hall trades at a human pace until it is told to `stop`. `dealt` is given a way to ring the bell."""
    async with lecture_hall(server, tables * SEATS) as (crowd, console):
        await crowd.connect()
        await console.do("choose_rules", rules=RULES[game])
        await deal(crowd, console, 1)
        loop, trading = asyncio.get_running_loop(), asyncio.create_task(crowd.trade_at(ORDERS_A_SECOND, 600))

        async def ring():
            trading.cancel()
            await console.do("bell")

        dealt.set_result(lambda: asyncio.run_coroutine_threadsafe(ring(), loop))
        await asyncio.to_thread(stop.wait)


def smoothness(page, seconds):
    gaps = sorted(page.evaluate(FRAME_GAPS, seconds))
    return (
        f"{len(gaps) / sum(gaps) * 1000:.0f} frames a second, "
        f"99% within {gaps[len(gaps) * 99 // 100]:.0f} ms, the longest {gaps[-1]:.0f} ms"
    )


@click.command()
@click.option("--game", type=click.Choice(list(RULES)), default="figgie")
@click.option("--tables", type=click.IntRange(4, 400), default=200)
@click.option(
    "--slowed", type=click.IntRange(1, 20), default=4, help="How many times slower the browser runs."
)
@click.option("--seconds", type=click.IntRange(1, 90), default=30)
@click.option(
    "--pictures", type=click.Path(file_okay=False, path_type=Path), help="A folder for screenshots."
)
def main(game, tables, slowed, seconds, pictures):
    allow_many_sockets()
    dealt, stop = Future(), threading.Event()
    with running("eventlet") as server, sync_playwright() as playwright:
        crowd = threading.Thread(target=lambda: asyncio.run(trade(server, game, tables, dealt, stop)))
        crowd.start()
        try:
            ring = dealt.result(timeout=120)
            page = Hall(chromium.launch(playwright), server).projector(reduced_motion="no-preference")
            expect(page.locator(".tile.lit").first).to_be_visible()
            page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowed})
            click.echo(f"tiles    {page.locator('.tile').count()}")
            for phase, lasts in (("trading", seconds), ("reveal", REVEAL_SECONDS)):
                if phase == "reveal":
                    ring()
                click.echo(f"{phase:8} {smoothness(page, lasts)}")
                if pictures:
                    page.screenshot(path=pictures / f"{game}-{phase}.png")
            click.echo(f"load     {os.getloadavg()[0]:.1f}")
        finally:
            stop.set()
            crowd.join()


if __name__ == "__main__":
    main()
