"""A student's whole class, from the home page to the saved recap, by keyboard alone."""

import re

from playwright.sync_api import expect

from tests.browser.hall import PHONE
from tests.browser.keyboard import Keyboard
from tests.browser.test_cardsum import UNHURRIED
from tests.browser.test_figgie_class import longest_suit, row


def test_a_student_needs_no_mouse_and_never_loses_the_focus(hall, clients):
    console, rivals = clients.console(), clients.students(3)
    keys = Keyboard(hall.open(hall.server.url, {"viewport": PHONE["viewport"]}, beginner=True))
    join_and_practise(keys, hall.server.code)
    play_figgie(keys, console, rivals[0])
    replay_it(keys)
    make_markets(keys, console, rivals)
    trade_in_one_pit(keys, console, rivals[0])
    answer_questions(keys, console)

    console.do("end_class")
    with keys.page.expect_download():
        keys.press("Save your recap")
    assert [len(hand["trades"]) for hand in hall.server.export()["hands"]] == [2, 1, 1]


def screen(keys, name):
    keys.sees(keys.page.get_by_role("main", name=name))


def news(keys, words):
    keys.sees(keys.page.locator(".bulletin").filter(has_text=words))


def join_and_practise(keys, code):
    keys.sees(keys.page.get_by_label("Type the code"))
    keys.type(f"{code}\n")
    expect(keys.page.get_by_role("main")).to_contain_text("made-up name")
    keys.page.keyboard.press("Tab")
    keys.press("Join")
    screen(keys, "How to play 1")
    keys.press("clubs")
    keys.press("Next")
    keys.press("Skip")
    screen(keys, "Lobby")
    keys.press("Rules and menu")
    keys.press("Leave the class")
    keys.press(re.compile("^Leave$"))
    keys.press("Join")
    keys.press("Practise against bots")
    keys.press("Stop practising")
    keys.press("I am ready")
    keys.sees(keys.page.get_by_text("Waiting for the deal"))


def play_figgie(keys, console, rival):
    page = keys.page
    console.do("choose_rules", rules={"game": "figgie", "trading_seconds": 1200})
    console.do("deal")
    screen(keys, "Trading")
    suit = longest_suit(page)
    keys.press("Bid 3", row(page, suit))
    keys.press("Your bid: 3", row(page, suit))
    news(keys, "Your bid is cancelled")
    keys.press("Offer another price", row(page, suit))
    keys.press("0", page.get_by_role("dialog"))
    keys.press("Offer 0")
    keys.sees(page.get_by_role("dialog").locator(".problem"))
    keys.type("9")
    keys.press("Offer 9")
    news(keys, "You offered")
    keys.type("bs3\n")
    news(keys, "You bid 3 for spades")
    rival.do("bid", suit=suit, price=5)
    keys.press("Sell at 5")
    news(keys, "You sold at 5")
    rival.do("offer", suit=suit, price=6)
    keys.press("Buy at 6")
    news(keys, "You bought at 6")
    console.do("bell")


def replay_it(keys):
    keys.press("Replay hand 1")
    replay = keys.page.frame_locator("iframe")
    expect(replay.locator(".action")).to_contain_text(re.compile("buys|sells"))
    keys.page.keyboard.press("Home")
    expect(replay.locator(".action")).to_have_text("The cards are dealt.")
    keys.page.keyboard.press("Tab")
    keys.press("Next action", replay)
    expect(replay.locator(".action")).to_contain_text("bids")
    keys.press("Back", replay)
    expect(keys.page.get_by_role("button", name="Replay hand 1")).to_be_focused()


def make_markets(keys, console, rivals):
    console.do("choose_rules", rules={**UNHURRIED, "table_size": 4})
    console.do("deal")
    screen(keys, "Trading")

    for rival in rivals:
        rival.wait(lambda rival=rival: "floor" in (rival.seat or {}))
    seated, answers = {rival.seat["seat"]: rival for rival in rivals}, ["Pass", "Pass", "Buy at 32"]
    for seat in range(4):
        if maker := seated.get(seat):
            maker.wait(lambda maker=maker: maker.seat["floor"]["quote"])
            maker.do("quote", bid=30, ask=32)
            keys.press(answers.pop())
            expect(keys.page.get_by_role("button", name="Pass")).to_have_count(0)
        else:
            news(keys, "Put your guess of the sum between")
            keys.press("+5")
            keys.press("Quote")
            news(keys, "You quoted")
        for rival in (each for each in rivals if each is not maker):
            rival.wait(lambda rival=rival: rival.seat["floor"]["answer"] is not None)
            rival.do("pass", quote=rival.seat["floor"]["answer"])
    keys.press("Ask")
    news(keys, "You asked")
    console.do("bell")
    screen(keys, "Result")


def trade_in_one_pit(keys, console, rival):
    console.do(
        "choose_rules", rules={**UNHURRIED, "market": "book", "table_size": "class", "private_hands": 4}
    )
    console.do("deal")
    keys.press(re.compile(r"^Bid \d"))
    keys.press("Your bid")
    news(keys, "Your bid is cancelled")
    rival.do("place", round=1, side="ask", price=50)
    keys.press("Buy at 50")
    news(keys, "You bought at 50")
    console.do("bell")
    screen(keys, "Result")


def answer_questions(keys, console):
    def skip_to(kind):
        while (step := console.views["lesson"])["kind"] != kind:
            console.do(**step["moves"]["skip"])

    console.do("start_lesson", plan="first-trades")
    skip_to("poll")
    keys.press("7.50")
    keys.sees(keys.page.get_by_text("Your answer is in"))
    first, second = (
        keys.page.get_by_role("button", name=name).bounding_box() for name in ("7.50", "Whatever")
    )
    assert first["x"] == second["x"], "Card sum's styles, which are still loaded, must not reach a poll."
    skip_to("exit")
    keys.reach(keys.page.get_by_role("textbox"))
    keys.type("Buy low.")
    keys.press("Send")
    keys.sees(keys.page.get_by_role("button", name="✓ Sent"))
