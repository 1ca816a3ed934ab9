"""Going through the debrief's slides on their own page."""

from playwright.sync_api import expect


def showing(page):
    return page.locator(".slide")


def every_beat(page):
    """The slide at each press, through the story and then the rest."""
    expect(showing(page)).to_be_visible()
    page.keyboard.press("Home")
    place = None
    while place != (place := page.evaluate("location.hash")):
        yield showing(page)
        page.keyboard.press(
            "m" if "press M" in showing(page).locator("footer").inner_text() else "ArrowRight"
        )
