"""The instructor looks after a class."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hall import (
    LAPTOP,
    PHONE,
    assert_accessible,
    assert_fits,
    confirm,
    name_of,
    open_tab,
    press,
)

HOSTILE = "<img src=x>=1+1"


def open_student(console, name):
    console.get_by_role("button", name=name).click()
    return console.get_by_role("dialog")


def assert_controls_cover_nothing(projector):
    for width, height in ((1024, 768), (1366, 650), (1280, 720)):
        projector.set_viewport_size({"width": width, "height": height})
        margin = projector.locator(".screen").evaluate("it => parseFloat(getComputedStyle(it).paddingBottom)")
        assert projector.get_by_role("navigation").bounding_box()["height"] <= margin


def test_names_tables_codes_and_bans(hall):
    console = hall.console(color_scheme="dark")
    expect(console.get_by_text("No other device has connected yet")).to_be_visible()
    expect(console.get_by_role("region", name="Now").locator(".primary")).to_have_text("Show the QR code")
    open_tab(console, "Settings")
    console.get_by_label("Students type a name").check()
    console.get_by_label("Students pick a table").check()
    assert_accessible(console)
    open_tab(console, "Class")

    phone = hall.open(hall.server.url, PHONE, color_scheme="dark")
    phone.get_by_label("Type the code").fill(hall.server.code.lower())
    press(phone, "Go")
    phone.get_by_label("Your name").fill(HOSTILE)
    assert_accessible(phone)
    press(phone, "Join")
    press(phone, "Open a new table")
    expect(phone.get_by_role("button", name="Table 1 ✓ Yours")).to_contain_text(HOSTILE)
    assert_accessible(phone)

    student = open_student(console, HOSTILE)
    assert_accessible(console)
    student.get_by_label("New name").fill("Zoë")
    press(student, "Rename")
    expect(phone.locator(".who b")).to_have_text("Zoë")

    console.get_by_label("Find a student").fill("ZO")
    open_tab(console, "Settings")
    confirm(console, "Open the console on my phone", "Only I can see it")
    link = console.get_by_role("link", name="The link in the QR code")
    expect(link.locator("svg path")).to_be_visible()
    assert_accessible(console)
    own_phone = hall.open(link.get_attribute("href"), PHONE)
    expect(own_phone.get_by_role("region", name="Now")).to_be_visible()
    own_phone.close()
    press(console, "Close")
    open_tab(console, "Class")
    expect(console.get_by_label("Find a student")).to_have_value("ZO")

    student = open_student(console, "Zoë")
    press(student, "Get a code for a new phone")
    new_phone = hall.open(hall.server.join_url, PHONE)
    press(new_phone, "Already joined? Get your seat back")
    new_phone.get_by_label("The rejoin code").fill(student.locator(".code").inner_text())
    press(new_phone, "Rejoin")
    assert name_of(new_phone) == "Zoë"
    console.keyboard.press("Escape")
    expect(student).to_have_count(0)

    open_student(console, "Zoë")
    confirm(console, "Ban")
    expect(new_phone.get_by_text("The instructor has removed you")).to_be_visible()
    press(console, "Lock joining")
    expect(console.get_by_text("Joining is locked")).to_be_visible()
    expect(phone.get_by_role("alert")).to_contain_text("Joining is locked")


def test_one_mirrored_screen_runs_a_rehearsal_by_keys(hall):
    console = hall.console()
    press(console, "Rehearse with 30 bots")
    expect(console.get_by_text("30 of 30 ready")).to_be_visible()
    with console.expect_popup() as opened:
        console.get_by_role("link", name="Open the projector").click()
    projector = opened.value
    expect(projector.get_by_text("Rehearsal")).to_be_visible()
    assert_controls_cover_nothing(projector)

    stranger = hall.open(projector.url, PHONE)
    expect(stranger.get_by_role("button", name="Sound")).to_be_attached()
    expect(stranger.get_by_role("button", name="Deal")).to_have_count(0)

    projector.keyboard.press("Space")
    expect(projector.locator(".tile")).to_have_count(6)
    assert_controls_cover_nothing(projector)
    projector.keyboard.press("Space")
    expect(console.get_by_text("Hand 1 is paused")).to_be_visible()
    projector.keyboard.press("r")
    press(projector.get_by_role("dialog"), "Ring the bell")
    expect(projector.locator(".tile.turned")).to_have_count(6)
    projector.keyboard.press("n")
    expect(projector.locator(".spotlight h2")).to_have_text("Table 1")
    assert_controls_cover_nothing(projector)
    projector.keyboard.press("e")
    press(projector.get_by_role("dialog"), "End the class")
    expect(projector.get_by_role("list", name="The podium")).to_be_visible()
    assert_accessible(projector)

    expect(console.get_by_role("button", name="Lock joining")).to_have_count(0)
    open_tab(console, "All classes")
    rehearsal = console.get_by_role("region", name=re.compile("^Class ")).filter(has_text="rehearsal")
    expect(rehearsal).to_contain_text("30 players · 1 hand")
    assert_accessible(console)
    press(rehearsal, "Delete")
    press(console.get_by_role("dialog"), "Delete for good")
    expect(rehearsal).to_have_count(0)
    expect(projector.get_by_text("scan the code to join")).to_be_visible()


def test_a_fast_rehearsal_has_a_wall_and_a_spotlight_and_gives_way_to_the_real_class(hall, clients):
    console = hall.console()
    press(console, "Rehearse with 30 bots")
    press(console, "10\N{MULTIPLICATION SIGN} speed")
    expect(console.get_by_role("button", name="10\N{MULTIPLICATION SIGN} speed")).to_have_attribute(
        "aria-pressed", "true"
    )
    instructor = clients.console()
    instructor.do("add_bots", count=10)
    expect(console.get_by_text("40 of 40 ready")).to_be_visible()
    press(console, "Deal")
    expect(console.get_by_text("8 tables trading")).to_be_visible()
    press(console, "Pause")

    projector = hall.open(f"{hall.server.url}/projector/{instructor.views['class']['code']}", LAPTOP)
    projector.get_by_role("heading", name="Table 6").click()
    for table in (6, 7, 8):
        expect(projector.locator(".spotlight h2")).to_have_text(f"Table {table}")
        projector.keyboard.press("ArrowRight")
    expect(projector.locator(".tile")).to_have_count(8)
    assert_fits(projector)
    projector.keyboard.press("n")
    expect(projector.locator(".spotlight h2")).to_have_text("Table 1")
    projector.keyboard.press("w")
    expect(projector.locator(".tile")).to_have_count(8)

    for size in ({"width": 1280, "height": 650}, PHONE["viewport"]):
        console.set_viewport_size(size)
        console.get_by_role("heading", name="Table 8").evaluate("heading => heading.scrollIntoView()")
        expect(console.get_by_role("button", name="Resume")).to_be_in_viewport(ratio=1)
        assert console.evaluate("document.documentElement.scrollWidth <= innerWidth")
    assert_accessible(console)
    press(console, "Void")
    sheet = console.get_by_role("dialog").bounding_box()
    assert sheet["y"] + sheet["height"] <= console.locator(".next").bounding_box()["y"]
    press(console, "Cancel")

    press(console, "Start the real class")
    expect(console.get_by_text("Nobody has joined yet")).to_be_visible()
    expect(console.get_by_role("region", name="Rehearsal")).to_have_count(0)


def test_a_download_shows_that_it_is_being_made_and_says_how_it_ended(hall):
    console, held = hall.console(), []
    console.route("**/export.xlsx", lambda route: held.append(route))
    open_tab(console, "Results")
    link = console.get_by_role("link", name="Excel workbook")

    def ask_twice():
        with console.expect_request("**/export.xlsx"):
            link.dblclick()
        expect(link).to_contain_text("Making the file")
        return held.pop()

    ask_twice().abort()
    expect(console.get_by_text("Pit did not answer")).to_be_visible()
    with console.expect_download() as download:
        ask_twice().continue_()
    name = f"pit-{hall.server.code}.xlsx"
    assert download.value.suggested_filename == name
    expect(console.get_by_text(f"{name} is in your browser's downloads")).to_be_visible()
    expect(link).not_to_contain_text("Making the file")
    assert not held


@pytest.mark.whole_countdown
def test_the_screens_tell_of_a_void_hand_a_phone_that_is_back_and_slides_to_come(hall, clients):
    instructor, (dead,) = clients.console(), clients.students(1)
    console, projector = hall.console(), hall.projector()
    instructor.do("deal")
    instructor.wait(lambda: instructor.views["class"]["phase"] == "countdown")
    instructor.do("void")
    expect(projector.get_by_text("Hand 1 was called off")).to_be_visible()

    instructor.do("add_bots", count=3)
    expect(console.locator(".student")).to_have_count(4)
    dead.close()
    press(console, "1 away")
    expect(console.locator(".student")).to_have_count(1)
    student = open_student(console, f"{dead.views['me']['name']} away")
    press(student, "Get a code for a new phone")
    clients.phone().do("rejoin", code=student.locator(".code").inner_text())
    expect(student).to_contain_text("They are connected again")
    # With nobody away there is no button to turn the filter off, so it must go by itself.
    expect(console.locator(".student")).to_have_count(4)

    console.route("**/lessons/slides?*", lambda route: route.fulfill(status=202, json={"retry_ms": 1000}))
    instructor.do("start_lesson", plan="first-trades")
    instructor.do("go_to_step", step=7)
    expect(console.get_by_text("working out the slides")).to_be_attached()
