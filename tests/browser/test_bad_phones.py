"""Phones on bad Wi-Fi, and phones that are odd in themselves."""

import re
from contextlib import closing

import pytest
from playwright.sync_api import expect

from tests.browser.hall import PHONE, name_of, press
from tests.browser.test_figgie_class import cards, expect_news, row
from tests.faults.proxy import Proxy

FIVE_MINUTES_FAST = "const now = Date.now; Date.now = () => now() + 300_000"
TAP_EVERYTHING = """buttons => {
    for (let tap = 0; tap < 30; tap++) buttons[tap % buttons.length].click();
}"""


@pytest.fixture
def wifi(server):
    with closing(Proxy(server)) as proxy:
        proxy.join_url = f"http://pit.test:{proxy.port}/join/{server.code}"
        yield proxy


def deal(clients):
    """Three more students, the first of whom has a suit to sell."""
    console, (rival, *_) = clients.console(), clients.students(3)
    console.do("choose_rules", rules={"game": "figgie", "trading_seconds": 1200})
    console.do("deal")
    rival.wait(lambda: rival.views["me"].get("seat"))
    return rival, max(rival.seat["cards"], key=rival.seat["cards"].get)


def prices(rival):
    return [trade["price"] for trade in rival.market["trades"]]


def test_a_phone_trades_exactly_once_through_delay_cuts_and_a_sleep(hall, clients, wifi):
    phone = hall.student(url=wifi.join_url)
    assert (
        phone.evaluate("[isSecureContext, 'randomUUID' in crypto, 'clipboard' in navigator]") == [False] * 3
    )
    rival, suit = deal(clients)
    held, offline = cards(phone)[suit], phone.get_by_text("You are offline", exact=False).first

    # The order arrives slowly, and its answer never does.
    rival.do("offer", suit=suit, price=7)
    expect(row(phone, suit).get_by_text("Buy at 7")).to_be_visible()
    wifi.delay, wifi.to_phone_open = 0.3, False
    press(row(phone, suit), re.compile("Buy at 7"))
    rival.wait(lambda: prices(rival) == [7])
    rival.do("offer", suit=suit, price=8)
    expect(offline).to_be_visible()
    phone.locator(".suit-row button").evaluate_all(TAP_EVERYTHING)
    phone.keyboard.type("bs3\n" * 3)
    # Nothing tells the phone that its connection is dead, so it has to find that out.
    wifi.delay, wifi.to_phone_open = 0, True
    expect(row(phone, suit).get_by_text("Buy at 8")).to_be_visible()
    expect(phone.locator(".curtain")).to_be_hidden()
    assert cards(phone)[suit] == held + 1

    # The phone sleeps, and the market moves on without it.
    tools = phone.context.new_cdp_session(phone)
    tools.send("Page.setWebLifecycleState", {"state": "frozen"})
    wifi.cut()
    rival.do("offer", suit=suit, price=6)
    tools.send("Page.setWebLifecycleState", {"state": "active"})
    tools.send("Emulation.setFocusEmulationEnabled", {"enabled": True})
    press(row(phone, suit), re.compile("Buy at 6"))
    expect_news(phone, "You bought at 6")
    rival.wait(lambda: prices(rival) == [7, 6])
    assert not any(quotes["bid"] for quotes in rival.market["suits"].values())


def test_a_phone_with_a_wrong_clock_no_websockets_two_tabs_and_then_no_cookies(hall, clients, wifi):
    wifi.refuses = lambda request: b"transport=websocket" in request
    phone = hall.open("about:blank", PHONE)
    phone.context.add_init_script(FIVE_MINUTES_FAST)
    phone.goto(wifi.join_url)
    press(phone, "Join")
    press(phone, re.compile("Rules and menu"))
    name, code = name_of(phone), phone.locator("details .code").text_content()
    _, suit = deal(clients)
    held = cards(phone)
    expect(phone.locator(".time")).to_have_text(re.compile(r"^(19|20):"))

    tab = phone.context.new_page()
    tab.goto(wifi.join_url)
    assert (cards(tab), name_of(tab)) == (held, name)
    press(row(tab, suit), "Bid 3")
    expect(row(phone, suit).get_by_role("button", name=re.compile("Your bid: 3"))).to_be_visible()
    tab.close()

    phone.context.clear_cookies()
    phone.reload()
    press(phone, "Already joined? Get your seat back")
    phone.get_by_role("textbox").fill(code.lower())
    press(phone, "Rejoin")
    assert (cards(phone), name_of(phone)) == (held, name)
    press(row(phone, suit), re.compile("Bid [34]$"))
    expect_news(phone, "You bid")
    assert wifi.refused


def test_a_page_recovers_from_parts_that_did_not_arrive_and_from_a_crash_as_it_joins(hall, clients, wifi):
    def arrives_late(page, part):
        """Refuse `part` until the page has asked for it, and wait for the reload."""
        wifi.refuses = lambda request: part.encode() in request.partition(b"\r\n")[0]
        with page.expect_event("requestfailed", lambda request: part in request.url):
            page.goto(wifi.join_url, wait_until="commit")
        with page.expect_response(lambda response: part in response.url):
            wifi.refuses = lambda request: False
        expect(page.get_by_role("button", name="Join", exact=True)).to_be_visible()
        assert sign_on(page) == "none"

    def sign_on(page):
        return page.locator("#app").evaluate("app => getComputedStyle(app, '::before').content")

    unscripted = hall.open("about:blank", PHONE)
    unscripted.route("**/phone.js", lambda route: route.fulfill(content_type="text/javascript", body=""))
    unscripted.goto(wifi.join_url)
    assert "Loading" in sign_on(unscripted)

    for part in ("phone.js", "phone.css"):
        phone = hall.open("about:blank", PHONE)
        arrives_late(phone, part)

    # Somebody else's script that fails is no reason to reload.
    assert not phone.evaluate("""() => new Promise((resolve) => {
        addEventListener("incomplete", () => resolve(true));
        const onerror = () => resolve(false);
        document.head.append(Object.assign(document.createElement("script"), {src: "data:,", onerror}));
    })""")
    assert "Content Security Policy" in hall.errors.pop()

    wifi.to_server_open = False
    press(phone, "Join")
    hall.server.kill()
    expect(phone.get_by_text("You are offline")).to_be_visible()
    wifi.to_server_open = True
    hall.server.start()
    expect(phone.get_by_role("button", name="Rules and menu")).to_be_visible()
    assert len(clients.console().views["people"]["students"]) == 1
