"""The projector's wall in a slowed browser: `python -m tests.benchmarks.wall`. See docs/performance.md."""

import asyncio
import json
import os
import time
from pathlib import Path

import click
from playwright.sync_api import expect, sync_playwright

from tests.benchmarks.lecture import ORDERS_A_SECOND, allow_many_sockets, deal, lecture_hall, running
from tests.benchmarks.wire import Wire
from tests.browser import chromium
from tests.browser.hall import PROJECTOR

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
# It stands in for the socket, so that the browser does not share its processor with a whole hall.
PLAYBACK = """(recording) => {
    let socket;
    const hear = (data) => socket.onmessage({ data });
    const later = ([ms, text]) => new Promise((done) => setTimeout(() => done(hear(`42${text}`)), ms));
    window.play = (part) => { window.played = Promise.all(recording[part].map(later)) };
    window.WebSocket = class {
        constructor() {
            socket = this;
            const hello = { sid: "0", upgrades: [], pingInterval: 1e6, pingTimeout: 1e6 };
            setTimeout(() => (this.onopen(), hear(`0${JSON.stringify(hello)}`)));
        }
        send(text) {
            if (text.startsWith("40")) setTimeout(() => (hear('40{"sid": "0"}'), play("opening")));
        }
    };
}"""


class Recorder(Wire):
    """A projector that keeps what it is sent, each message with its time within a part of the hand."""

    def __init__(self, code):
        super().__init__({"role": "projector", "code": code})
        self.parts = {}
        self.begin("opening")

    def begin(self, part):
        self.messages = self.parts[part] = []
        self.began = time.perf_counter()

    def heard(self, text):
        self.messages.append((1000 * (time.perf_counter() - self.began), text.decode()))


async def record(server, game, tables, seconds):
    async with lecture_hall(server, tables * SEATS) as (crowd, console):
        await crowd.connect()
        await console.do("choose_rules", rules=RULES[game])
        await deal(crowd, console, 1)
        recorder = Recorder(server.code)
        await recorder.open(int(server.port))
        await asyncio.sleep(1)
        recorder.begin("trading")
        await crowd.trade_at(ORDERS_A_SECOND, seconds)
        recorder.begin("reveal")
        await console.do("bell")
        await asyncio.sleep(2)
        recorder.close()
    return recorder.parts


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
    with running("eventlet") as server:
        recording = asyncio.run(record(server, game, tables, seconds))
        with sync_playwright() as playwright:
            page = chromium.launch(playwright).new_page(**PROJECTOR)
            page.add_init_script(f"({PLAYBACK})({json.dumps(recording)})")
            page.goto(server.projector_url)
            expect(page.locator(".tile").first).to_be_visible(timeout=30_000)
            page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": slowed})
            click.echo(f"tiles    {page.locator('.tile').count()}")
            for part, lasts in (("trading", seconds), ("reveal", REVEAL_SECONDS)):
                page.evaluate("part => played.then(() => play(part))", part)
                click.echo(f"{part:8} {smoothness(page, lasts)}")
                if pictures:
                    page.screenshot(path=pictures / f"{game}-{part}.png")
            expect(page.locator(".tile.turned")).to_have_count(page.locator(".tile").count())
    click.echo(f"load     {os.getloadavg()[0]:.1f}")


if __name__ == "__main__":
    main()
