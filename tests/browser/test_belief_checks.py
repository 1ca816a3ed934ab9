"""A student answers a belief check in each game, by keyboard alone."""

from playwright.sync_api import expect

from tests.browser.hall import assert_accessible


def keys(page, *names):
    for name in names:
        page.keyboard.press(name)


def pause_at_the_check(console, student):
    """The question then stays open for as long as a slow machine needs."""
    student.wait(lambda: student.views["me"].get("owes_belief"))
    console.do("pause")


def test_a_student_states_a_belief_in_both_games(hall, clients):
    console, phone, (rival, *_) = clients.console(), hall.student(), clients.students(3)
    dialog = phone.get_by_role("dialog")
    expect(phone.get_by_role("main", name="Lobby")).to_be_focused()

    console.do("choose_rules", rules={"game": "figgie", "trading_seconds": 20, "belief_checks": 9})
    console.do("deal")
    pause_at_the_check(console, rival)
    expect(dialog).to_contain_text("Which suit is the goal?")
    assert_accessible(phone)
    console.do("resume")
    expect(phone.locator(".curtain")).to_have_count(0)
    expect(phone.locator(".time")).to_have_text("0:18")
    keys(phone, "Tab", "Tab", "Tab", "Enter")
    expect(dialog.get_by_role("button", name="75%")).to_be_enabled()
    keys(phone, *["Tab"] * 5, "Enter")
    expect(phone.get_by_text("Waiting for answers")).to_be_visible()
    expect(phone.locator(".time")).to_have_text("0:18")
    assert_accessible(phone)
    console.do("bell")
    expect(phone.get_by_role("main", name="Result")).to_be_focused()

    # One dialog leads to another, and the focus follows.
    keys(phone, "Shift+Tab", "Enter")
    dialog.get_by_role("button", name="Use a rejoin code").press("Enter")
    expect(dialog.get_by_role("textbox")).to_be_focused()
    keys(phone, "Escape")

    book = {"market": "book", "table_size": 4, "round_seconds": 1, "cards": [-40, -30, -20, 1, 2]}
    console.do("choose_rules", rules={"game": "cardsum", "belief_checks": 3, **book})
    console.do("deal")
    pause_at_the_check(console, rival)
    expect(dialog).to_contain_text("What will the sum be?")
    phone.set_viewport_size({"width": 640, "height": 320})
    expect(dialog.get_by_role("button", name="Guess")).to_be_in_viewport(ratio=1)
    assert_accessible(phone)
    console.do("resume")
    phone.keyboard.type("-95\n")
    expect(phone.get_by_text("Waiting for answers")).to_be_visible()
    console.do("bell")
    expect(phone.locator(".profit")).to_be_visible()

    figgie, card_sum = hall.server.export()["hands"]
    assert [(each["suit"], each["percent"]) for each in figgie["beliefs"]] == [("clubs", 75)]
    assert [each["sum"] for each in card_sum["beliefs"]] == [-95]
