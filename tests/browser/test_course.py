"""Two sections play for three weeks, and come to one gradebook file."""

import csv
import re

from playwright.sync_api import expect

from pit.web.context import PLAYER_COOKIE
from tests.browser.hall import (
    LAPTOP,
    PHONE,
    PROJECTOR,
    assert_accessible,
    assert_fits,
    confirm,
    open_tab,
    press,
)
from tests.course.teaching import ADA, BEN, CHO, DEV, EVA, FAY

ASKED = "Your student ID or university e-mail"


class Weeks:
    """Browsers join for themselves. Each then bids over a socket of its own, which is quicker."""

    def __init__(self, hall, clients):
        self.hall, self.clients, self.server = hall, clients, hall.server
        self.console, self.remote = hall.console(), clients.console()

    def upload(self, *people):
        rows = ["Name,Student ID,Email,Section", *(f"{p.name},{p.id},{p.email},{p.section}" for p in people)]
        file = {"name": "roster.csv", "mimeType": "text/csv", "buffer": "\n".join(rows).encode()}
        self.console.locator(".roster input[type=file]").set_input_files(file)

    def next_class(self, label="Start its next class"):
        before = self.server.code
        open_tab(self.console, "Course")
        press(self.console, label)
        self.remote.wait(lambda: self.remote.views["class"]["code"] != before)
        self.server.code = self.remote.views["class"]["code"]
        expect(self.console.locator("[aria-current=page]")).to_have_text("Class")

    def scan(self, page=None, host="127.0.0.1"):
        url = f"{self.server.url.replace('127.0.0.1', host)}/join/{self.server.code}"
        if not page:
            return self.hall.open(url, PHONE)
        page.goto(url)
        return page

    def join(self, page, typed=None):
        if typed:
            page.get_by_label(ASKED).fill(typed)
        press(page, "Join")
        return self.socket_of(page)

    def socket_of(self, page):
        expect(page.get_by_role("button", name="Rules and menu")).to_be_visible()
        (token,) = (each["value"] for each in page.context.cookies(page.url) if each["name"] == PLAYER_COOKIE)
        return self.clients.phone(token)

    def arrive(self, person):
        phone = self.clients.phone(f"the phone of {person.id}")
        phone.do("join", identity=person.id)
        return phone

    def play(self, *phones):
        self.remote.do("deal")
        for phone in phones:
            bid(phone)
        self.remote.do("bell")
        self.remote.do("end_class")


def bid(phone):
    """A bot may have bid first, and it may sell at once."""
    phone.wait(lambda: phone.views["class"]["phase"] == "playing" and phone.seat)
    assert any(phone.ask("bid", suit="clubs", price=price)["ok"] for price in range(1, 60))


def test_two_sections_go_through_three_weeks_to_one_gradebook_file(hall, clients):
    weeks = Weeks(hall, clients)
    console = weeks.console
    weeks.remote.do("configure", bot_pace="slow")
    open_tab(console, "Roster")
    press(console, "Make a course")
    console.get_by_label("Its name").fill("FIN 301")
    press(console, "Make the course")
    expect(console.get_by_role("region", name="Classes")).to_contain_text("Nobody has joined yet")
    weeks.upload(ADA, BEN, CHO, DEV, EVA)
    press(console, "Use this roster")
    expect(console.get_by_text("5 students on the roster")).to_be_visible()

    # Week 1: everyone comes, and types an ID.
    ada, other = weeks.scan(), weeks.scan()
    adas = weeks.join(ada, ADA.id)
    weeks.play(adas, weeks.arrive(BEN), weeks.arrive(CHO))
    weeks.next_class()
    devs = weeks.join(weeks.scan(other), DEV.email)
    weeks.play(devs, weeks.arrive(EVA))
    expect(other.get_by_text("Save your results now")).to_be_visible()
    expect(other.get_by_text("The copy has all your classes")).to_be_visible()
    assert_accessible(other)
    with other.expect_download() as download:
        press(other, "Save your results")
    devs_code = re.search(r'class="code">(?:<!--.*?-->)*([\w ]+)<', download.value.path().read_text("utf-8"))[
        1
    ]

    # Week 2: Ada types nothing, Ben has a new phone and mistypes, Cho is away, Eva is idle, and Fay adds.
    weeks.next_class()
    expect(weeks.scan(ada).get_by_text(f"Welcome back, {adas.views['me']['name']}")).to_be_visible()
    expect(ada.get_by_label(ASKED)).to_have_count(0)
    assert_accessible(ada)
    bens = clients.phone("ben's new phone, at last")
    bens.do("join", identity="0021346")
    weeks.play(weeks.join(ada), bens)
    open_tab(console, "Course")
    press(console, "Show names and IDs")
    press(console, re.compile(f"^Match.*{bens.views['me']['name']}"))
    console.get_by_role("dialog").get_by_role("searchbox").fill("lindq")
    press(console.get_by_role("dialog"), re.compile(BEN.name))
    expect(console.get_by_role("region", name="Grades")).to_contain_text("0 to resolve")
    weeks.upload(ADA, BEN, CHO, DEV, EVA, FAY)
    expect(console.get_by_text("It adds 1 student")).to_be_visible()
    press(console, "Use this roster")
    expect(console.get_by_text("6 students on the roster")).to_be_visible()
    weeks.next_class()
    weeks.arrive(EVA)
    weeks.play(weeks.join(weeks.scan(other)), weeks.arrive(FAY))

    # Week 3: the laptop has another address. Ada types her ID again, and Dev the code that he saved.
    weeks.next_class()
    bens = clients.phone("ben's new phone, at last")
    bens.do("join")
    weeks.play(weeks.join(weeks.scan(ada, "localhost"), ADA.id), bens)
    weeks.next_class()
    press(weeks.scan(other, "localhost"), "I have a private code")
    other.get_by_role("dialog").get_by_role("textbox").fill(devs_code)
    press(other, "Rejoin")
    weeks.play(weeks.socket_of(other))
    expect(other.locator(".who b")).to_have_text(devs.views["me"]["name"])

    # Cho makes one of her two classes up.
    weeks.next_class("Set a make-up")
    expect(console.get_by_role("heading", level=1)).to_contain_text("FIN 301 · Make-up")
    expect(console.get_by_role("heading", name="On your own")).to_be_visible()
    weeks.remote.do("configure", hands_each=1)
    chos = weeks.arrive(CHO)
    chos.do("start_hand")
    bid(chos)
    weeks.remote.do("bell")

    open_tab(console, "Course")
    expect(console.get_by_role("region", name="Classes")).to_contain_text("7 classes")
    assert "Okafor" not in console.content()
    press(console, "Show names and IDs")
    press(console, EVA.name)
    score = console.get_by_role("dialog").get_by_role("spinbutton").last
    score.fill("4")
    score.press("Enter")
    expect(console.get_by_role("dialog")).to_contain_text("4.67 of 10 for the term")
    assert_accessible(console)
    press(console, "Close")
    assert_accessible(console)
    with console.expect_download() as download:
        console.get_by_role("link", name="File for Canvas").click()
    rows = list(csv.reader(download.value.path().read_text(encoding="utf-8").splitlines()))
    assert {row[0]: row[5:] for row in rows[2:]} == {
        ADA.name: ["10"],  # 10, 10 and 10
        BEN.name: ["10"],  # 10, 10 by hand, and 10 by memory
        CHO.name: ["6.67"],  # 10, 0, and 10 made up
        DEV.name: ["10"],  # 10, 10 and 10
        EVA.name: ["4.67"],  # 10, 0, and 4 typed
        FAY.name: ["5"],  # Not yet enrolled, 10 and 0
    }

    console.get_by_label("A column for each class").check()
    console.reload()
    expect(console.get_by_label("A column for each class")).to_be_checked()

    # An ID shows Ada only what she has played at this address. A code shows Dev his whole term.
    for page, came in ((ada, "1 of 3 classes"), (other, "3 classes")):
        page.get_by_role("link", name="All your classes, and the season").click()
        expect(page.get_by_role("heading", name=f"You came to {came}")).to_be_visible()
    expect(other.get_by_role("region", name="The season")).to_contain_text(
        re.compile(r"Score .*, after \d+ hand")
    )
    other.locator(".own-class > summary").last.click()
    expect(other.get_by_role("link", name="Replay it").last).to_be_visible()
    assert_accessible(other)
    season = hall.open(
        hall.server.url + console.get_by_role("link", name="Show the season").get_attribute("href"), PROJECTOR
    )
    expect(season.get_by_role("listitem")).to_have_count(6)
    assert_fits(season)
    assert_accessible(season)

    # A page that greeted Dev when it was opened does so no more, once he has been erased.
    expect(weeks.scan(other, "localhost").get_by_text("Welcome back")).to_be_visible()
    weeks.join(other)
    press(console, "Show names and IDs")
    press(console, DEV.name)
    confirm(console, "Erase…", "Erase for good")
    expect(other.get_by_label(ASKED)).to_be_visible()
    expect(other.get_by_text("Welcome back")).to_have_count(0)


def test_an_assistant_runs_one_course_until_their_link_is_revoked(hall, clients):
    console, remote = hall.console(), clients.console()
    remote.do("configure", title="Not theirs")
    for title in ("Another course", "FIN 301"):
        remote.do("new_course", title=title)
    open_tab(console, "Course")
    press(console, "Make a link")
    console.get_by_label("Who is it for?").fill("Sam")
    press(console, "Show the link")
    link = console.get_by_label("The link", exact=True).input_value()
    press(console, "Close")
    expect(
        console.context.new_page().goto(link).frame.get_by_text("This link is for somebody else")
    ).to_be_visible()

    assistant = hall.open(link, LAPTOP)
    press(assistant, "Sign in")
    expect(assistant.get_by_role("heading", level=1)).to_contain_text("FIN 301")
    for tab in ("Lessons", "Rules", "Results", "Settings", "All classes", "Course"):
        open_tab(assistant, tab)
        assert not re.search(
            "Not theirs|Another course|Delete|Erase|Sign out|kept", assistant.inner_text("main")
        )
    expect(assistant.get_by_role("region", name="Grades")).to_be_visible()
    assert_accessible(assistant)
    expect(console.get_by_text("signed in")).to_be_visible()
    confirm(console, re.compile("^Revoke"), "Revoke it")
    expect(assistant.get_by_text("You are signed out")).to_be_visible()
    hall.errors[:] = [each for each in hall.errors if "403" not in each]
