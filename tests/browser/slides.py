"""Going through the debrief's slides, and a trade that is sure to make one."""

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


def trade_far_above_its_worth(buyer, seller):
    """Whatever the deal, this is a trade that the debrief asks about."""
    for student in (buyer, seller):
        student.wait(lambda student=student: student.views["class"]["phase"] == "playing")
    seller.wait(lambda: seller.views["me"].get("seat"))
    cards = seller.seat["cards"]
    longest_suit = max(cards, key=cards.get)
    buyer.do("bid", suit=longest_suit, price=30)
    seller.do("offer", suit=longest_suit, price=30)
