"""The slides on a projector, and the report on paper."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from pit.games.cardsum import CardSumRules
from pit.games.figgie import FiggieRules
from tests.browser.charts import assert_labels_clear
from tests.browser.hall import PHONE, PROJECTOR, assert_accessible, assert_fits, press
from tests.debrief.classes import analyse_class, stored_class

LONGEST_NAME = "W" * 24
NAMES = [LONGEST_NAME, "</script><b>x", "=1+1"]
CHECKED = FiggieRules(trading_seconds=40, table_size=4, belief_checks=1)
NEGATIVE = (-200, -150, -100, -50, 10, 20, 30, 100)
SCREENS = [(1920, 1080), (1280, 720), (1024, 768)]

SMALLEST_TEXT = """slide => Math.min(...[...slide.querySelectorAll("*")]
  .filter(each => [...each.childNodes].some(node => node.nodeType === Node.TEXT_NODE && node.data.trim()))
  .map(each => parseFloat(getComputedStyle(each).fontSize)))"""
OVERFLOWING = """slide => [...slide.querySelectorAll(
    "figure, .side, .ask, .panel, .panel ul, .behind:not(.unseen)")]
  .filter(each => each.scrollHeight > each.clientHeight + 1 || each.scrollWidth > each.clientWidth + 1)
  .map(each => each.className)"""


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    """A class with every topic in it: both games, under two sets of rules each, and a split room."""
    folder = tmp_path_factory.mktemp("played")
    code = stored_class(
        folder,
        ("Short", FiggieRules(trading_seconds=40, table_size=4)),
        ("An insider", FiggieRules(trading_seconds=40, table_size=4, insider="goal")),
        ("Short", CHECKED, "A tax of a dollar on each side", CHECKED.model_copy(update={"fee_cents": 100})),
        ("Standard", CardSumRules(floor_seconds=0, belief_checks=1)),
        (
            "Uninformed traders",
            CardSumRules(floor_seconds=0, table_size=4, informed_percent=50, cards=NEGATIVE),
        ),
        lineup=("counter", "noise") * 10,
        names=NAMES,
    )
    analyse_class(folder, code)
    return folder, code


@pytest.fixture
def tmp_path(tmp_path, played):
    """The server starts with that class among its past ones."""
    shutil.copytree(played[0], tmp_path / "data")
    return tmp_path


@pytest.fixture
def address(server, played):
    return f"{server.url}/debrief/{played[1]}"


def showing(page):
    return page.locator(".slide:visible")


def test_every_slide_fits_every_projector_and_can_be_read_from_the_back(hall, address):
    page = hall.open(address, PROJECTOR)
    expect(showing(page)).to_contain_text("1 of")
    count = page.locator(".slide").count()
    assert count > 15
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        page.keyboard.press("Home")
        for number in range(1, count + 1):
            slide = showing(page)
            expect(slide).to_contain_text(f"Debrief · {number} of {count}")
            expect(slide.locator(".drawing svg").first).to_be_visible()
            assert_fits(page)
            assert slide.evaluate(OVERFLOWING) == [], (width, number)
            assert_labels_clear(slide)
            assert slide.evaluate(SMALLEST_TEXT) >= height / 40
            page.keyboard.press("PageDown")
    assert_accessible(page)
    page.keyboard.press("Home")
    page.keyboard.press("t")
    expect(showing(page).get_by_role("columnheader", name="Goal suit")).to_be_in_viewport()
    assert_accessible(page)


def test_a_lesson_chooses_topics_and_the_keys_lead_to_the_replay_and_out(hall, address, played):
    page = hall.open(f"{address}?topics=moments,discovery&game=cardsum", PROJECTOR)
    expect(showing(page)).to_contain_text("Card sum · Key moment")
    page.keyboard.press("End")
    page.reload()
    expect(showing(page)).to_contain_text("Card sum · Price discovery")
    page.keyboard.press("PageUp")
    time = re.search(r"at (\d+:\d\d)", showing(page).locator("footer").inner_text())[1]
    page.keyboard.press("r")
    expect(page).to_have_url(re.compile(rf"/replay/{played[1]}\?hand=[45]&table=\d+&ms=\d+&trade=\d+"))
    expect(page.locator(".action")).to_contain_text(re.compile("buys|sells"))
    expect(page.locator(".transport")).to_contain_text(f"{time} of")
    page.go_back()
    expect(showing(page)).to_contain_text("Key moment")
    page.keyboard.press("Escape")
    expect(page.get_by_role("heading", name="This class is over")).to_be_focused()
    assert_accessible(page)
    page.get_by_role("link", name="Replay a hand").click()
    expect(page).to_have_url(re.compile(f"/replay/{played[1]}"))

    refused = page.request.get(f"{address}?topics=discovry")
    assert (refused.status, "Choose from: discovery" in refused.text()) == (400, True)
    assert page.request.get(f"{hall.server.url}/debrief/NOPE1").status == 404


def test_dark_lasts_from_the_projector_to_the_slides_and_a_replay_of_negative_prices(hall, address, played):
    page = hall.projector()
    expect(page.get_by_role("navigation", name="Controls")).to_be_attached()
    page.keyboard.press("l")
    page.goto(address)
    expect(showing(page)).to_contain_text("1 of")
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    assert_accessible(page)
    page.goto(f"{hall.server.url}/replay/{played[1]}?hand=5&ms=999999")
    expect(page.locator("pit-chart svg")).to_contain_text(re.compile(r"−\d00"))
    expect(page.locator("html")).to_have_css("color-scheme", "dark")
    assert_labels_clear(page.locator("main"))
    assert_accessible(page)
    page.keyboard.press("l")
    expect(page.locator("html")).not_to_have_css("color-scheme", "dark")


def test_the_slides_work_in_a_frame_and_on_a_phone(hall, address):
    page = hall.open(hall.server.url, PROJECTOR)
    page.evaluate(
        """address => {
          const frame = document.createElement("iframe");
          Object.assign(frame, {src: address, width: 1280, height: 720});
          frame.addEventListener("debrief-close", event => { event.preventDefault(); frame.remove(); });
          document.body.replaceChildren(frame);
        }""",
        address,
    )
    frame = page.frame_locator("iframe")
    expect(showing(frame)).to_contain_text("1 of")
    page.keyboard.press("ArrowRight")
    expect(showing(frame)).to_contain_text("2 of")
    page.keyboard.down("Escape")
    expect(page.locator("iframe")).to_have_count(0)
    assert page.url == f"{hall.server.url}/"

    phone = hall.open(address, PHONE)
    press(phone, "Next slide")
    expect(showing(phone)).to_contain_text("2 of")
    assert phone.evaluate("document.documentElement.scrollWidth") == PHONE["viewport"]["width"]


def test_slides_appear_by_themselves_when_the_first_hand_finishes(hall, clients):
    page = hall.open(f"{hall.server.url}/debrief/{hall.server.code}", PROJECTOR)
    expect(page.get_by_role("heading")).to_have_text("There is nothing to debrief yet")
    assert_accessible(page)
    console = clients.console()
    console.do("add_bots", count=4)
    console.do("deal")
    console.wait(lambda: console.views["class"]["phase"] == "playing")
    console.do("bell")
    expect(showing(page)).to_contain_text("Debrief · 1 of")

    page.keyboard.press("End")
    expect(showing(page)).to_contain_text("Standings")
    count = page.locator(".slide").count()
    console.do("choose_rules", rules={"game": "cardsum"})
    console.do("deal")
    console.wait(lambda: console.views["class"]["phase"] == "playing")
    console.do("bell")
    expect(page.locator(".slide")).not_to_have_count(count)
    expect(showing(page)).to_contain_text("Standings")
    page.keyboard.press("Escape")
    expect(page).to_have_url(re.compile(f"/projector/{hall.server.code}$"))


def test_any_number_of_rule_sets_fits_as_a_chart_and_as_a_table(hall, server):
    """Each has an interval, and a name as long as can be."""
    rules = CardSumRules(floor_seconds=0, centre_cards=0, cards=NEGATIVE)
    sets = [
        (f"{n} Wide markets, Mondays and Wednesdays", rules.model_copy(update={"fee_cents": n}))
        for n in range(12)
    ]
    code = stored_class(server.data, *sets, lineup=("counter", "noise", "noise") * 5)
    page = hall.open(f"{server.url}/debrief/{code}?topics=rules", PROJECTOR)
    expect(showing(page)).to_contain_text("Sets of rules 1 to 6 of 12")
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        for key in ("t", "End", "t", "Home"):
            page.keyboard.press(key)
            assert_fits(page)
            assert showing(page).evaluate(OVERFLOWING) == [], (width, key)


def test_the_report_downloads_opens_offline_and_prints(hall, played, tmp_path):
    console, file = hall.console(), tmp_path / "report.html"
    file.write_bytes(console.request.get(f"{hall.server.url}/console/classes/{played[1]}/export.html").body())
    page = hall.open(file.as_uri(), PROJECTOR, offline=True)
    plots = page.locator("pit-chart")
    assert plots.count() > 5
    expect(page.locator("pit-chart > svg")).to_have_count(plots.count())
    assert page.evaluate("document.fonts.ready.then(fonts => [...fonts].map(font => font.status))") == [
        "loaded"
    ]
    expect(page.get_by_role("rowheader", name="</script><b>x (bot)").first).to_be_visible()
    assert_accessible(page)

    page.evaluate("() => { window.print = () => { document.title = 'printing' } }")
    press(page, "Print or save as PDF")
    expect(page).to_have_title("printing")
    page.emulate_media(media="print")
    page.set_viewport_size({"width": 680, "height": 1000})
    expect(page.get_by_role("button")).to_have_count(0)
    assert page.evaluate("document.documentElement.scrollWidth") == 680
