"""A control of the console does what it shows, whatever changes under it."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.hall import PHONE, assert_accessible, confirm, open_tab, press
from tests.browser.test_console import open_student
from tests.browser.test_rules_editor import open_editor, picked, start_from
from tests.live.lessons import EXIT, PLAN
from tests.test_plurals import PLAN_OF_ONES, wrong_plurals

ONE_PIT = {"game": "cardsum", "market": "book", "table_size": "class", "private_hands": 2}
TAXED = {"name": "Taxed", "rules": {"game": "figgie", "fee_cents": 100}}
# What a control stands for: its own words, less a state that may change, and the card that it is on.
MEANING = """(it) => [
    it.closest("section[aria-label]")?.ariaLabel, (it.querySelector(".clipped") ?? it).textContent.trim(),
].join()"""
NOTE_MEANINGS = f"all => {{ for (const it of all) it.meant = ({MEANING})(it) }}"
CHANGED_MEANINGS = (
    f"all => all.filter((it) => it.meant && it.meant !== ({MEANING})(it)).map((it) => it.meant)"
)
# The server keeps nothing of these.
NOT_SETTINGS = "[type=search], [type=file]"


def now(console):
    return console.get_by_role("region", name="Now")


def show_tab(console, name):
    open_tab(console, name)
    expect(console.get_by_text(re.compile("^Loading|^Checking"))).to_have_count(0)


def upload_plan(console, text):
    file = {"name": "mine.toml", "mimeType": "text/plain", "buffer": text.encode()}
    console.locator(".library input[type=file]").set_input_files(file)


def deal(instructor):
    instructor.do("deal")
    instructor.wait(lambda: instructor.views["class"]["phase"] == "playing")


@pytest.fixture
def instructor(clients):
    """It runs a rehearsal, whose fast clock shortens each countdown."""
    instructor = clients.console()
    instructor.do("new_class", bots=9)
    instructor.do("configure", speed=10)
    instructor.do("choose_rules", rules={"game": "figgie", "trading_seconds": 3600}, name="Long")
    return instructor


def test_no_control_comes_to_stand_for_something_else_when_its_list_changes(hall, instructor):
    console = hall.console()
    controls = console.locator("main > :not(.now) :is(button, option), [role=dialog] :is(button, option)")

    def assert_kept_through(change, arrival):
        controls.evaluate_all(NOTE_MEANINGS)
        change()
        expect(console.get_by_text(arrival).first).to_be_attached()
        assert controls.evaluate_all(CHANGED_MEANINGS) == []

    students = instructor.views["people"]["students"]
    seat = open_student(console, students["1"]["name"]).get_by_label("Seat at the next deal")
    swap = f"Swap with {students['9']['name']}"
    seat.select_option(label=swap)
    assert_kept_through(lambda: instructor.do("add_bots", count=3), "12 players")
    assert_kept_through(lambda: instructor.do("remove", student=6), "11 players")
    expect(seat.locator("option:checked")).to_have_text(swap)
    instructor.do("remove", student=9)
    expect(seat.locator("option:checked")).to_have_text("Choose a seat")
    press(console, "Close")

    show_tab(console, "Lessons")
    plans = console.get_by_role("region", name="Lesson plans")
    controls = plans.locator("button")
    assert_kept_through(lambda: upload_plan(console, PLAN_OF_ONES), "Brief")
    assert wrong_plurals(plans.inner_text()) == []

    show_tab(console, "Rules")
    controls = console.locator("main option:enabled")
    instructor.do("save_rules", name="A first", rules={"game": "figgie"})
    press(console, "Save…")
    console.get_by_label("Name").fill("Mine")
    assert_kept_through(lambda: press(console, "Save"), "A first")

    show_tab(console, "All classes")
    controls = console.locator("main .card:not(.now, .rehearsal) button")
    assert_kept_through(
        lambda: (instructor.do("new_class"), instructor.do("configure", title="Third")), "Third"
    )


def test_every_setting_looks_unsaved_until_it_is_saved_and_goes_back_if_it_is_not(hall):
    console = hall.console()
    toast = console.locator(".toast")
    show_tab(console, "Roster")
    points = console.get_by_label("Out of")
    saved_look = points.evaluate("it => getComputedStyle(it).backgroundColor")
    points.fill("2.5")
    expect(toast).to_contain_text("Not saved yet")
    expect(points).not_to_have_css("background-color", saved_look)
    points.press("Enter")
    expect(toast).to_contain_text("That was not saved")
    expect(points).to_have_value("10")
    points.fill("20")
    points.press("Enter")
    expect(toast).to_have_text("Saved.")
    expect(points).to_have_css("background-color", saved_look)
    expect(points).to_have_value("20")

    hall.server.stop()
    expect(console.get_by_text("The connection to Pit is lost")).to_be_visible()
    tried = 0
    for tab in ("Roster", "Settings", "Class"):
        open_tab(console, tab)
        expect(console.get_by_role("navigation").locator("[aria-current=page]")).to_have_text(tab)
        console.evaluate("document.querySelectorAll('details').forEach((each) => { each.open = true })")
        for control in console.locator(f"main input:not({NOT_SETTINGS})").all():
            if control.get_attribute("type") in ("checkbox", "radio"):
                was = control.is_checked()
                control.click()
                expect(control).to_be_checked(checked=was)
            else:
                was = control.input_value()
                control.fill("7")
                control.press("Enter")
                expect(control).to_have_value(was)
            tried += 1
    assert tried > 20
    expect(console.locator("[data-unsaved]")).to_have_count(0)


def test_a_confirmation_lapses_with_what_it_asks_about_and_a_paid_hand_is_struck(hall, instructor):
    console = hall.console()
    projector = hall.open(f"{hall.server.url}/projector/{instructor.views['class']['code']}", PHONE)
    dialog = console.get_by_role("dialog")

    def assert_lapses(button, change):
        press(console, button)
        expect(dialog.get_by_role("button", name="Cancel")).to_be_visible()
        change()
        expect(dialog.get_by_role("button")).to_have_text(["Close"])
        reason = dialog.inner_text()
        press(dialog, "Close")
        return reason

    assert_lapses("End class", lambda: deal(instructor))
    assert "strike it under Results" in assert_lapses("Void", lambda: instructor.do("bell"))
    show_tab(console, "Results")
    banks = console.locator(".listing").inner_text()
    assert_lapses("Strike hand 1…", lambda: deal(instructor))
    assert_lapses("Ring the bell", lambda: instructor.do("bell"))
    confirm(console, "Strike hand 2…", "Strike the hand")
    expect(now(console)).to_contain_text("Hand 2 was struck")
    expect(console.locator(".listing")).to_have_text(banks, use_inner_text=True)
    expect(projector.get_by_text("Its money has been put back")).to_be_attached()
    projector.keyboard.press("ArrowRight")
    expect(projector.get_by_text("Standings after hand 1")).to_be_attached()

    instructor.do("start_lesson", plan="first-trades")
    show_tab(console, "Lessons")
    assert_lapses("Stop the lesson", lambda: instructor.do("go_to_step", step=1))
    show_tab(console, "Settings")
    assert_lapses("Sign out other browsers", lambda: instructor.do("new_class"))


def test_deleting_a_class_says_that_students_are_playing_it(hall, clients):
    console, instructor = hall.console(), clients.console()
    clients.students(2)
    show_tab(console, "All classes")
    press(console, "Delete")
    dialog = console.get_by_role("dialog")
    expect(dialog).to_contain_text("2 students are connected")
    instructor.do("deal")
    expect(dialog).to_contain_text("2 students are playing a hand")
    expect(dialog.get_by_role("button", name="Cancel")).to_be_focused()


def stop_drawing(page):
    """So that a reload comes before the next frame."""
    page.evaluate("() => { window.requestAnimationFrame = () => 0 }")


def test_a_split_is_shown_and_ended_by_name_and_the_next_rules_are_chosen_in_a_hand(hall, instructor):
    console = open_editor(hall)
    start_from(console, "Standard card sum")
    expect(console.get_by_role("button", name="Split the room")).to_be_disabled()
    stop_drawing(console)
    console.get_by_label("Start from").select_option(label="Transaction tax")
    console.reload()
    expect(picked(console)).to_have_text("Transaction tax")
    stop_drawing(console)
    console.get_by_label("Trading time in seconds").fill("3000")
    console.reload()
    expect(picked(console)).to_have_text("Transaction tax, changed")
    expect(console.get_by_label("Trading time in seconds")).to_have_value("3000")
    press(console, "Split the room")
    preview = console.get_by_role("region", name="Preview")
    expect(preview).to_contain_text("Side B")
    assert_accessible(console)

    show_tab(console, "Class")
    experiment = console.get_by_role("region", name="Experiment")
    expect(experiment).to_contain_text("A Long B Custom Figgie")
    expect(experiment).to_contain_text("None of the 2 tables can be matched. Only table 1 has 5 seats.")
    deal(instructor)
    for side in "AB":
        expect(console.get_by_role("heading", name=f"Side {side}")).to_be_visible()

    show_tab(console, "Rules")
    press(preview, "End the split, and use these")
    expect(now(console)).to_contain_text(
        "Long against Custom Figgie · 2 tables trading · next: Custom Figgie"
    )
    expect(preview).to_contain_text("In force")


@pytest.mark.parametrize("state", ["one pit", "in a hand", "ended"])
def test_nothing_is_offered_that_would_be_refused(hall, instructor, state):
    """Each tab's commands are held back in the page, and then sent one by one."""
    if state == "one pit":
        instructor.do("choose_rules", rules=ONE_PIT)
    elif state == "in a hand":
        deal(instructor)
    else:
        instructor.do("end_class")
    console, commands = hall.console(), []
    console.expose_function("hold", commands.append)
    console.evaluate("""() => {
        const send = WebSocket.prototype.send;
        WebSocket.prototype.send = function (data) {
            if (!String(data).startsWith('42["command"')) return send.call(this, data);
            const command = JSON.parse(data.slice(2))[1];
            hold(command);
            const news = { views: [], answers: [{ id: command.id, ok: true }] };
            setTimeout(() => this.onmessage({ data: `42${JSON.stringify(["news", news])}` }));
        };
    }""")
    press_all = "all => all.forEach((it) => it.click())"
    for tab in ("Class", "Lessons", "Rules"):
        show_tab(console, tab)
        if tab == "Rules":
            start_from(console, "Wide deck")
        buttons = console.locator(
            "main button:enabled:not(.student, .quiet, :is(.now, .rehearsal, .joining) *)"
        )
        buttons.filter(has_not_text=re.compile("Upload|Download|Save")).evaluate_all(press_all)
        console.wait_for_load_state("networkidle")
    show_tab(console, "Class")
    student = open_student(console, instructor.views["people"]["students"]["1"]["name"])
    expect(student.get_by_role("button", name="Move", exact=True)).to_have_count(int(state == "in a hand"))

    rules = instructor.views["class"]["rules"]["options"]
    for command in commands:
        instructor.do(**command)
        instructor.ask("choose_rules", rules=rules, after_bell=True)
    assert bool(commands) == (state != "ended")


def test_a_lesson_keeps_its_secrets_from_a_screen_that_the_class_may_see(hall, clients):
    console, instructor, (phone,) = hall.console(), clients.console(), clients.students(1)
    show_tab(console, "Lessons")
    upload_plan(console, PLAN)
    expect(console.get_by_text("is on the list")).to_be_visible()
    upload_plan(console, PLAN.replace("Confidential", "Secret"))
    press(console.get_by_role("dialog", name="Replace your plan A café's market?"), "Replace")
    expect(console.get_by_text("has replaced your plan")).to_be_visible()
    press(console, "Start this lesson")
    press(console, re.compile("Which is dearer"))
    expect(console.get_by_text("Secret: most get it wrong")).to_be_attached()
    expect(console.get_by_text("Secret: most get it wrong")).to_be_hidden()
    own_phone = hall.console(PHONE)
    open_tab(own_phone, "Lessons")
    expect(own_phone.get_by_text("Secret: most get it wrong")).to_be_visible()

    instructor.do("go_to_step", step=EXIT)
    phone.do("answer_question", step=EXIT, text="Something rude")
    expect(now(console)).to_contain_text("1 answered")
    confirm(console, "Stop the lesson")
    press(console, "Resume the lesson")
    expect(now(console)).to_contain_text("1 answered")

    console.goto(hall.server.projector_url)
    expect(console.get_by_role("button", name="Answers")).to_be_attached()
    console.keyboard.press("a")
    press(console, "Read the answers")
    expect(console.get_by_role("dialog")).to_contain_text("The class may be looking")
    expect(console.get_by_text("Something rude")).to_have_count(0)
    press(console, "Show them here")
    expect(console.get_by_text("Something rude")).to_be_visible()
