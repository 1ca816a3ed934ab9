"""A lesson in a real browser, run from the projector with a clicker."""

import csv
import re

from playwright.sync_api import expect

from pit.files.lessons.file import shipped_plans
from tests.browser.hall import PHONE, assert_accessible, assert_fits, open_tab, press
from tests.files.rosters import CANVAS
from tests.live.lessons import PLAN

SMALL_PROJECTOR = {"viewport": {"width": 1024, "height": 768}}
ANSWER = "When I can <b>wait</b>."


def heading(page, words):
    return page.get_by_role("heading", name=words).first


def click_to(projector, words, key="PageDown"):
    projector.keyboard.press(key)
    expect(heading(projector, words)).to_be_visible()


def has_traded(instructor):
    hand = instructor.views["class"]["hand"]["number"]
    return any(
        table["hand"] == hand and table["market"]["trades"] for table in instructor.views["floor"].values()
    )


def play_a_hand(projector, instructor, phone, title):
    click_to(projector, title)
    expect(phone.get_by_role("group", name="clubs")).to_be_visible()
    phone.keyboard.type("bc99\n")
    expect(phone.get_by_text(re.compile("You (bid|bought)")).first).to_be_attached()
    instructor.wait(lambda: has_traded(instructor))
    instructor.do("bell")
    expect(projector.get_by_role("button", name="Skip")).to_be_attached()


def join_from_the_roster(hall, console):
    open_tab(console, "Roster")
    roster = {"name": "grades.csv", "mimeType": "text/csv", "buffer": CANVAS.encode()}
    console.locator(".roster input[type=file]").set_input_files(roster)
    press(console, "Use this roster")
    expect(console.get_by_label("Ask students for their ID")).to_be_checked()
    phone = hall.open(hall.server.join_url, PHONE)
    phone.get_by_label("Your student ID").fill("12346")
    press(phone, "Join")
    return phone


def gradebook(console):
    open_tab(console, "Roster")
    with console.expect_download() as download:
        console.get_by_role("link", name="File for Canvas").click()
    return list(csv.reader(download.value.path().read_text(encoding="utf-8").splitlines()))


def test_first_trades_from_the_roster_to_the_gradebook(hall, clients):
    instructor, console = clients.console(), hall.console()
    instructor.do("add_bots", count=7)
    instructor.do("configure", bot_pace="fast")
    phone = join_from_the_roster(hall, console)
    projector = hall.open(hall.server.new_link(), SMALL_PROJECTOR)
    projector.goto(hall.server.projector_url)

    open_tab(console, "Lessons")
    press(console, re.compile("^First trades"))
    assert_accessible(console)
    press(console, "Start this lesson")
    expect(projector.get_by_role("button", name="Skip")).to_be_attached()
    click_to(projector, "Every market has two prices", key="Space")
    console.get_by_text("Your notes").click()
    expect(console.get_by_text("Hold up a pen")).to_be_visible()
    expect(projector.get_by_text("Hold up a pen")).to_have_count(0)
    assert_accessible(projector)

    click_to(projector, "Hearts are bid at 6")
    press(phone, "9")
    expect(projector.get_by_text("1 of 1 answered")).to_be_visible()
    assert_accessible(phone)
    projector.keyboard.press("PageDown")
    for page in (projector, phone):
        expect(page.get_by_role("listitem").filter(has_text="Right")).to_contain_text("100%")
        assert_accessible(page)
    assert_fits(projector)

    click_to(projector, "Figgie: only one suit pays")
    click_to(projector, "Try every button")
    play_a_hand(projector, instructor, phone, "Practice hand 1")
    click_to(projector, "You hold 4 spades")
    press(console, "Skip")
    expect(heading(projector, "Now the cards are hidden")).to_be_visible()
    for number in (2, 3):
        play_a_hand(projector, instructor, phone, f"Hand {number}")
        click_to(projector, f"Standings after hand {number}")

    projector.keyboard.press("PageDown")
    expect(console.get_by_role("region", name="Now")).to_contain_text("slide 1 of")
    slide = projector.locator(".slide")
    count = int(re.search(r"1 of (\d)", slide.inner_text())[1])
    for number in range(1, count + 1):
        expect(slide).to_contain_text(f"Debrief · {number} of")
        projector.keyboard.press("PageDown")
        expect(slide).to_have_attribute("data-stage", "answer")
        assert_fits(projector)
        if number < count:
            projector.keyboard.press("PageDown")
    assert_accessible(projector)
    click_to(projector, "When would you post a price")

    phone.get_by_role("textbox").fill(ANSWER)
    press(phone, "Send")
    expect(heading(console, "1 answer")).to_be_visible()
    expect(console.get_by_text(ANSWER)).to_have_count(0)
    press(console, "Read the answers")
    press(console, "Project")
    expect(projector.get_by_text(ANSWER)).to_be_visible()
    for page in (console, projector, phone):
        assert_accessible(page)
    projector.keyboard.press("l")
    click_to(projector, "1 answer", key="a")
    expect(projector.get_by_text("Model answer")).to_be_hidden()
    projector.get_by_role("link", name="Back to the projector").click()
    expect(projector.get_by_role("button", name="Light")).to_be_attached()
    click_to(projector, "Finish the lesson?")
    projector.keyboard.press("Space")
    expect(phone.get_by_role("textbox")).to_have_count(0)
    expect(console.get_by_role("button", name="Start this lesson")).to_be_visible()

    _, (*_, out_of), (name, *_, grade) = gradebook(console)
    assert name.startswith("Müller")
    assert 0 < float(grade) <= float(out_of)


def test_a_plan_is_uploaded_and_each_handout_prints_on_one_page(hall):
    console = hall.console()
    open_tab(console, "Lessons")
    for text, seen in (
        (PLAN.replace("hands = 2", "hands = 0"), "line 24: step 3, hands"),
        (PLAN, "is on the list"),
    ):
        console.keyboard.press("Escape")
        file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode()}
        console.locator(".library input[type=file]").set_input_files(file)
        expect(console.get_by_text(seen, exact=False).first).to_be_visible()
    expect(heading(console.get_by_role("region", name="Preview"), "A café's market")).to_be_visible()

    assert "status of 422" in hall.errors.pop()

    for key in shipped_plans():
        console.goto(f"{hall.server.url}/console/lessons/handout?plan={key}")
        pages = len(re.findall(rb"/Type\s*/Page\b", console.pdf(format="Letter")))
        assert pages == console.locator(".handout").count(), key
