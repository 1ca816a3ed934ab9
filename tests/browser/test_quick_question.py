"""Asking the room something with no plan, from the console and from the projector."""

from playwright.sync_api import expect

from tests.browser.hall import PHONE, assert_accessible, assert_fits, press


def test_a_poll_from_the_console_and_a_question_from_the_projector_in_mid_hand(hall, clients):
    instructor, phone = clients.console(), hall.student()
    console = hall.console()
    projector = console.context.new_page()
    projector.goto(hall.server.projector_url)
    press(console, "Ask the room")
    console.get_by_label("Question").fill("Is <b>Figgie</b> fair?")
    console.get_by_label("Choices").fill("Yes\nYes")
    press(console, "Ask")
    expect(console.get_by_role("dialog")).to_contain_text("Two of these are the same")
    press(console, "Yes / No")
    assert_accessible(console)
    press(console, "Ask")
    expect(projector.get_by_role("heading", name="Is <b>Figgie</b> fair?")).to_be_visible()
    press(phone, "No")
    expect(projector.get_by_text("1 of 1 answered")).to_be_visible()
    projector.keyboard.press("PageDown")
    expect(console.get_by_role("region", name="The result")).to_contain_text("100%")
    for page in (console, projector, phone):
        assert_accessible(page)
    press(console, "Done")
    expect(phone.get_by_role("main", name="Lobby")).to_be_visible()

    instructor.do("deal")
    expect(phone.get_by_role("main", name="Trading")).to_be_visible()
    expect(projector.get_by_role("button", name="Ask the room")).to_be_attached()
    projector.keyboard.press("q")
    projector.get_by_label("Question").fill("Why did you bid?")
    assert_fits(projector)
    assert_accessible(projector)
    projector.keyboard.press("Enter")
    phone.get_by_role("textbox", name="Why did you bid?").fill("For fun")
    expect(phone.locator(".worth b")).to_have_text("$300")
    press(phone, "Send")
    expect(console.get_by_role("heading", name="1 answer")).to_be_visible()
    press(console, "Read the answers")
    press(console, "Project")
    expect(projector.get_by_text("For fun")).to_be_visible()
    press(console, "Done")
    expect(phone.get_by_text("Paused")).to_be_visible()
    press(console, "Resume")
    expect(phone.get_by_text("Paused")).to_have_count(0)


def test_on_a_phone_asking_the_room_leaves_the_consoles_heading_its_line(hall, clients):
    clients.students(1)
    console = hall.console(PHONE)
    expect(console.get_by_role("button", name="Ask the room")).to_be_visible()
    heading = console.get_by_role("heading", level=1).bounding_box()
    assert heading["width"] > 4 * heading["height"]
