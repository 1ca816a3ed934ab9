"""Loading a page and staying connected: caches, upgrades of Pit, proxies, and browsers that lack things."""

import re
from contextlib import closing

from playwright.sync_api import expect

from pit.files.bundled import browser_bundle
from tests.browser.hall import LAPTOP, PHONE, name_of, press
from tests.browser.phones import assert_light, downloads
from tests.faults.proxy import Proxy

# The page's own waits are what is checked, since a busy machine adds any amount to the time taken.
NOTE_WAITS = """{
    const [Socket, start] = [WebSocket, setTimeout];
    window.waits = [];
    let opening = false;
    window.WebSocket = function (url) {
        opening = true;
        queueMicrotask(() => { opening = false; });
        return new Socket(url);
    };
    window.setTimeout = (act, ms) => {
        const duringUpgrade = opening;
        return start(() => { if (duringUpgrade) waits.push(ms); act(); }, ms);
    };
}"""
BLOCK_STORAGE = """for (const name of ["sessionStorage", "localStorage"])
    Object.defineProperty(window, name, { get() { throw new DOMException("Blocked", "SecurityError"); } });"""
# A browser with no screen refuses every wake lock.
NOTE_LOCKS = """window.locks = new Set();
navigator.wakeLock.request = async () => {
    const lock = { release: () => locks.delete(lock) };
    locks.add(lock);
    return lock;
};"""
SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    if (hidden) locks.clear();
    document.dispatchEvent(new Event("visibilitychange"));
}"""


def opened(hall, url, device, script):
    page = hall.open("about:blank", device)
    page.add_init_script(script)
    page.goto(url)
    return page


def test_a_second_load_is_nearly_free_and_an_outdated_page_reloads(hall):
    phone = hall.student()
    name = name_of(phone)
    assert_light(phone, hall.server)
    phone.reload()
    assert name_of(phone) == name
    fetched = {each["name"]: each["transferSize"] for each in downloads(phone) if each["transferSize"]}
    assert list(fetched) == [hall.server.join_url]
    assert sum(fetched.values()) < 3000

    def from_an_older_pit(route):
        page = route.fetch()
        route.fulfill(response=page, body=re.sub(r'data-bundle="\w+"', 'data-bundle="older"', page.text()))

    for url in (hall.server.join_url, f"{hall.server.url}/replay/{hall.server.code}"):
        phone.route(url, from_an_older_pit, times=1)
        phone.goto(url)
        expect(phone.locator("html")).to_have_attribute("data-bundle", browser_bundle().version)
    assert phone.request.get(f"{hall.server.url}/static/older/phone.js").status == 404
    # A page that reloads may leave a poll behind, for a session that has just closed.
    hall.errors[:] = [error for error in hall.errors if not re.search("film.json|transport=polling", error)]


def test_a_phone_whose_websocket_hangs_plays_by_polling_each_time_it_connects(hall, clients):
    with closing(Proxy(hall.server)) as proxy:
        proxy.swallows = "request"
        phone = opened(hall, f"http://pit.test:{proxy.port}/join/{hall.server.code}", PHONE, NOTE_WAITS)
        press(phone, "Join")
        expect(phone.get_by_role("button", name="Rules and menu")).to_be_visible()
        assert phone.evaluate("waits.splice(0)") == [3000]

        proxy.swallows = "reply"
        hall.server.kill()
        expect(phone.get_by_text("You are offline")).to_be_visible()
        hall.server.start()
        console = clients.console()
        expect(phone.get_by_text("You are offline")).to_be_hidden()
        press(phone, re.compile("ready", re.IGNORECASE))
        console.wait(lambda: any(each["ready"] for each in console.views["people"]["students"].values()))
        assert phone.evaluate("waits") == [3000]


def test_screens_work_without_storage_stay_awake_and_stop_their_clocks_with_the_server(hall, clients):
    server, script = hall.server, BLOCK_STORAGE + NOTE_LOCKS
    for page, words in (("replay", "Nothing to replay"), ("debrief", "nothing to debrief")):
        expect(
            opened(hall, f"{server.url}/{page}/{server.code}", LAPTOP, script).get_by_text(words)
        ).to_be_visible()
    hall.close()
    hall.errors[:] = [error for error in hall.errors if "film.json" not in error]

    projector, console = (
        opened(hall, url, LAPTOP, script) for url in (server.projector_url, server.new_link())
    )
    expect(projector.get_by_text("Scan with the Camera app")).to_be_visible()
    projector.keyboard.press("l")
    expect(projector.locator("#dark")).to_have_attribute("media", "all")
    for page in (projector, console):
        page.wait_for_function("() => locks.size === 1")
        for hidden in (True, False):
            page.evaluate(SET_HIDDEN, hidden)
            assert page.evaluate("locks.size") == (0 if hidden else 1)

    phone, instructor = hall.student(), clients.console()
    instructor.do("deal")
    clocks = [projector.locator(".clock"), console.locator(".clock"), phone.locator(".time")]
    for clock in clocks:
        expect(clock).to_contain_text(re.compile(r"[1-9]:\d\d"))
    server.kill()
    expect(phone.get_by_text("You are offline")).to_be_visible()
    for page in (projector, console):
        page.wait_for_function("() => locks.size === 0")
    stopped = [clock.inner_text() for clock in clocks]
    phone.wait_for_timeout(1500)
    assert [clock.inner_text() for clock in clocks] == stopped


def test_a_safari_without_the_newer_styles_gets_their_fall_backs(hall):
    def as_ios_15_reads_it(route):
        styles = re.sub(
            r"(?<=:)anywhere|(?<=: )anywhere|focus-visible|overscroll-behavior",
            "unknown",
            route.fetch().text(),
        )
        route.fulfill(content_type="text/css", body=styles)

    phone = hall.student()
    phone.route("**/phone.css", as_ios_15_reads_it)
    phone.reload()
    expect(phone.locator("html")).to_have_css("overflow-y", "hidden")
    expect(phone.locator(".headline").first).to_have_css("word-break", "break-word")
    expect(phone.locator("main")).to_have_css("outline-style", "none")
    phone.keyboard.press("Tab")
    expect(phone.locator(":focus")).to_have_css("outline-width", "3px")
