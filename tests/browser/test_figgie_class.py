"""A class plays Figgie from the QR code to the download."""

import io
import json
import re

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from pit.core.money import dollars
from tests.browser.hall import assert_accessible, assert_fits, confirm, name_of, open_tab, press
from tests.browser.phones import (
    RIGHT_TO_LEFT,
    assert_cut_at_its_end,
    assert_light,
    assert_whole_in_large_text,
)

SUITS = ("spades", "clubs", "hearts", "diamonds")


def scan(page):
    expect(page.locator(".qr")).to_have_js_property("complete", True)
    (code,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(page.screenshot())))
    return code.text


def row(phone, suit):
    return phone.get_by_role("group", name=suit)


def cards(phone):
    expect(phone.locator(".holding b")).to_have_count(4)
    return dict(zip(SUITS, map(int, phone.locator(".holding b").all_inner_texts()), strict=True))


def longest_suit(phone):
    held = cards(phone)
    return max(held, key=held.get)


def type_order(phone, keys):
    phone.keyboard.type(keys)
    phone.keyboard.press("Enter")


def expect_news(phone, text):
    expect(phone.locator(".bulletin")).to_contain_text(text)


def button_boxes(phone):
    return [button.bounding_box() for button in phone.locator(".suit-row button").all()]


@pytest.mark.whole_countdown
def test_nine_phones_play_a_hand(hall, clients):
    clients.console().do("choose_rules", rules={"game": "figgie", "insider": "goal"})
    console, projector = hall.console(), hall.projector()
    link = scan(projector)
    assert link == hall.server.join_url
    phones = [hall.student(url=link) for _ in range(9)]
    press(phones[0], "I am ready")
    expect(projector.locator(".tally")).to_contain_text("9 in the pit 2 tables · 1 ready")
    for page in (console, projector, phones[0]):
        assert_accessible(page)

    press(console, "Deal")
    expect(projector.get_by_text("Wake your phones")).to_be_visible()
    assert [sum(cards(phone).values()) for phone in phones] == [8] * 5 + [10] * 4
    # Even the insider, who has a line more, sees all of a five-seat table.
    assert all(
        phone.locator("main").evaluate("main => main.scrollHeight == main.clientHeight") for phone in phones
    )
    ann, ben, cat, *_, yan, zoe = phones
    boxes = button_boxes(ben)

    # By taps: an offer from the pad, a penny, a cancel and a purchase.
    suit = longest_suit(ann)
    press(row(ann, suit), "Offer another price")
    for key in ("1", "4", "Offer 14"):
        press(ann.get_by_role("dialog"), key)
    press(row(cat, suit), "Bid 3")
    press(row(ben, suit), "Bid 4")
    expect_news(cat, f"A higher bid for {suit} has replaced yours")
    press(row(ben, suit), re.compile("Your bid: 4"))
    expect_news(ben, "Your bid is cancelled")
    expect(row(cat, suit).get_by_text("No bid")).to_be_visible()
    press(row(cat, "clubs"), re.compile(r"^\s*Bid \d"))
    press(row(ben, suit), re.compile(f"Buy at 14 from {name_of(ann)}"))
    expect_news(ben, f"You bought at 14 from {name_of(ann)}")
    expect_news(cat, f"A trade in {suit} at 14 cancelled your bid")
    expect(cat.get_by_text("No bid")).to_have_count(4)
    expect(row(ann, suit).get_by_role("button", name="Offer 14")).to_be_visible()
    assert button_boxes(ben) == boxes
    assert all(
        box["width"] >= 44 and box["height"] >= 44 and box["y"] + box["height"] <= 560 for box in boxes
    )

    # By keys, at the other table.
    suit = longest_suit(yan)
    type_order(zoe, f"B {suit[0].upper()} 7")
    expect(row(yan, suit).get_by_text("Sell at 7")).to_be_visible()
    type_order(yan, f"aa{suit[0]}")
    expect_news(yan, "You sold at 7")
    type_order(yan, f"a{suit[0]}12")
    expect(row(zoe, suit).get_by_text("Buy at 12")).to_be_visible()
    type_order(zoe, f"ff{suit[0]}")
    expect_news(zoe, "You bought at 12")

    expect(projector.get_by_text("9 trading at 2 tables · 3 trades")).to_be_visible()
    assert scan(projector) == link
    spotlit = projector.locator(".spotlight h2")
    projector.evaluate("moveOn()")
    expect(spotlit).to_have_text("Table 2")
    projector.get_by_role("heading", name="Table 1").click()
    projector.evaluate("moveOn()")
    expect(spotlit).to_have_text("Table 1 pinned")
    for page in (console, projector, ben):
        assert_accessible(page)
    for width, height in ((1920, 1080), (1280, 720), (1024, 768)):
        projector.set_viewport_size({"width": width, "height": height})
        assert_fits(projector)

    confirm(console, "Ring the bell")
    expect(projector.get_by_text("so the goal was")).to_be_visible()
    open_tab(console, "Results")
    with console.expect_download() as download:
        console.get_by_role("link", name="Hands as JSON").click()
    hands = json.loads(download.value.path().read_text(encoding="utf-8"))["hands"]
    assert hands == hall.server.export()["hands"]
    assert [[trade["price"] for trade in hand["trades"]] for hand in hands] == [[14], [7, 12]]
    profits = {seat["name"]: seat["profit_cents"] for hand in hands for seat in hand["seats"]}
    for phone in phones:
        profit = profits[name_of(phone)]
        expect(phone.locator(".profit")).to_have_text(("+" if profit > 0 else "") + dollars(profit))
        expect(phone.locator(".worth b")).to_have_text(dollars(35_000 + profit))
    for page in (console, projector, ben):
        assert_accessible(page)
    projector.evaluate("moveOn()")
    expect(projector.locator(".standings li").first).to_contain_text(dollars(35_000 + max(profits.values())))


def test_phones_keep_their_seats_through_a_reload_and_a_crash(hall, clients):
    console, seller, buyer = hall.console(), hall.student(), hall.student()
    clients.students(2)
    press(console, "Deal")
    suit = longest_suit(seller)
    type_order(seller, f"a{suit[0]}9")
    press(row(buyer, suit), re.compile("Buy at 9"))
    expect_news(buyer, "You bought")
    before = name_of(buyer), cards(buyer), "$291"

    def seat():
        return name_of(buyer), cards(buyer), buyer.locator(".worth b").inner_text()

    buyer.reload()
    assert seat() == before
    # The trade is no news now.
    expect(buyer.locator(".bought")).to_have_count(0)

    hall.server.kill()
    expect(buyer.get_by_text("You are offline")).to_be_visible()
    expect(buyer.get_by_text("Show my code")).to_have_count(0)
    expect(buyer.locator(".suit-row button:enabled")).to_have_count(0)
    expect(buyer.locator(".holding", has_text="dealt")).to_have_count(1)
    assert_accessible(buyer)
    hall.server.start()
    for page in (console, seller, buyer):
        expect(page.get_by_text("Pit was restarted")).to_be_visible()
    assert seat() == before
    press(console, "Resume")
    # A first quote starts beside the last trade.
    expect(row(buyer, suit)).to_contain_text("last 9")
    expect(row(buyer, suit)).to_contain_text(f"{before[1][suit]} dealt {before[1][suit] - 1}")
    expect(row(buyer, suit).get_by_role("button", name="Offer 10")).to_be_visible()
    press(row(buyer, suit), "Bid 8")
    expect(row(seller, suit).get_by_text("Sell at 8")).to_be_visible()
    # The seller's last offer, of 9, would be no more than the bid beside it.
    expect(row(seller, suit).get_by_role("button", name=re.compile(r"^(Bid 9|Offer 10)$"))).to_have_count(2)
    confirm(console, "Ring the bell")
    expect(buyer.locator(".profit")).to_be_visible()
    assert [trade["price"] for trade in hall.server.export()["hands"][0]["trades"]] == [9]


def test_a_phone_is_light_and_never_takes_a_price_that_it_did_not_see(hall, clients):
    phone = hall.student()
    console, rival, _ = clients.console(), clients.phone(), clients.students(2)
    console.do("configure", names="typed")
    rival.do("join", name=RIGHT_TO_LEFT)
    console.do("deal")
    cards(phone)
    assert_light(phone, hall.server)

    rival.wait(lambda: rival.seat)
    suit = rival.seat["may_sell"][0]

    def offer_anew(price):
        if standing := rival.market["suits"][suit]["offer"]:
            rival.do("cancel", quote=standing["id"])
        rival.do("offer", suit=suit, price=price)
        expect(row(phone, suit).get_by_text(f"Buy at {price}")).to_be_visible()

    # A tap in the very frame in which a price first appears.
    phone.evaluate("""() => new MutationObserver((_, observer) => {
        const button = document.querySelector(".best.buy");
        if (button) { button.click(); observer.disconnect(); }
    }).observe(document.body, {subtree: true, attributes: true})""")
    offer_anew(5)
    phone.keyboard.type(f"ff{suit[0]}")
    offer_anew(6)
    phone.keyboard.press("Enter")
    expect_news(phone, "That offer has gone.")

    # A tap in the very frame in which the price gets worse.
    phone.evaluate("""() => new MutationObserver((_, observer) => {
        const button = document.querySelector(".best.buy");
        if (button?.textContent.includes("60")) { button.click(); observer.disconnect(); }
    }).observe(document.body, {subtree: true, characterData: true, childList: true})""")
    offer_anew(60)
    assert_cut_at_its_end(row(phone, suit).get_by_text(RIGHT_TO_LEFT))
    type_order(phone, f"a{longest_suit(phone)[0]}59")
    expect(phone.get_by_text("Your offer: 59")).to_be_visible()
    assert_whole_in_large_text(phone)

    press(row(phone, suit), "Bid another price")
    press(phone.get_by_role("dialog"), "4")
    rival.do("offer", suit=suit, price=50)
    expect(phone.get_by_role("dialog")).to_contain_text("best offer 50")
    press(phone.get_by_role("dialog"), "Bid 4")
    rival.wait(lambda: rival.market["suits"][suit]["bid"])
    assert rival.market["trades"] == []
