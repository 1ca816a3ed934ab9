"""The slides on a projector, and the report on paper."""

import re
import shutil
from xml.etree import ElementTree

import pytest
from PIL import Image
from playwright.sync_api import expect

from pit.debrief.slides import STORY_LENGTH, TOPICS
from pit.games.cardsum import CardSumRules
from pit.games.figgie import FiggieRules
from tests.browser.charts import assert_labels_clear
from tests.browser.hall import PHONE, PROJECTOR, assert_accessible, assert_fits, press
from tests.browser.slides import every_beat, showing, trade_far_above_its_worth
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
    "figure, .slide-side, .discuss, .chart-panel, .holdings")]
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


def test_every_slide_fits_every_projector_and_can_be_read_from_the_back(hall, address):
    page = hall.open(address, PROJECTOR)
    seen = []
    for width, height in SCREENS[1:]:
        page.set_viewport_size({"width": width, "height": height})
        for slide in every_beat(page):
            assert_fits(page)
            assert slide.evaluate(OVERFLOWING) == [], (width, page.url)
            assert_labels_clear(slide)
            assert slide.evaluate(SMALLEST_TEXT) >= height / 40, (width, page.url)
            seen.append(slide.get_attribute("data-topic"))
    assert set(seen) == set(TOPICS)


def test_the_story_asks_before_it_shows_and_its_charts_can_be_saved(hall, address):
    page = hall.open(address, PROJECTOR)
    slide = showing(page)
    expect(slide).to_contain_text(f"Debrief · 1 of {STORY_LENGTH}")
    expect(slide.get_by_role("heading")).to_contain_text("?")
    expect(slide.locator("figure")).to_have_count(0)
    assert_accessible(page)
    page.keyboard.press("PageDown")
    title = slide.get_by_role("heading").inner_text()
    assert_accessible(page)

    with page.expect_download() as saved:
        press(page, "Save this chart")
    with Image.open(saved.value.path()) as picture:
        assert picture.format == "PNG"
        assert len(picture.getcolors(1 << 24)) > 50
    with page.expect_download() as saved:
        page.keyboard.press("v")
    words = " ".join(ElementTree.parse(saved.value.path()).getroot().itertext()).split()
    assert set(title.split()) <= set(words)
    page.keyboard.press("t")
    expect(slide.get_by_role("columnheader").first).to_be_in_viewport()
    assert_accessible(page)

    page.keyboard.press("End")
    page.keyboard.press("PageDown")
    expect(slide).to_contain_text(re.compile(rf"{STORY_LENGTH} of {STORY_LENGTH}.*more slides", re.DOTALL))
    page.keyboard.press("m")
    expect(slide).to_contain_text("extra 1 of")


def test_the_phones_vote_on_your_call_with_no_lesson(hall, clients):
    instructor, (buyer, seller, _), phone = clients.console(), clients.students(3), hall.student()
    code = hall.server.code
    instructor.do("deal")
    trade_far_above_its_worth(buyer, seller)
    instructor.do("bell")
    page = hall.console()
    page.goto(f"{hall.server.url}/debrief/{code}?topics=moments")
    slide = showing(page)
    expect(slide).to_contain_text("Vote on your phone: 0 of 4")
    press(phone, "Pass")
    expect(slide).to_contain_text("Vote on your phone: 1 of 4")
    page.reload()
    expect(slide).to_contain_text("Vote on your phone: 1 of 4")
    for each in (page, phone):
        assert_accessible(each)
    for stage, words in (("votes", "1 voted"), ("answer", "✓ Best"), ("face_up", "To discuss")):
        page.keyboard.press("PageDown")
        expect(slide).to_have_attribute("data-stage", stage)
        expect(slide).to_contain_text(words)
        assert_accessible(page)
    expect(phone.get_by_text("This poll is closed")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page).to_have_url(re.compile(f"/projector/{code}$"))
    expect(phone.get_by_role("main", name="Result")).to_be_visible()


def test_a_lesson_chooses_topics_and_the_keys_lead_to_the_replay_and_out(hall, address, played):
    page = hall.open(f"{address}?topics=moments,discovery&game=cardsum", PROJECTOR)
    expect(showing(page)).to_contain_text("Card sum · Your call")
    page.keyboard.press("End")
    page.reload()
    expect(showing(page)).to_have_attribute("data-topic", "discovery")
    for _ in range(2):
        page.keyboard.press("PageUp")
    time = re.search(r"at (\d+:\d\d)", showing(page).locator("footer").inner_text())[1]
    page.keyboard.press("r")
    expect(page).to_have_url(re.compile(rf"/replay/{played[1]}\?hand=[45]&table=\d+&ms=\d+&trade=\d+"))
    expect(page.locator(".action")).to_contain_text(re.compile("buys|sells"))
    expect(page.locator(".transport")).to_contain_text(f"{time} of")
    page.go_back()
    expect(showing(page)).to_have_attribute("data-stage", "face_up")
    page.keyboard.press("Escape")
    expect(page.get_by_role("heading", name="This class is over")).to_be_visible()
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


def test_the_slides_work_on_a_phone(hall, address):
    phone = hall.open(address, PHONE)
    press(phone, "Next")
    expect(showing(phone).locator("figure")).to_be_visible()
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

    page.goto(f"{page.url.partition('#')[0]}#figgie-liquidity")
    expect(showing(page)).to_have_attribute("data-topic", "liquidity")
    console.do("choose_rules", rules={"game": "cardsum"})
    console.do("deal")
    console.wait(lambda: console.views["class"]["phase"] == "playing")
    console.do("bell")
    expect(showing(page)).to_contain_text("Figgie ·")
    expect(showing(page)).to_have_attribute("data-topic", "liquidity")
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
    press(page, "Next")
    expect(showing(page)).to_contain_text("1 to 6 of 12")
    for width, height in SCREENS:
        page.set_viewport_size({"width": width, "height": height})
        for key in ("t", "End", "t", "Home", "PageDown"):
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
