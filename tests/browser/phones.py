"""What is asked of a phone's page in either game."""

PAGE_BUDGET_BYTES = 150_000
CLIPPED = """(parts) => parts
    .filter((part) => part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 1)
    .map((part) => part.innerText)"""


def assert_light(phone, server, game):
    loaded = phone.evaluate(
        "performance.getEntries().filter(each => 'transferSize' in each).map(each => each.toJSON())"
    )
    assert any(each["name"].endswith(f"{game}/phone.js") for each in loaded)
    assert all(each["name"].startswith(server.url) and each["transferSize"] for each in loaded)
    assert sum(each["transferSize"] for each in loaded) <= PAGE_BUDGET_BYTES


def assert_whole_in_large_text(phone):
    """With the text at twice its size, no price and no news is cut short."""
    phone.evaluate("document.documentElement.style.fontSize = '200%'")
    assert phone.eval_on_selector_all("main button, .bulletin, .depth li, .desk", CLIPPED) == []
    assert phone.locator("main").evaluate("main => main.scrollWidth <= innerWidth")
    phone.evaluate("document.documentElement.style.fontSize = ''")
