"""How long a course's grade table takes: `python -m tests.benchmarks.course [CLASSES]...`."""

import gc
import sys
import tempfile
import time
from contextlib import closing
from pathlib import Path

import requests
from playwright.sync_api import expect, sync_playwright

from pit.classroom.roster import Person
from tests.benchmarks.debrief import timed
from tests.browser import chromium
from tests.clients import Clients
from tests.course.teaching import Teaching
from tests.live.rig import Rig
from tests.server import Server

PEOPLE = [Person(f"Student {n}", f"{n:07}", f"s{n}@example.edu", section="AB"[n % 2]) for n in range(600)]
HANDS = 3


def build(folder, classes):
    """Each section plays one real class, with one bid each in every hand. The other classes are copies."""
    teaching = Teaching(rig := Rig(folder))
    teaching.enrol(*PEOPLE)
    for section in (PEOPLE[::2], PEOPLE[1::2]):
        teaching.open()
        phones = [teaching.join(each.name, identity=each.id) for each in section]
        for _ in range(HANDS):
            rig.deal()
            for price, phone in enumerate(phones):
                phone.post("bid", suit="clubs", price=1 + price // 60)
            rig.wait()
            rig.console.do("bell")
        rig.console.do("end_class")
        for phone in phones:
            phone.drop()
    rig.console.do("new_class")
    for number in range(2, classes):
        codes = {"old": teaching.classes[number % 2], "new": f"{number:05}", "days": number}
        with rig.store.transaction():
            for query in (
                """INSERT INTO events SELECT NULL, :new, hand, table_number, ms, kind, version,
                    replace(body, :old, :new) FROM events WHERE class = :old ORDER BY id""",
                """INSERT INTO classes SELECT :new, opened_at + :days * 86400, active_at, clock_ms, title,
                    rehearsal, ended, students, hands, hosted_clocks FROM classes WHERE code = :old""",
            ):
                rig.store.execute(query, codes)
        teaching.do("add_to_course", code=codes["new"])
    rig.store.close()
    return teaching.code


def measure(folder, classes):
    course, server = build(folder / "data", classes), Server(folder, module="pit").start()
    gc.freeze()
    with closing(Clients(server)) as clients, sync_playwright() as playwright:
        console = clients.console()

        def table():
            url = f"{server.url}/console/courses/{course}?names"
            # Parsing it here would hold up this process's own commands, and count as the server's delay.
            requests.get(url, headers={"Cookie": clients.cookie()}, timeout=1800).raise_for_status()

        print(f"{classes} classes, the first time: {timed(table, console)}")
        print(f"  unchanged: {timed(table, console)}")
        for basis in ("weighted", "took_part"):
            console.do("set_course_rule", course=course, basis=basis)
            print(f"  after a change, by {basis}: {timed(table, console)}")
        page = chromium.launch(playwright).new_page()
        page.goto(f"{server.new_link()}#course")
        button = page.get_by_role("button", name="Show names and IDs").element_handle()
        started = time.perf_counter()
        button.click()
        expect(page.locator(".course-grades .listing")).to_be_visible(timeout=60_000)
        page.evaluate("new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))")
        print(f"  on the screen: {time.perf_counter() - started:.1f} s")
    server.stop()


if __name__ == "__main__":
    for how_many in map(int, sys.argv[1:] or (30, 300)):
        with tempfile.TemporaryDirectory() as place:
            measure(Path(place), how_many)
