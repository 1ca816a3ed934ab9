"""One gesture does one thing, on every screen, and a quick trader loses nothing by it."""

import re

from playwright.sync_api import expect

from pit.games.figgie import FiggieRules
from tests.browser.hall import LAPTOP, PHONE, open_tab, press
from tests.browser.test_cardsum import UNHURRIED, drafted
from tests.browser.test_figgie_class import row
from tests.browser.twice import Twice
from tests.debrief.classes import stored_class
from tests.files.rosters import CANVAS

TALLER_PHONE = {**PHONE, "viewport": {"width": 360, "height": 640}}


def button(scope, start):
    return scope.get_by_role("button", name=re.compile(f"^{re.escape(start)}")).first


def test_figgie_on_a_phone(hall, clients):
    console, rivals = clients.console(), clients.students(3)
    console.do("choose_rules", rules={"game": "figgie", "trading_seconds": 3600})
    phone = hall.open(hall.server.join_url, TALLER_PHONE)
    twice, dialog = Twice(phone), phone.get_by_role("dialog")
    expect(button(phone, "Join")).to_be_visible()
    assert "Get your seat back > Rejoin" in twice.tap_everything()
    twice.tap(button(phone, "Join"))
    assert "Leave the class? > Leave" in twice.tap_everything()
    twice.tap(button(phone, "I am ready"))
    assert twice.sent() == ["ready"]
    # However long its answer takes, a button shows that it is waiting and takes no second press.
    look = button(phone, "✓ Ready").evaluate(
        "it => (it.click(), it.click(), getComputedStyle(it).backgroundImage)"
    )
    assert ("gradient" in look, twice.sent()) == (True, ["ready"])

    console.do("deal")
    for rival in rivals:
        rival.wait(lambda rival=rival: rival.seat)
    seller = next(rival for rival in rivals if "spades" in rival.seat["may_sell"])
    seller.do("offer", suit="spades", price=39)
    expect(button(phone, "Buy at 39")).to_be_enabled()
    assert "Buy at #" in twice.tap_everything()

    for opener in (phone.locator(".who"), button(row(phone, "hearts"), "Bid another")):
        opener.click()
        twice.tap(button(dialog, "Close"))
        expect(dialog).to_have_count(0)
    assert twice.sent() == []

    # No stray digit, and then "11", Bid and a bid in another suit, all at full speed.
    twice.tap(button(row(phone, "hearts"), "Bid another"))
    expect(dialog.locator("output")).to_have_text("")
    twice.quickly(*[lambda: phone.keyboard.press("4")] * 2)
    expect(dialog.locator("output")).to_have_text("44")
    twice.tap(button(dialog, "Delete"))
    twice.tap(button(dialog, "1"))
    elsewhere = twice.tapping(phone.locator(".suit-row .quoting button").first)
    twice.quickly(twice.tapping(button(dialog, "Bid 11")), elsewhere)
    assert twice.sent() == ["bid", "bid"]
    expect(phone.locator(".best.own")).to_contain_text(["Your bid: 3", "Your bid: 11"])

    console.do("bell")
    expect(button(phone, "Replay hand 1")).to_be_visible()
    button(phone, "Replay hand 1").click()
    replay = phone.frame_locator("iframe")
    expect(button(replay, "Next trade")).to_be_visible()
    assert twice.tap(button(replay, "Back"))[1] == []
    expect(phone.locator("iframe")).to_have_count(0)


def test_card_sum_in_an_order_book_and_on_the_floor(hall, clients):
    console, phone, rivals = clients.console(), hall.student(TALLER_PHONE), clients.students(3)
    twice, dialog = Twice(phone), phone.get_by_role("dialog")
    console.do("choose_rules", rules={**UNHURRIED, "market": "book", "table_size": 4, "max_lots": 5})
    console.do("deal")
    for rival in rivals:
        rival.wait(lambda rival=rival: rival.seat)
        rival.do("place", round=1, side="ask", price=38, lots=2)
    expect(button(phone, "Buy at 38")).to_be_enabled()
    twice.tap(button(phone, "Buy at 38"))
    twice.key("b")
    assert twice.sent() == ["buy_at", "buy_at"]

    button(phone, "Ask ").click()
    press(phone, "Bid another price")
    twice.quickly(*(twice.tapping(button(dialog, digit)) for digit in "34"))
    twice.tap(button(dialog, "Bid 34"))
    assert twice.sent() == ["place", "place"]
    expect(phone.locator(".resting")).to_have_count(2)
    assert "The least you will take > Close" in twice.tap_everything()

    console.do("bell")
    console.do("choose_rules", rules={**UNHURRIED, "table_size": 4})
    console.do("deal")
    for rival in rivals:
        rival.wait(lambda rival=rival: rival.views["table"].get("market", {}).get("floor"))
    watcher = rivals[0]
    while watcher.market["step"] != "floor":
        floor = watcher.market["floor"]
        maker = next((each for each in rivals if each.seat["seat"] == floor["called"]["maker"]), None)
        if maker:
            maker.do("quote", bid=29, ask=31)
            expect(button(phone, "Pass")).to_be_enabled()
            twice.tap_everything()
            twice.tap(button(phone, "Pass"))
        else:
            make_a_market(phone, twice)
        watcher.wait(lambda: watcher.market["floor"]["open"])
        market = watcher.market["floor"]["open"]
        for rival in rivals:
            if rival is not maker:
                rival.do("pass", quote=market["id"])
        watcher.wait(lambda: not watcher.market["floor"]["open"])
    expect(button(phone, "Offer a market")).to_be_enabled()
    assert "I am done" in twice.tap_everything()


def make_a_market(phone, twice):
    dialog = phone.get_by_role("dialog")
    expect(button(phone, "Quote")).to_be_enabled()
    assert "Type your bid > #" in twice.tap_everything()
    phone.locator(".draft").click()
    twice.tap(button(dialog, "4"))
    twice.tap(button(dialog, "Set the bid to 44"))
    twice.tap(button(phone, "+1"))
    twice.key("ArrowUp")
    assert (drafted(phone), twice.sent()) == ([49, 51], [])
    twice.tap(button(phone, "Quote"))
    assert twice.sent() == ["quote"]


def test_the_console_and_the_projector(hall, clients):
    instructor, console = clients.console(), hall.console()
    twice, now = Twice(console), console.get_by_role("region", name="Now")
    tabs = console.get_by_role("navigation", name="Sections").get_by_role("link")
    open_tab(console, "Roster")
    roster = {"name": "grades.csv", "mimeType": "text/csv", "buffer": CANVAS.encode()}
    console.locator(".roster input[type=file]").set_input_files(roster)
    twice.tap(button(console, "Use this roster"))
    clients.students(4)
    instructor.do("deal")
    instructor.wait(lambda: instructor.views["class"]["phase"] == "playing")
    instructor.do("bell")

    press(console, "Show names and IDs")
    twice.sent()
    twice.tap(button(console, "Leave out"))
    assert twice.sent() == ["match_student"]
    instructor.do("new_course", title="FIN 301")
    expect(tabs.get_by_text("Course")).to_be_visible()
    tried = ""
    for tab in tabs.all():
        tab.click()
        tried += twice.tap_everything()
    assert all(
        name in tried
        for name in (
            "Next hand",
            "Leave out",
            "Start this lesson",
            "Make a link",
            "End the class? > End the class",
        )
    )
    twice.tap(button(now, "Next hand"))
    assert twice.sent() == ["deal"]
    instructor.wait(lambda: instructor.views["class"]["phase"] == "playing")
    expect(button(now, "Ring the bell")).to_be_enabled()
    assert "Void this hand? > Void the hand" in twice.tap_everything()

    projector = hall.open(hall.server.new_link(), LAPTOP)
    projector.goto(hall.server.projector_url)
    clicker = Twice(projector)
    expect(button(projector, "Pause")).to_be_attached()
    assert "Pause Space" in clicker.tap_everything()
    clicker.key("Space")
    clicker.key("Space")
    assert clicker.sent() == ["pause", "resume"]
    instructor.do("bell")

    # A lesson: Next, by mouse and by clicker, stops at a poll and leaves it open.
    open_tab(console, "Lessons")
    press(console, re.compile("^First trades"))
    twice.tap(button(console, "Start this lesson"))
    expect(now).to_contain_text("Step 1 of")
    assert "Stop the lesson here? > Cancel" in twice.tap_everything()
    phone = hall.student()
    for next_ in (
        lambda: twice.tap(now.locator(".next")),
        lambda: clicker.key("PageDown"),
        lambda: twice.key("Space"),
    ):
        instructor.do("go_to_step", step=1)
        expect(now).to_contain_text("Step 2 of")
        expect(projector.get_by_role("heading", name="Every market has two prices")).to_be_visible()
        next_()
        expect(phone.get_by_text("The room sees only the totals")).to_be_visible()
        assert (instructor.views["lesson"]["step"], instructor.views["lesson"]["result"]) == (2, None)
    assert "Skip K" in clicker.tap_everything()
    student = Twice(phone)
    expect(phone.get_by_text("The room sees only the totals")).to_be_visible()
    assert "> #" in student.tap_everything()


def test_hands_that_students_deal(hall, clients):
    instructor, (guest,) = clients.console(), clients.students(1)
    instructor.do("configure", dealing="tables")
    phone, console = hall.student(TALLER_PHONE), hall.console()
    twice, mouse = Twice(phone), Twice(console)
    guest.do("choose_table", table=None)
    twice.tap(button(phone, "Join table 1"))
    assert twice.sent() == ["choose_table"]
    twice.tap(button(phone, "Leave the table"))
    assert twice.sent() == ["leave_table"]
    # "Start the hand" takes the place of this button.
    twice.tap(button(phone, "Open a table"))
    assert twice.sent() == ["choose_table"]
    guest.do("choose_table", table=2)
    guest.do("ready", ready=True)
    expect(phone.get_by_text("✓ ready")).to_be_visible()
    tried = twice.tap_everything()
    assert all(
        name in tried for name in ("Start the hand", "? > Remove", "Close the table? > Close the table")
    )

    mouse.tap(button(console, "Pause all tables"))
    mouse.tap(button(console, "Resume"))
    mouse.tap(button(console, "Close table 2"))
    mouse.tap(button(console.get_by_role("dialog"), "Close the table"))
    assert mouse.sent() == ["pause", "resume", "close_table"]
    instructor.do("configure", dealing="alone")
    twice.tap(button(phone, "Play hand 1"))
    assert twice.sent() == ["start_hand"]

    # On a slow line, a press that comes long after the first still opens no second class.
    instructor.do("end_class")
    expect(console.get_by_role("heading", name="The class has ended")).to_be_visible()
    start = mouse.tapping(button(console, "Start a new class"))
    mouse.line("slow")
    start()
    start()
    assert mouse.sent() == ["new_class"]


def test_the_slides_and_the_replay(hall, server):
    code = stored_class(server.data, FiggieRules(trading_seconds=20), lineup=["noise"] * 4)
    page = hall.open(f"{server.url}/debrief/{code}", LAPTOP)
    slide = page.locator(".slide")
    expect(slide).to_contain_text("1 of")
    twice = Twice(page)
    # That reloads the page, which takes no keys until it has its slides again.
    expect(slide).to_contain_text("1 of")
    twice.key("PageDown")
    expect(slide).to_contain_text("1 of")
    expect(slide).to_have_attribute("data-stage", "answer")
    twice.quickly(*[lambda: page.keyboard.press("ArrowRight")] * 2)
    expect(slide).to_contain_text("2 of")
    expect(slide).not_to_have_attribute("data-stage", "ask")
    page.goto(f"{server.url}/debrief/{code}#figgie-luck.answer")
    twice.tap(button(page, "Table"))
    expect(slide.locator(".behind")).to_be_visible()
    assert "Close" in twice.tap_everything()

    page.goto(f"{server.url}/replay/{code}")
    expect(button(page, "Next trade")).to_be_enabled()
    assert "Hidden cards" in twice.tap_everything()
