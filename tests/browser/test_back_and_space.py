"""The browser's Back closes what is open, and the space bar goes on after a click."""

import re

from playwright.sync_api import expect

from tests.browser.hall import open_tab, press
from tests.browser.test_figgie_class import row

BACK_TWICE = """() => new Promise((done) => {
    addEventListener("popstate", () => {
        addEventListener("popstate", () => done(), { once: true });
        history.back();
    }, { once: true });
    history.back();
})"""
A_WHILE_LATER = """() => {
    const now = performance.now.bind(performance);
    performance.now = () => now() + 2000;
}"""


def go_back(page):
    page.evaluate("history.back()")


def test_back_closes_a_sheet_and_stays_in_the_class(hall, clients):
    console, (rival, *_), phone = clients.console(), clients.students(3), hall.student()
    dialog = phone.get_by_role("dialog")
    console.do("deal")
    press(row(phone, "spades"), "Bid 3")

    def open_the_pad():
        press(row(phone, "clubs"), "Bid another price")
        expect(dialog).to_be_visible()

    def open_the_rules():
        press(phone, re.compile("Rules and menu"))
        expect(dialog).to_be_visible()

    for reload in (False, True):
        if reload:
            open_the_rules()
            phone.reload()
        phone.evaluate("window.stayed = true")
        for open_a_sheet in (open_the_pad, open_the_rules):
            open_a_sheet()
            go_back(phone)
            expect(dialog).to_have_count(0)
        open_the_pad()
        phone.evaluate(BACK_TWICE)
        expect(dialog).to_have_count(0)
        assert phone.evaluate("window.stayed")
        if not reload:
            assert rival.market["suits"]["spades"]["bid"]["price"] == 3

    # The bell closes the pad. Sheets that have closed do not pile up for Back to wade through.
    open_the_pad()
    console.do("bell")
    expect(phone.get_by_role("main", name="Result")).to_be_visible()
    open_the_rules()
    press(phone, "Close")
    expect(dialog).to_have_count(0)
    phone.evaluate(A_WHILE_LATER)
    go_back(phone)
    phone.wait_for_url("about:blank")


def test_on_the_console_back_closes_a_dialog_and_space_is_next(hall):
    console = hall.console()
    now = console.get_by_role("region", name="Now")
    steps = console.get_by_role("region", name="The plan").get_by_role("listitem").get_by_role("button")
    open_tab(console, "Lessons")
    press(console, re.compile("^First trades"))
    press(console, "Start this lesson")

    press(console, "Stop the lesson")
    expect(console.get_by_role("dialog")).to_be_visible()
    go_back(console)
    expect(console.get_by_role("dialog")).to_have_count(0)
    assert console.url.endswith("#lessons")

    for click, step in ((steps.nth(1).click, 2), (lambda: press(now, "Back"), 2)):
        click()
        expect(now).to_contain_text(f"Step {step} of")
        console.keyboard.press("Space")
        expect(now).to_contain_text(f"Step {step + 1} of")

    # A button that was reached with Tab keeps the space bar.
    steps.nth(1).focus()
    console.keyboard.press("Shift+Tab")
    console.keyboard.press("Space")
    expect(now).to_contain_text("Step 1 of")
