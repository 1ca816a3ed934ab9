"""Makes the manual's screenshots and sample report from a rehearsal: `python -m tests.docs.pictures`."""

import io
import re
import tempfile
from contextlib import ExitStack
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect, sync_playwright

from scripts.doc_tables import DOCS
from tests.browser import chromium
from tests.browser.hall import PHONE, Hall, press
from tests.clients import Clients
from tests.server import Server, pit

SHARP_PHONE = {**PHONE, "viewport": {"width": 360, "height": 600}, "device_scale_factor": 1.5}
SCREEN = {"viewport": {"width": 1600, "height": 900}}
GAP, BACKGROUND = 24, "#d9d5ca"
SLOW_MS = 90_000


def shot(page, after_ms=700):
    page.wait_for_timeout(after_ms)
    return Image.open(io.BytesIO(page.screenshot()))


def save(name, *shots):
    width = sum(each.width + GAP for each in shots) + GAP
    sheet, left = Image.new("RGB", (width, max(each.height for each in shots) + 2 * GAP), BACKGROUND), GAP
    for each in shots:
        sheet.paste(each, (left, GAP))
        left += each.width + GAP
    (DOCS / "images").mkdir(exist_ok=True)
    sheet.quantize(dither=Image.Dither.NONE).save(DOCS / "images" / name, optimize=True)


def play_figgie(instructor, phone, projector, console):
    instructor.do("deal")
    expect(projector.locator(".clock")).to_have_text(re.compile(r"^\s*1:[0-2]"), timeout=SLOW_MS)
    instructor.do("configure", speed=1)
    # Until the tiles that lit up at ten times the speed have gone out.
    projector.wait_for_timeout(1500)
    expect(phone.locator(".best:not(.none)").nth(3)).to_be_visible(timeout=SLOW_MS)
    # At once, since the next trade clears every quote.
    trading = shot(phone, after_ms=0)
    save("hero.png", shot(projector), trading)
    save("console.png", shot(console))
    instructor.do("configure", speed=10)
    expect(phone.get_by_text("Luck of the deal")).to_be_visible(timeout=SLOW_MS)


def play_a_final(instructor, watcher, projector):
    instructor.do("deal", final="leaders")
    expect(projector.locator(".clock")).to_have_text(re.compile(r"^\s*1:[0-2]"), timeout=SLOW_MS)
    instructor.do("configure", speed=1)
    press(watcher, re.compile("Call clubs"))
    watching = shot(watcher)
    instructor.do("bell")
    expect(projector.get_by_text("The room called")).to_be_visible()
    projector.keyboard.press("ArrowRight")
    expect(projector.locator(".controls.shown")).to_have_count(0)
    save("podium.png", shot(projector), watching)


def make_pictures(server, hall, instructor):
    instructor.do("configure", title="FIN 301", speed=10, bot_level="reader")
    instructor.do("add_bots", count=104)
    phone, projector, console = hall.student(SHARP_PHONE), hall.projector(SCREEN), hall.console()
    play_figgie(instructor, phone, projector, console)
    beginner = hall.student(SHARP_PHONE, beginner=True)
    press(beginner, "clubs")
    save("reveal.png", shot(projector), shot(beginner))
    press(beginner, "Skip")
    for hand in (2, 3):
        press(beginner, "Sit the next hand out")
        expect(beginner.get_by_text("You are sitting the next hand out")).to_be_visible()
        instructor.do("deal")
        expect(console.get_by_text(f"Hand {hand} is over")).to_be_visible(timeout=SLOW_MS)
    play_a_final(instructor, beginner, projector)

    projector.goto(f"{server.url}/debrief/{server.code}?topics=discovery")
    expect(projector.get_by_text("What do you think?")).to_be_visible(timeout=SLOW_MS)
    projector.keyboard.press("ArrowRight")
    expect(projector.locator("pit-chart svg")).to_be_visible()
    save("debrief.png", shot(projector))
    report = server.data / "report.html"
    pit("export", server.code, "--data", server.data, "-o", report)
    projector.goto(report.as_uri())
    expect(projector.locator("pit-chart svg").first).to_be_visible()
    projector.pdf(path=DOCS / "sample-report.pdf", prefer_css_page_size=True, print_background=True)


def open_tables(hall, instructor):
    instructor.do("new_class", bots=23)
    instructor.do("configure", dealing="tables", speed=10)
    hall.server.code = code = instructor.views["class"]["code"]
    projector = hall.open(f"{hall.server.url}/projector/{code}", SCREEN)
    host, guest, looking = (hall.student(SHARP_PHONE, f"{hall.server.url}/join/{code}") for _ in range(3))
    press(host, "Open a table")
    press(guest, "Join table 7")
    press(guest, "I am ready")
    press(host, "Start the hand")
    expect(host.get_by_text("At this table, after 1 hand")).to_be_visible(timeout=SLOW_MS)
    expect(projector.locator(".tile").first).to_contain_text(re.compile(r"1:[0-2]\d"), timeout=SLOW_MS)
    instructor.do("configure", speed=1)
    save("open-tables.png", shot(looking), shot(host), shot(projector))


def main():
    with ExitStack() as stack:
        server = Server(Path(stack.enter_context(tempfile.TemporaryDirectory())), "--demo", 15).start()
        stack.callback(server.stop)
        clients = Clients(server)
        stack.callback(clients.close)
        hall = Hall(chromium.launch(stack.enter_context(sync_playwright())), server)
        make_pictures(server, hall, clients.console())
        open_tables(hall, clients.console())


if __name__ == "__main__":
    main()
