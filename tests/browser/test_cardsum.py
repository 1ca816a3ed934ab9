"""Card sum on phones, a laptop and the projector."""

import re

from playwright.sync_api import expect

from pit.core.money import dollars
from tests.browser.hall import LAPTOP, assert_accessible, assert_fits, name_of, open_tab, press
from tests.browser.pace import SKIP_THE_GUARD
from tests.browser.phones import PHONE_SIZES, assert_light, assert_whole_in_large_text

# No clock runs out while a slow machine checks a page.
UNHURRIED = {
    "game": "cardsum",
    "hand_seconds": 3600,
    "quote_seconds": 600,
    "answer_seconds": 600,
    "floor_seconds": 600,
    "round_seconds": 600,
}
PROJECTOR_SIZES = ((1920, 1080), (1280, 720), (1024, 768))


def tap(phone, start):
    press(phone, re.compile(f"^{re.escape(start)}"))


def key(laptop, name):
    """Press a key once its button has stopped ignoring taps."""
    expect(laptop.locator(f'[aria-keyshortcuts="{name}"]')).to_be_enabled()
    laptop.keyboard.press(name)


def written(number):
    return str(number).replace("-", "−")


def expect_news(phone, text):
    expect(phone.locator(".bulletin").get_by_role("status")).to_contain_text(text)


def drafted(phone):
    expect(phone.locator(".draft b")).to_have_count(2)
    return [int(text.replace("−", "-")) for text in phone.locator(".draft b").all_inner_texts()]


def assert_within_reach(phone):
    for width, height in PHONE_SIZES:
        phone.set_viewport_size({"width": width, "height": height})
        assert_fits(phone)
        boxes = phone.eval_on_selector_all(".panel button", "all => all.map(b => b.getBoundingClientRect())")
        assert boxes
        for box in boxes:
            assert min(box["width"], box["height"]) >= 44
            assert box["right"] <= width
            assert box["bottom"] <= height
    assert_whole_in_large_text(phone)


def assert_legible(projector):
    """Nothing in the spotlight spills out of it, or is smaller than the page's own text."""
    for width, height in PROJECTOR_SIZES:
        projector.set_viewport_size({"width": width, "height": height})
        projector.wait_for_function("""() => {
            const frame = document.querySelector(".spotlight").getBoundingClientRect();
            const size = (element) => parseFloat(getComputedStyle(element).fontSize);
            const parts = ".spotlight :is(p, li, td, text, small, .playing-card):not(.unseen *, .clipped)";
            return [...document.querySelectorAll(parts)].every((part) => {
                const { left, right, bottom, width } = part.getBoundingClientRect();
                const inside = left >= frame.left && right <= frame.right && bottom <= frame.bottom;
                return !width || (inside && size(part) >= size(document.documentElement) - 0.01);
            });
        }""")
        assert_fits(projector)


def expect_results(hand, phones):
    profits = {seat["name"]: seat["profit_cents"] for seat in hand["seats"]}
    for phone in phones:
        profit = profits[name_of(phone)]
        expect(phone.locator(".profit")).to_have_text(("+" if profit > 0 else "") + dollars(profit))
        expect(phone.locator(".settlement b")).to_have_text(written(hand["value"]))


def test_three_phones_play_a_standard_hand(hall, clients):
    console, projector = clients.console(), hall.projector()
    console.do("choose_rules", rules=UNHURRIED)
    phones = ann, ben, cat = [hall.student() for _ in range(3)]
    console.do("deal")

    # The picker starts from the public value of 30.5, whatever the maker holds.
    expect(ann.get_by_role("alert")).to_have_text("Your turn to make a market")
    assert drafted(ann) == [29, 31]
    assert_light(ann, hall.server)
    expect(ann.locator(".deck s")).to_have_count(1)
    expect(ben.locator(".panel h2")).to_have_text(f"{name_of(ann)} is making a market")
    press(ann, "+5")
    press(ann, "−1")
    watcher = hall.student()
    expect(watcher.get_by_text("You get a seat at the next deal")).to_be_visible()
    expect(watcher.locator(".playing-card.up, .panel button")).to_have_count(0)
    assert_within_reach(ann)
    for page in (ann, watcher):
        assert_accessible(page)

    # A tap in the very frame in which a market appears buys nothing.
    cat.evaluate("""() => new MutationObserver((_, observer) => {
        const button = document.querySelector(".take.buy");
        if (button) { button.click(); observer.disconnect(); }
    }).observe(document.body, {subtree: true, childList: true})""")
    press(ann, "Quote 33 – 35")
    expect(projector.locator(".on-the-floor")).to_contain_text("33 – 35")
    tap(ben, "Sell at 33")
    expect_news(ann, f"You bought at 33 from {name_of(ben)}")
    expect(ann.locator(".ledger")).to_contain_text("Long 1 You gain if the sum is above 33")
    assert_within_reach(cat)
    assert_accessible(cat)
    expect(cat.get_by_role("region", name="Market")).to_be_focused()
    tap(cat, "Buy at 35")
    expect(ann.locator(".ledger")).to_contain_text("Flat +$2 whatever the sum")
    expect(ben.locator(".ledger")).to_contain_text("Short: you sold more than you bought")

    for phone in phones:
        phone.evaluate(SKIP_THE_GUARD)

    def make_market(maker, answer="Pass"):
        tap(maker, "Quote")
        for phone in phones:
            if phone is not maker:
                tap(phone, answer)

    make_market(ben)
    make_market(cat)
    press(ann, f"Ask {name_of(ben)}")
    expect(ben.get_by_role("alert")).to_have_text(f"{name_of(ann)} asks for your market")
    tap(cat, "Offer a market")
    expect(ann.get_by_text(f"Next: {name_of(cat)} offered one")).to_be_visible()
    assert_within_reach(ann)
    assert_accessible(ann)
    make_market(ben, "Buy")
    make_market(cat)

    for round in (1, 2, 3, 4):
        if round > 1:
            expect(cat.locator(".worth b")).to_have_text(f"Round {round} of 4")
            expect(cat.locator(".deck s")).to_have_count(round)
            expect(projector.locator(".playing-card.up")).to_have_count(round - 1)
            for place in range(3):
                make_market(phones[(round - 1 + place) % 3], "Sell" if place == 0 else "Pass")
        if round == 4:
            assert_legible(projector)
            assert_accessible(projector)
        for phone in phones:
            press(phone, "I am done")

    expect(projector.locator(".total")).to_be_visible()
    (hand,) = hall.server.export()["hands"]
    assert [trade["price"] for trade in hand["trades"][:4]] == [33, 35, 31, 31]
    assert (len(hand["quotes"]), len(hand["trades"])) == (14, 10)
    expect_results(hand, phones)
    cards = [card for seat in hand["seats"] for card in seat["cards"]] + hand["centre"]
    expect(projector.locator(".playing-card b")).to_have_text([*map(written, [*cards, sum(cards)])])
    assert_legible(projector)
    for page in (ann, projector):
        assert_accessible(page)


def test_a_class_trades_in_one_pit(hall, clients):
    console, projector = clients.console(), hall.projector()
    pit = {"market": "book", "table_size": "class", "private_hands": 4, "max_lots": 3, "position_limit": 3}
    console.do("choose_rules", rules=UNHURRIED | pit | {"anonymous": True, "fee_cents": 25})
    phone, laptop, crowd = hall.student(), hall.student(LAPTOP), clients.students(12)
    console.do("deal")
    expect(phone.get_by_text("Nobody to buy from")).to_be_visible()
    for place, rival in enumerate(crowd):
        rival.do("place", round=1, side="bid", price=30 - place % 6)
        rival.do("place", round=1, side="ask", price=40 + place % 6)
    expect(projector.locator(".depth.asks li")).to_have_text([f"{price} ×2" for price in range(40, 45)])

    # By taps: improve the bid, cancel it, and buy up to the limit.
    tap(phone, "Bid 31")
    expect(laptop.locator(".take.sell")).to_contain_text("Sell at 31")
    expect(phone.locator(".take.sell")).to_contain_text("Sell at 30")
    assert_within_reach(phone)
    tap(phone, "Your bid: 31")
    press(phone, "More lots")
    tap(phone, "Buy 2 at 40")
    tap(phone, "Buy at 41")
    expect(phone.locator(".ledger")).to_contain_text("Long 3 You gain if the sum is above 40.58")
    tap(phone, "Buy at 41 at your limit")
    expect_news(phone, "The position limit is 3")

    # By keys: a typed ask that outlives an update, and a sale.
    key(laptop, "A")
    expect(laptop.get_by_role("dialog")).to_be_visible()
    laptop.keyboard.type("3\n")
    expect(laptop.get_by_role("dialog")).to_contain_text("That is very low")
    laptop.keyboard.press("Backspace")
    laptop.keyboard.type("3")
    crowd[0].do("place", round=1, side="ask", price=39)
    expect(laptop.get_by_role("dialog")).to_contain_text("best ask 39")
    laptop.keyboard.type("7\n")
    expect(laptop.get_by_role("dialog")).to_have_count(0)
    crowd[1].do("buy_at", round=1, price=37)
    expect(laptop.locator(".ledger li")).to_have_text(["You sold at 37 round 1"])
    key(laptop, "S")
    expect(projector.locator(".in-the-book .figure-large")).to_have_text("30")
    laptop.get_by_label("Trade with the keys").uncheck()
    laptop.keyboard.press("S")
    assert_legible(projector)
    for page in (phone, laptop, projector):
        assert_accessible(page)

    console.do("bell")
    expect(projector.get_by_text("Best of 14")).to_be_visible()
    (hand,) = hall.server.export()["hands"]
    assert [trade["price"] for trade in hand["trades"]] == [40, 40, 41, 37, 30]
    expect_results(hand, [phone, laptop])
    assert_legible(projector)
    for page in (phone, projector):
        assert_accessible(page)


def test_a_class_changes_game_and_rules_between_hands(hall, clients):
    console, projector, phone = hall.console(), hall.projector(), hall.student(color_scheme="dark")
    host, (rival, leaver) = clients.console(), clients.students(2)
    host.do("deal")
    expect(phone.locator(".suit-row")).to_have_count(4)
    host.do("bell")
    expect(phone.locator(".profit")).to_be_visible()

    open_tab(console, "Rules")
    console.get_by_label("Start from").select_option(label="Free spread")
    expect(console.get_by_role("heading", name="What students read: Free spread")).to_be_visible()
    console.get_by_label("Centre cards").fill("8")
    console.get_by_label("Card values").fill("-40, -30, -20, 1 to 5")
    console.get_by_label("Seconds to quote").fill("600")
    console.get_by_label("Seconds to answer").fill("1")
    console.get_by_label("Hints").check()
    press(console, "Use for the next hand")
    expect(phone.get_by_text("8 cards lie face down")).to_be_visible()
    press(console, "Next hand")

    rival.wait(lambda: rival.views["me"]["hand"] == rival.views["table"].get("hand") == 2 and rival.seat)
    leaver.close()
    names = [player["name"] for player in rival.views["table"]["players"]]
    rival_is_first = rival.seat["seat"] < names.index(name_of(phone))

    def rival_quotes():
        rival.wait(lambda: rival.seat["floor"]["quote"])
        rival.do("quote", bid=-120, ask=-110)

    # Eleven cards that average −9.375 are worth −103.125.
    if rival_is_first:
        rival_quotes()
    assert drafted(phone) == [-114, -94]
    expect(phone.get_by_text("Expect a sum of")).to_be_visible()
    press(phone, "Tighter")
    press(phone, "Tighter")
    press(phone, re.compile("Type a price"))
    for label in ("9", "9", "9", "Set the bid to 999"):
        press(phone.get_by_role("dialog"), label)
    expect(phone.get_by_role("dialog")).to_contain_text("Your bid can be")
    for label in ("Delete", "Minus", "Set the bid to −99"):
        press(phone.get_by_role("dialog"), label)
    expect(phone.get_by_role("dialog")).to_have_count(0)
    assert_within_reach(phone)
    assert_accessible(phone)
    press(phone, "Quote −99 to −81")
    if not rival_is_first:
        rival_quotes()

    # The phone lets two markets in a row go by.
    phone.evaluate("""() => new MutationObserver(() => {
        window.asked ||= Boolean(document.querySelector(".answers"));
        window.told ||= document.body.textContent.includes("Time ran out, so you passed");
    }).observe(document.body, {subtree: true, characterData: true, childList: true})""")
    for _ in range(2):
        rival.wait(lambda: rival.seat["floor"]["offer"] and rival.market["step"] == "floor")
        rival.do("offer")
        rival_quotes()
    expect(phone.get_by_role("alert")).to_have_text("You are being skipped")
    # A busy machine may have drawn neither market.
    phone.wait_for_function("() => window.told || !window.asked")
    assert_accessible(phone)
    press(phone, "Rejoin the table")
    expect_news(phone, "You were away, so make a market")
    assert_legible(projector)
    host.do("bell")
    expect(projector.locator(".total")).to_be_visible()
    assert_legible(projector)
    hands = hall.server.export()["hands"]
    assert [hand["game"] for hand in hands] == ["figgie", "cardsum"]
    assert (-99, -81) in [(quote["bid"], quote["ask"]) for quote in hands[1]["quotes"]]
    expect_results(hands[1], [phone])
