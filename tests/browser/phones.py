"""What is asked of a phone's page in either game."""

PAGE_BUDGET_BYTES = 150_000
PAGE_BUDGET_REQUESTS = 10
PHONE_SIZES = ((320, 520), (640, 320), (360, 560))
WHOLE_PARTS = "main button, .bulletin, .depth li, .panel, .coach, .amount"
SIZES = "parts => parts.map((part) => parseFloat(getComputedStyle(part).fontSize))"
CLIPPED = """(parts) => parts
    .filter((part) => part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1)
    .map((part) => part.innerText)"""
RIGHT_TO_LEFT = "אביגיל בת־שבע רוזנבלום כ"
FIRST_LETTER_SHOWS = """(name) => {
    const text = [...name.childNodes].find((node) => node.nodeType === Node.TEXT_NODE && node.data.trim());
    const [letter, start] = [new Range(), text.data.search(/\\S/)];
    letter.setStart(text, start);
    letter.setEnd(text, start + 1);
    const [{ left, right }, box] = [letter.getBoundingClientRect(), name.getBoundingClientRect()];
    return left >= box.left - 1 && right <= box.right + 1;
}"""


def downloads(page):
    return page.evaluate(
        "performance.getEntries().filter(each => 'transferSize' in each).map(each => each.toJSON())"
    )


def assert_light(phone, server):
    loaded = downloads(phone)
    assert any(each["name"].endswith("/phone.js") for each in loaded)
    # The socket is one more.
    assert len(loaded) + 1 <= PAGE_BUDGET_REQUESTS
    assert all(each["name"].startswith(server.url) and each["transferSize"] for each in loaded)
    assert sum(each["transferSize"] for each in loaded) <= PAGE_BUDGET_BYTES


def assert_whole_in_large_text(phone):
    """With the text at twice its size, no price and no news is cut short."""
    # The browser's own setting, which unlike a style also moves the page's breakpoints.
    settings = phone.context.new_cdp_session(phone)
    settings.send("Page.setFontSizes", {"fontSizes": {"standard": 32}})
    for width, height in PHONE_SIZES:
        phone.set_viewport_size({"width": width, "height": height})
        assert phone.eval_on_selector_all(WHOLE_PARTS, CLIPPED) == [], (width, height)
        assert phone.locator("main").evaluate("main => main.scrollWidth <= innerWidth")
        assert min(phone.eval_on_selector_all("main button:is(.buy, .sell, .big)", SIZES), default=32) >= 32
    settings.send("Page.setFontSizes", {"fontSizes": {"standard": 16}})


def assert_cut_at_its_end(name):
    """A name that is too long for its place still shows its first letter."""
    assert name.evaluate("name => name.scrollWidth > name.clientWidth")
    assert name.evaluate(FIRST_LETTER_SHOWS)
