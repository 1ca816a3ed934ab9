"""The pages of one class in a real browser."""

from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.browser.pace import PACE

PHONE = {"viewport": {"width": 360, "height": 560}, "is_mobile": True, "has_touch": True}
LAPTOP = {"viewport": {"width": 1280, "height": 800}}
PROJECTOR = {"viewport": {"width": 1920, "height": 1080}}
PATIENCE_MS = 30_000
# By itself the projector moves on after some seconds, which on a slow machine would be mid-test.
# These are the delays in `static/projector/stage.js`.
HOLD_THE_PROJECTOR = """{
    const start = setTimeout;
    window.setTimeout = (act, ms, ...rest) => {
        if (!location.pathname.startsWith("/projector") || ![12_000, 16_000].includes(ms))
            return start(act, ms, ...rest);
        window.moveOn = act;
        return 0;
    };
}"""
# Most tests are of students who know the games, and go straight to the lobby.
KNOWS_THE_GAMES = """try { sessionStorage.setItem("pit-known-games", '["figgie", "cardsum"]') } catch {}"""
# A page has a dozen colours, and axe would parse them afresh for each ancestor of each piece of text.
REMEMBER_COLOURS = """() => {
    const [{ prototype }, known] = [axe.commons.color.Color, new Map()];
    const parse = prototype.parseString;
    prototype.parseString = function (text) {
        if (!known.has(text)) {
            const { r, g, b, alpha } = parse.call(this, text);
            known.set(text, { r, g, b, alpha });
        }
        return Object.assign(this, known.get(text));
    };
}"""
# A page that can be dark as well as light has its contrast checked both ways.
SERIOUS_FAULTS = """async () => {
    const check = async (only) => {
        const { violations } = await axe.run({ resultTypes: ["violations"], iframes: false, ...only });
        return violations
            .filter(({ impact }) => impact === "serious" || impact === "critical")
            .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html.slice(0, 200)}`));
    };
    const [faults, dark] = [await check(), document.getElementById("dark")];
    const media = dark?.media;
    if (!dark || (media === "not all" && !/^.(projector|replay)/.test(location.pathname))) return faults;
    dark.media = matchMedia(media).matches ? "not all" : "all";
    const more = await check({ runOnly: ["color-contrast"] });
    dark.media = media;
    return [...faults, ...more.map((fault) => `in the other theme, ${fault}`)];
}"""

expect.set_options(timeout=PATIENCE_MS)


class Hall:
    """Each page has a browser profile of its own. `errors` gathers what any of them logs or throws."""

    def __init__(self, browser, server):
        self.server = server
        self.errors = []
        self._browser = browser
        self._contexts = []

    def open(self, url, device, *, beginner=False, **options):
        context = self._browser.new_context(**{"reduced_motion": "reduce", **device, **options})
        context.set_default_timeout(PATIENCE_MS)
        context.add_init_script(HOLD_THE_PROJECTOR)
        context.add_init_script(PACE)
        if not beginner:
            context.add_init_script(KNOWS_THE_GAMES)
        context.on("weberror", lambda error: self.errors.append(str(error.error)))
        context.on("console", self._note)
        self._contexts.append(context)
        page = context.new_page()
        page.goto(url)
        return page

    def console(self, device=LAPTOP, **options):
        page = self.open(self.server.new_link(), device, **options)
        expect(page.get_by_role("region", name="Now")).to_be_visible()
        return page

    def projector(self, device=PROJECTOR, **options):
        return self.open(self.server.projector_url, device, **options)

    def student(self, device=PHONE, url=None, **options):
        page = self.open(url or self.server.join_url, device, **options)
        press(page, "Join")
        expect(page.get_by_role("button", name="Rules and menu")).to_be_visible()
        return page

    def close(self):
        for context in self._contexts:
            context.close()

    def _note(self, message):
        # The browser itself reports each failed attempt to reach a server that a test has cut off.
        if message.type == "error" and "net::ERR_" not in message.text and "WebSocket" not in message.text:
            self.errors.append(f"{message.text} at {message.location['url']}")


def press(scope, label):
    scope.get_by_role("button", name=label, exact=isinstance(label, str)).click()


def open_tab(console, name):
    """Go to a tab by the navigation bar, since a page may have another link of that name."""
    tabs = console.get_by_role("navigation", name="Sections")
    tabs.get_by_role("link", name=name, exact=True).click()
    expect(tabs.locator("[aria-current=page]")).to_have_text(name)


def confirm(page, label, yes=None):
    press(page, label)
    press(page.get_by_role("dialog"), yes or label)


def name_of(phone):
    return phone.locator(".who b").inner_text()


def assert_accessible(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(Axe().axe_script)
        page.evaluate(REMEMBER_COLOURS)
    assert page.evaluate(SERIOUS_FAULTS) == []


def assert_fits(page):
    """Nothing makes the page scroll, sideways or down, once it has been refitted."""
    page.evaluate("async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame) }")
    root = page.locator("html")
    assert root.evaluate("root => root.scrollWidth <= innerWidth && root.scrollHeight <= innerHeight")
