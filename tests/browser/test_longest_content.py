"""Whatever Pit accepts, fits: each screen is filled with the longest content, and nothing is cut off."""

import re
import socket
import time
from pathlib import Path

import pytest
import requests
from playwright.sync_api import expect

from pit.classroom.instructor.lessons import MOST_PICKED
from pit.classroom.instructor.setup import MAX_SPEED, MAX_TITLE_LENGTH
from pit.classroom.lessons.answers import LONGEST_ANSWER
from pit.classroom.lessons.plan import KINDS
from pit.classroom.names import MAX_NAME_LENGTH
from pit.games.cardsum import CardSumRules
from pit.games.figgie import FiggieRules
from tests.browser import longest
from tests.browser.hall import PHONE, open_tab, press
from tests.browser.longest import PROSE, WIDEST, filled
from tests.browser.slides import every_beat
from tests.debrief.classes import stored_class
from tests.server import Server

CUT_OFF = (Path(__file__).parent / "cut_off.js").read_text(encoding="utf-8")
PROJECTORS = ((1920, 1080), (1280, 720), (1024, 768))
PHONES = ((360, 560),)
CONSOLES = ((1280, 800), *PHONES)
BOTS = 16
# Prose is at least 1/40 of the screen's height, or 1/60 where the screen cannot hold that much of it.
READABLE, CROWDED = 40, 60

both_fillers = pytest.mark.parametrize("filler", [PROSE, WIDEST], ids=["prose", "widest"])


def measure(page, *, scrolls=False, may_drop=None, may_shorten=None):
    """`may_drop` selects what may be left out whole, and `may_shorten` is text that may be cut short."""
    allowed = {"scrolls": scrolls, "mayDrop": may_drop, "mayShorten": may_shorten}
    return page.evaluate(CUT_OFF, {"typed": PROSE * 2 + WIDEST * 8, **allowed})


class Inspection:
    """Gathers the faults of many screens. `shown` selects something that the page has once it is ready."""

    def __init__(self, filler):
        self.filler, self.faults = filler, []

    def scrolling(self, moment, page, shown, sizes, **allowed):
        self._look(moment, page, shown, sizes, scrolls=True, **allowed)

    def projected(self, moment, page, shown, part=READABLE):
        # The lobby lists as many of the latest arrivals as it has room for.
        smallest = self._look(moment, page, shown, PROJECTORS, may_drop=".names li")
        for (width, height), least in smallest.items():
            if self.filler == PROSE and (share := height / least["size"]) > part:
                self.faults.append(f"{moment} at {width}: {least['text']} is 1/{share:.0f} of the height")

    def _look(self, moment, page, shown, sizes, **allowed):
        expect(page.locator(shown).first).to_be_visible()
        smallest = {}
        for width, height in sizes:
            page.set_viewport_size({"width": width, "height": height})
            found = measure(page, **allowed)
            self.faults += [f"{moment} at {width}: {fault}" for fault in found["faults"]]
            smallest[width, height] = found["smallest"]
        return smallest


class Rehearsal(Inspection):
    """A rehearsal with the longest title and names, on the projector, a phone and the console."""

    def __init__(self, hall, clients, filler):
        super().__init__(filler)
        self.instructor = instructor = clients.console()
        instructor.do("configure", bot_level="noise")
        instructor.do("new_class", bots=BOTS)
        instructor.do("configure", title=filled(filler, MAX_TITLE_LENGTH), seating="chosen")
        url, hall.server.code = hall.server.url, instructor.views["class"]["code"]
        # A trading phone keeps its buttons still, so it may shorten a name and show only the best prices.
        self.while_trading = {
            "may_shorten": filled(filler, MAX_NAME_LENGTH)[:8],
            "may_drop": ".depth li + li",
        }
        self.console = hall.console()
        self.projector = hall.open(f"{url}/projector/{hall.server.code}", {})
        self.phone = hall.open(f"{url}/join/{hall.server.code}", PHONE)
        self.check("joining", phone=".welcome")
        press(self.phone, "Join")
        instructor.wait(lambda: len(instructor.views["people"]["students"]) > BOTS)
        for student in range(1, BOTS + 2):
            instructor.do("rename", student=student, name=filled(filler, MAX_NAME_LENGTH, student))

    def named(self, rules, number=1):
        return {"rules": rules, "name": filled(self.filler, MAX_TITLE_LENGTH, number)}

    def choose(self, rules, split=None):
        self.instructor.do("choose_rules", **self.named(rules), split=split and self.named(split, 2))

    def check(self, moment, *, projector=None, phone=None, console=None, part=READABLE, **allowed):
        if projector:
            self.projected(moment, self.projector, projector, part)
        if phone:
            self.scrolling(f"{moment}, phone", self.phone, phone, PHONES, **allowed)
        if console:
            self.scrolling(f"{moment}, console", self.console, console, CONSOLES)

    def check_tab(self, name):
        open_tab(self.console, name)
        expect(self.console.get_by_text(re.compile("^(Loading|Counting) .*…$"))).to_have_count(0)
        self.check(name, console="main")


@pytest.fixture
def server(tmp_path):
    """The long address is only shown. Pit prints no other, so the port is chosen here."""
    running = Server(tmp_path, "--public-url", longest.ADDRESS, countdown_ms=5000)
    with socket.create_server(("127.0.0.1", 0)) as free:
        running.port = free.getsockname()[1]
    running.start().url = f"http://127.0.0.1:{running.port}"
    yield running
    running.stop()


def test_the_detector_finds_each_way_of_cutting_text_off(browser):
    box = "width: 3em; white-space: nowrap"
    page = browser.new_page()
    for style, beside, fault in (
        (f"{box}; overflow: hidden; text-overflow: ellipsis", "", "shortened"),
        (f"{box}; overflow: hidden", "", "clipped"),
        (f"{box}; background: tan", "", "spills out of its box"),
        ("margin-top: 200vh", "", "off the screen"),
        ("height: 0", "<div>Another line</div>", "overlaps"),
        ("height: 0", "<div style='position: relative; height: 2em; background: tan'></div>", "covered"),
    ):
        page.set_content(f"<!doctype html><div style='{style}'>A line of some length</div>{beside}")
        assert fault in measure(page)["faults"][0]
    page.set_content(f"<!doctype html><p>Loading the rules…</p><p>{PROSE[:15]}…</p>")
    assert measure(page)["faults"] == [f"“{PROSE[:15]}…” in the page: shortened"]
    page.close()


@both_fillers
def test_the_hands(hall, clients, filler):
    room = Rehearsal(hall, clients, filler)
    instructor = room.instructor
    instructor.do("configure", locked=True)
    room.choose(longest.FIVE_OPTIONS, {**longest.FIVE_OPTIONS, "insider": "goal"})
    room.check("five options and a split", projector=".rules:has-text('Half the tables')", console=".student")
    for hand, (game, rules, split, market) in enumerate(longest.HANDS, start=1):
        room.choose(rules, split)
        room.check(f"{game} lobby", projector=".lobby", phone="h2:has-text('Next: 1')", part=CROWDED)
        instructor.do("deal")
        instructor.do("pause")
        room.check(f"{game} countdown", projector=".wake")
        instructor.do("configure", speed=MAX_SPEED)
        instructor.do("resume")
        news = room.projector.locator(".headline, .ticker")
        expect(news).to_contain_text(filled(filler, MAX_NAME_LENGTH)[:8])
        instructor.do("configure", speed=1)
        has_wall = room.projector.locator(".ticker").count()
        if has_wall:
            room.check(f"{game} wall", projector=".tile")
            room.projector.keyboard.press("n")
        room.check(f"{game} floor", projector=f"{market}-market", phone=market, **room.while_trading)
        instructor.do("bell")
        if has_wall:
            room.check(f"{game} wall turned", projector=".tile.turned")
            room.projector.keyboard.press("n")
        room.check(f"{game} reveal", projector=f"{market}-reveal", phone=f"text=Replay hand {hand}")
        room.projector.keyboard.press("ArrowRight")
        room.check(f"{game} standings", projector=".standings")
    room.choose(longest.FIGGIE)
    instructor.do("deal", final="leaders")
    instructor.do("pause")
    room.check("finalists", projector=".wake .finalists")
    students = instructor.views["people"]["students"]
    leaders = [students[str(each)]["name"] for each in instructor.views["class"]["hand"]["finalists"]]
    plays = room.phone.locator(".who b").text_content() in leaders
    expect(room.phone.get_by_role("main")).to_contain_text("so you play" if plays else "You watch")
    instructor.do("configure", speed=MAX_SPEED)
    instructor.do("resume")
    expect(room.projector.locator(".spotlight")).to_be_visible()
    instructor.do("pause")
    room.check("final", projector=".hand .finalists", part=CROWDED)
    expect(room.console.locator(".headcount h2")).to_have_text(re.compile(r"^\d+ players · \d+ watching$"))
    instructor.do("bell")
    expect(room.phone.get_by_role("main", name="Result")).to_be_visible()
    room.phone.locator(".who").click()
    room.check("menu", phone="[role=dialog]")
    room.phone.keyboard.press("Escape")
    instructor.do("end_class")
    room.check("end", projector=".honours", phone="text=Save your recap")
    for tab in room.console.get_by_role("navigation", name="Sections").get_by_role("link").all_inner_texts():
        room.check_tab(tab)
    instructor.do("new_class")
    room.check("closed", phone=".welcome :text('Save your recap')")
    assert not room.faults, "\n".join(room.faults)


@both_fillers
def test_hands_that_students_deal(hall, clients, filler):
    room = Rehearsal(hall, clients, filler)
    instructor, phone, (guest,) = room.instructor, room.phone, clients.students(1)
    instructor.do("rename", student=guest.views["me"]["id"], name=filled(filler, MAX_NAME_LENGTH, 0))
    room.choose({"game": "figgie", "trading_seconds": 20, "pot": 1000})
    instructor.do("allow_rules", **room.named(longest.CARD_SUM, 2), allowed=True)
    instructor.do("configure", dealing="tables", hands_each=100, closes_at=time.time() + 10**8)
    room.check("open tables", phone=".open-table")
    press(phone, "Open a table")
    table = int(phone.get_by_role("region", name="Players").get_by_role("heading").inner_text().split()[1])
    guest.do("choose_table", table=table)
    room.check("a table", projector=".hosted", phone="text=You can deal once", console="text=Hosts can pick")

    guest.do("ready", ready=True)
    instructor.do("configure", speed=MAX_SPEED)
    press(phone, "Start the hand")
    expect(phone.get_by_role("button", name="Replay it on every phone")).to_be_visible()
    instructor.do("pause")
    room.check("after a hand", projector=".leaders td", phone=".best-trade, :text('You made no trades')")
    room.check_tab("Results")
    room.projector.keyboard.press("ArrowRight")
    room.check("standings by average", projector=".standings")

    press(phone, "Leave the table")
    instructor.do("configure", dealing="alone")
    instructor.do("new_class", alongside=True)
    room.check("alone", phone="text=You have played 1 hand", console=".open-classes")
    room.check_tab("Class")
    assert not room.faults, "\n".join(room.faults)


@both_fillers
def test_a_lesson(hall, clients, server, filler):
    room = Rehearsal(hall, clients, filler)
    plan = longest.longest_plan(filler, room.named(longest.CARD_SUM), room.named(longest.OTHER_CARD_SUM, 2))
    uploaded = requests.post(
        f"{server.url}/console/lessons/upload",
        data=plan.encode(),
        headers={"Cookie": clients.cookie(), "Content-Type": "application/octet-stream"},
        timeout=30,
    )
    instructor, writers = room.instructor, clients.students(MOST_PICKED)
    instructor.do("start_lesson", plan=uploaded.json()["key"])
    open_tab(room.console, "Lessons")
    for step, (kind, described) in enumerate(KINDS.items()):
        if kind in ("join", "debrief"):
            continue
        instructor.do("go_to_step", step=step)
        asked = ".question" if "choices" in described.keys or kind == "question" else None
        part = CROWDED if "rules" in described.keys else READABLE
        room.check(kind, projector=f".top:has-text('· {step + 1} of')", phone=asked, part=part)
        if kind == "poll":
            choice, *_ = longest.longest_choices(filler)
            writers[0].do("answer_question", step=step, text=choice)
            instructor.do("set_poll", step=step, closed=True)
            room.check("poll result", projector=".right", phone=".right", console=".outline")
        elif kind == "question":
            for number, writer in enumerate(writers):
                answer = filled(filler, LONGEST_ANSWER, number)
                writer.do("answer_question", step=step, text=answer)
                instructor.do("pick_answer", step=step, text=answer)
            room.check("picked answers", projector=f".picked > :nth-child({MOST_PICKED})", console=".outline")
    assert not room.faults, "\n".join(room.faults)


@both_fillers
def test_the_debrief_and_the_replay(hall, server, filler):
    inspection, figgie = Inspection(filler), FiggieRules(trading_seconds=40, insider="goal", belief_checks=1)
    taxed = FiggieRules(trading_seconds=40, fee_cents=100)
    pit = CardSumRules(market="book", table_size="class", private_hands=4, round_seconds=5)
    one, other, third, fourth = (filled(filler, MAX_TITLE_LENGTH, number) for number in range(4))
    code = stored_class(
        server.data,
        *[(one, figgie, other, taxed)] * 2,
        (third, CardSumRules(table_size=5, floor_seconds=0)),
        (fourth, pit),
        lineup=("counter", "noise") * 5,
        names=[filled(filler, MAX_NAME_LENGTH, number) for number in range(10)],
        title=one,
    )
    page = hall.open(f"{server.url}/debrief/{code}", {})
    for _ in every_beat(page):
        inspection.projected(f"slide {page.url.partition('#')[2]}", page, ".slide", CROWDED)
    for hand in (1, 3, 4):
        page.goto(f"{server.url}/replay/{code}?hand={hand}&table=1&seat=0")
        press(page, "Next trade")
        inspection.projected(f"replay {hand}", page, ".action.traded", CROWDED)
        inspection.scrolling(f"replay {hand}, phone", page, ".action.traded", PHONES)
    assert not inspection.faults, "\n".join(inspection.faults)


def test_a_course(hall, clients, server):
    inspection, instructor, console = Inspection(WIDEST), clients.console(), hall.console()
    course = instructor.do("new_course", title=filled(WIDEST, MAX_TITLE_LENGTH))["code"]
    server.code = instructor.do("new_class", course=course)["code"]
    open_tab(console, "Course")
    rows = (",".join([filled(WIDEST, 80, n), f"id{n}", filled(WIDEST, 60, n % 2)]) for n in range(12))
    roster = "\n".join(["Name,Student ID,Section", *rows]).encode()
    upload = {"name": "roster.csv", "mimeType": "text/csv", "buffer": roster}
    console.locator(".roster input[type=file]").set_input_files(upload)
    press(console, "Use this roster")
    expect(console.get_by_text("12 students on the roster")).to_be_visible()
    instructor.do("configure", title=filled(WIDEST, MAX_TITLE_LENGTH, 1), names="typed", bot_pace="slow")
    for n in range(11):
        clients.phone().do("join", name=filled(WIDEST, MAX_NAME_LENGTH, n), identity=f"id{n}")
    phone = hall.open(f"{server.url}/join/{server.code}", PHONE)
    expect(phone.get_by_role("textbox")).to_have_count(2)
    for field, text in zip(phone.get_by_role("textbox").all(), (filled(WIDEST, 24), "id11"), strict=True):
        field.fill(text)
    press(phone, "Join")
    expect(phone.locator(".who")).to_be_visible()
    instructor.do("deal")
    instructor.wait(lambda: instructor.views["class"]["phase"] == "playing")
    instructor.do("bell")
    instructor.do("end_class")

    press(console, "Show names and IDs")
    # On a phone the table scrolls sideways.
    inspection.scrolling("the grades", console, "[aria-label=Grades] [scope=row]", CONSOLES[:1])
    inspection.scrolling("the last screen", phone, "text=Save your results", PHONES)
    phone.goto(f"{server.url}/course/{course}")
    inspection.scrolling("own results", phone, ".own-class", PHONES)
    inspection.projected("the season", hall.open(f"{server.url}/course/{course}/season", {}), "li")
    assert not inspection.faults, "\n".join(inspection.faults)
