"""Two classes at once, each with its own console and projector."""

from playwright.sync_api import expect

from tests.browser.hall import open_tab, press


def test_a_pause_in_one_class_leaves_the_other_running(hall, server, clients):
    first_code, first, second = server.code, hall.console(), hall.console()
    first_projector = hall.projector()
    clients.students(1)
    open_tab(second, "All classes")
    with second.expect_navigation(url="**/console?class=*"):
        press(second, "Run a second class")
    server.code = second.url.rpartition("=")[2]
    with second.expect_popup() as opened:
        second.get_by_role("link", name="Open the projector").click()
    second_projector = opened.value
    clients.students(1)
    for console, projector, code in (
        (first, first_projector, first_code),
        (second, second_projector, server.code),
    ):
        expect(console.locator(".open-classes [aria-current=page]")).to_contain_text(code)
        press(console, "Deal")
        expect(projector.locator(".floor")).to_be_visible()
        expect(projector.locator(".late")).to_contain_text(code)

    press(second, "Pause")
    expect(second_projector.locator(".clock")).to_contain_text("Paused")
    running = first_projector.locator(".clock")
    expect(running).not_to_have_text(running.inner_text())
    expect(running).not_to_contain_text("Paused")
    expect(first.get_by_role("heading", name="Hand 1 is being played")).to_be_visible()

    # A console that puts its own class away goes to the one that is left.
    open_tab(second, "All classes")
    press(second.get_by_role("region", name=f"Class {server.code}"), "Put away")
    press(second.get_by_role("dialog"), "Put it away")
    expect(second.get_by_role("heading", name="Hand 1 is being played")).to_be_visible()
    expect(second_projector.get_by_text("This class is not running")).to_be_visible()
