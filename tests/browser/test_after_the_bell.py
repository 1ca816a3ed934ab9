"""A student's practice, result and recap, and the replay, in a real browser."""

import re

import pytest
from playwright.sync_api import expect

from pit.games.cardsum import CardSumRules
from pit.games.figgie import FiggieRules
from tests.browser.hall import PHONE, PROJECTOR, assert_accessible, assert_fits, name_of, open_tab, press
from tests.browser.phones import CLIPPED, assert_whole_in_large_text
from tests.debrief.classes import stored_class

SCREENS = [(1920, 1080), (1280, 720), (1024, 768)]
SMALLEST_TEXT = """() => Math.min(...[...document.querySelectorAll(".replay *")]
    .map((each) => parseFloat(getComputedStyle(each).fontSize)))"""
NO_CARD_SPILLS = """() => [...document.querySelectorAll(".card")]
    .every((box) => box.scrollHeight <= box.clientHeight + 1 && box.scrollWidth <= box.clientWidth + 1)"""


def assert_fit_to_project(page):
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(NO_CARD_SPILLS)
        assert_fits(page)
        assert page.evaluate(SMALLEST_TEXT) >= height / 40


@pytest.mark.whole_countdown
def test_a_student_practises_until_the_deal(hall, clients):
    console, phone = hall.console(), hall.student()
    open_tab(console, "Settings")
    console.get_by_label("Students wait for the deal").check()
    expect(phone.get_by_role("button", name="Practise against bots")).to_have_count(0)
    console.get_by_label("Students may practise alone against bots").check()

    press(phone, "Practise against bots")
    coach = phone.get_by_role("complementary", name="Coach")
    expect(coach).to_contain_text("A bid is what you would pay")
    phone.get_by_role("button", name="Bid another price").first.click()
    for key in ("6", "0", "Bid 60"):
        press(phone.get_by_role("dialog"), key)
    expect(phone.get_by_role("dialog")).to_contain_text("That is very high. A goal card pays $10.")
    press(phone, "Yes, bid 60")
    expect(coach).to_contain_text("An offer is what you would sell for")
    expect(phone.get_by_role("button", name=re.compile(r"^Bid (59|6\d)"))).to_have_count(0)
    assert_fits(phone)
    assert_accessible(phone)
    assert_whole_in_large_text(phone)

    clients.console().do("deal")
    expect(phone.get_by_text("Get ready")).to_be_visible()
    expect(coach).to_have_count(0)
    expect(phone.locator(".worth")).to_contain_text("$350")


def test_a_student_reads_their_result_replays_it_and_saves_the_recap(hall, clients, tmp_path):
    console, (seller, *_) = clients.console(), clients.students(3)
    console.do("configure", title="</title><b>FIN 301")
    phone = hall.student()
    name = name_of(phone)
    console.do("deal")
    seller.wait(lambda: seller.seat)
    seller.do("offer", suit=seller.seat["may_sell"][0], price=9)
    press(phone, re.compile("Buy at 9"))
    seller.wait(lambda: seller.market["trades"])
    console.do("bell")

    parts = phone.get_by_role("region", name="Your result in parts").get_by_role("listitem")
    expect(parts).to_contain_text(["Luck of the deal", "Your play, and chance"])
    expect(parts).to_have_count(2)
    luck = parts.first.locator(".figure").inner_text()
    told = {"+": f"Lucky cards gave you about {luck[1:]}.", "−": f"Unlucky cards cost you about {luck[1:]}."}
    expect(phone.get_by_text(told.get(luck[0], "The cards neither helped nor hurt you."))).to_be_visible()
    expect(phone.locator(".best-trade")).to_contain_text(re.compile(r"You bought\s+at 9"))
    words = phone.locator(".best-trade").inner_text()
    assert not ("Your best trade" in words and "the market may have told you more" in words)
    assert_accessible(phone)

    press(phone, "Replay hand 1")
    replay = phone.frame_locator("iframe")
    expect(replay.locator(".action")).to_contain_text(f"{name} buys")
    expect(replay.locator(".chosen")).to_contain_text(name)
    phone.keyboard.press("Escape")
    expect(phone.locator("iframe")).to_have_count(0)

    press(phone, re.compile("Rules and menu"))
    press(phone, "Your recap")
    expect(phone.get_by_role("dialog")).to_contain_text("Profit over 1 scored hand")
    assert_accessible(phone)
    press(phone, "Close")
    console.do("end_class")
    expect(phone.get_by_role("main")).to_contain_text("Save your recap")
    assert_whole_in_large_text(phone)
    # The recap outlives its class, and the laptop.
    console.do("new_class")
    expect(phone.get_by_role("link", name="Join another class")).to_be_visible()
    hall.server.kill()
    expect(phone.get_by_role("button", name="Replay hand 1")).to_be_disabled()
    expect(phone.locator(".curtain")).to_have_count(0)
    with phone.expect_download() as download:
        press(phone, "Save your recap")
    assert_accessible(phone)
    download.value.save_as(tmp_path / "recap.html")
    saved = hall.open((tmp_path / "recap.html").as_uri(), PHONE, offline=True)
    expect(saved.get_by_role("heading", level=1)).to_have_text(f"{name}’s recap")
    expect(saved.locator("main")).to_contain_text("</title><b>FIN 301")
    expect(saved.locator(".parts i").first).to_have_css("display", "block")
    assert_accessible(saved)
    assert not re.search(r"<script|<link|url\(|href=", (tmp_path / "recap.html").read_text(encoding="utf-8"))


def test_an_instructor_steps_through_both_games(hall, server):
    pit = CardSumRules(market="book", table_size="class", private_hands=4, round_seconds=10)
    hands = FiggieRules(trading_seconds=60), CardSumRules(table_size=5, floor_seconds=0), pit
    code = stored_class(server.data, *hands, lineup=("counter", "noise") * 5)
    page = hall.open(f"{server.url}/replay/{code}?hand=1&table=2", PROJECTOR)
    action, holdings = page.locator(".action"), page.get_by_role("region", name="Holdings")

    expect(action).to_have_text("The cards are dealt.")
    expect(holdings).to_contain_text("Bought − sold")
    page.keyboard.press("PageDown")
    expect(action).to_contain_text(re.compile("bids|offers"))
    page.keyboard.press("ArrowDown")
    expect(action).to_contain_text(re.compile("buys|sells"))
    trade = action.text_content()
    page.wait_for_url(re.compile("ms=[1-9]"))
    page.reload()
    expect(action).to_have_text(trade)
    press(page, "Hidden cards")
    expect(holdings).to_contain_text("Cards held")
    page.get_by_label("Player").select_option(index=2)
    expect(page.locator(".chances b")).to_contain_text(["%"] * 4)
    assert_fit_to_project(page)
    assert_accessible(page)

    page.get_by_role("slider").fill(str(int(page.get_by_role("slider").get_attribute("max")) - 1))
    press(page, "Play")
    expect(action).to_contain_text("so the goal was")

    # The one pit has no table 2.
    for hand, table, quotes in (("2", 2, "made by"), ("3", 1, "Buyers")):
        page.get_by_label("Hand", exact=True).select_option(hand)
        page.wait_for_url(re.compile(f"hand={hand}&table={table}"))
        press(page, "Next trade")
        page.get_by_label("Player").select_option(index=1)
        expect(page.get_by_role("region", name="Market")).to_contain_text(quotes)
        expect(page.locator(".proof")).to_contain_text("An expected sum of")
        assert_fit_to_project(page)
        if hand == "2":
            assert_accessible(page)
    expect(holdings).to_contain_text("8 of 10")
    page.set_viewport_size({"width": 320, "height": 560})
    assert_fits(page)
    assert_accessible(page)
    page.context.new_cdp_session(page).send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    for hand in "123":
        page.get_by_label("Hand", exact=True).select_option(hand)
        page.wait_for_url(re.compile(f"hand={hand}"))
        press(page, "Next trade")
        expect(action).to_contain_text(re.compile("buys|sells"))
        assert page.locator("html").evaluate("root => root.scrollWidth <= innerWidth")
        assert page.eval_on_selector_all(".choices, .action, .by-suit > div, .market", CLIPPED) == []
