"""A written answer on the phone: sent and unsent look different, and a reload loses neither."""

from playwright.sync_api import expect

from tests.browser.hall import assert_accessible, press


def test_an_unsent_answer_says_so_and_outlasts_a_reload(hall, clients):
    console, phone = clients.console(), hall.student()
    console.do("start_lesson", plan="first-trades")
    console.wait(lambda: console.views["notes"].get("outline"))
    console.do("go_to_step", step=len(console.views["notes"]["outline"]) - 1)
    box, status = phone.get_by_role("textbox"), phone.get_by_role("status")

    box.fill("  When I can wait ")
    phone.reload()
    expect(box).to_have_value("  When I can wait ")
    press(phone, "Send")
    expect(status).to_contain_text("Your answer is in")

    box.fill("Never")
    phone.reload()
    expect(box).to_have_value("Never")
    expect(status).to_have_text("Your changes are not sent yet.")
    assert_accessible(phone)
    press(phone, "Send again")
    expect(phone.get_by_role("button", name="✓ Sent")).to_be_visible()
