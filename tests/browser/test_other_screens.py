"""axe on the screens and phases that no other test has a reason to stop at."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hall import PHONE, assert_accessible, open_tab, press


def check(page, words):
    expect(page.get_by_text(words).first).to_be_visible()
    assert_accessible(page)


def test_the_pages_outside_a_class(hall):
    url, page = hall.server.url, hall.open("about:blank", PHONE)
    for path, words in (
        ("/join/NOPE1", "No class has that code"),
        ("/nowhere", "Not Found"),
        ("/console", "This page is for the instructor"),
        ("/projector/NOPE1", "This class is not running"),
        (f"/replay/{hall.server.code}", "Nothing to replay"),
    ):
        page.goto(url + path)
        check(page, words)
    hall.errors[:] = [each for each in hall.errors if not re.search("status of 40[34]", each)]

    page.goto(hall.server.new_link())
    # The guide ends with the handout.
    page.goto(f"{url}/console/lessons/guide?plan=first-trades")
    check(page, "Student handout")


@pytest.mark.whole_countdown
def test_a_class_from_the_countdown_to_its_end(hall, clients):
    instructor, console = clients.console(), hall.console()
    # Beside the console it is signed in, and so takes the instructor's keys.
    projector = console.context.new_page()
    projector.goto(hall.server.projector_url)
    phone = hall.student()
    instructor.do("add_bots", count=3)
    press(phone, re.compile("Rules and menu"))
    check(phone, "Your rejoin code")
    phone.keyboard.press("Escape")

    instructor.do("deal")
    check(phone, "Get ready")
    check(projector, "Wake your phones")
    assert_accessible(console)
    press(phone, "All trades")
    check(phone, "Close")
    phone.keyboard.press("Escape")

    instructor.do("pause")
    for page in (phone, projector, console):
        check(page, re.compile("[Pp]aused"))
    projector.keyboard.press("r")
    check(projector, "Ring the bell now?")
    press(projector.get_by_role("dialog"), "Ring the bell")
    expect(projector.get_by_text("so the goal was")).to_be_visible()
    projector.keyboard.press("PageDown")
    check(projector, "Standings after hand 1")
    # Four play, and no filler takes any of their money.
    expect(projector.get_by_text("Against the average, $350")).to_be_visible()

    instructor.do("end_class")
    open_tab(console, "Results")
    check(console, "Replay a hand")
