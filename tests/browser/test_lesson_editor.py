"""The lesson editor in a real browser."""

import re

import requests
from playwright.sync_api import expect

from pit.classroom.lessons.plan import SLIDE, Step
from pit.files.lessons.file import read_plan_file, shipped_plans
from pit.files.lessons.writing import write_plan
from tests.browser.hall import assert_accessible, confirm, open_tab, press
from tests.browser.longest import PROSE, WIDEST, filled, longest_text
from tests.browser.slides import trade_far_above_its_worth
from tests.browser.test_longest_content import CROWDED, Inspection
from tests.files.pictures import png
from tests.files.powerpoint import shapes_of
from tests.files.random_plans import random_plan

SMALL_LAPTOP = {"viewport": {"width": 1280, "height": 720}}
IS_LOADED = "picture => picture.decode().then(() => picture.naturalWidth > 0)"


def lessons_tab(hall):
    console = hall.console(SMALL_LAPTOP)
    open_tab(console, "Lessons")
    return console


def field(console, label):
    return console.get_by_label(label, exact=True)


def steps(console):
    return console.get_by_role("navigation", name="Steps").get_by_role("listitem")


def show_step(console, words):
    steps(console).filter(has_text=words).first.get_by_role("button").click()
    expect(steps(console).locator("[aria-current=step]")).to_contain_text(words)


def add_step(console, kind, title):
    press(console, "Add a step…")
    press(console.get_by_role("dialog"), re.compile(f"^{kind}"))
    expect(console.get_by_role("dialog")).to_have_count(0)
    expect(field(console, "Title")).to_be_focused()
    field(console, "Title").fill(title)


def choose_picture(console, data, name="chart.png"):
    file = {"name": name, "mimeType": "image/png", "buffer": data}
    console.locator(".lesson-editor input[type=file]").set_input_files(file)


def save(console):
    press(console, "Save the plan")
    expect(console.get_by_role("button", name="Start this lesson")).to_be_visible()


def downloaded(console, link):
    with console.expect_download() as download:
        console.get_by_role("link", name=link).click()
    return download.value.path().read_bytes()


def saved_plan(console):
    save(console)
    return read_plan_file(downloaded(console, "Download"), "plan.toml")


def test_a_shipped_plan_is_changed_and_run_through_a_vote_to_powerpoint(hall, clients):
    instructor, console = clients.console(), lessons_tab(hall)
    press(console, re.compile("^First trades"))
    press(console, "Edit a copy")
    preview = console.frame_locator("pit-preview iframe")
    for old, new in (
        ("Hearts are bid at 6", "What would a heart cost?"),
        ("When would you", "Why <b>wait</b>?"),
    ):
        show_step(console, old)
        field(console, "Title").fill(new)
        expect(preview.get_by_role("heading")).to_have_text(new)
    show_step(console, "Try every button")
    press(console, "Delete")
    show_step(console, "Debrief")
    for ticked in console.get_by_role("checkbox", checked=True).element_handles():
        ticked.uncheck()
    console.get_by_role("checkbox", name="Your call").check()
    show_step(console, "Every market has two prices")
    choose_picture(console, png())
    field(console, "Alt text").fill("A price board")
    expect(preview.get_by_alt_text("A price board")).to_be_visible()
    save(console)

    buyer, seller, _ = clients.students(3)
    phone, projector = hall.student(), hall.projector(SMALL_LAPTOP)
    press(console, "Start this lesson")
    instructor.wait(lambda: instructor.views["notes"].get("outline"))
    labels, titles = (
        [step[key] for step in instructor.views["notes"]["outline"]] for key in ("label", "title")
    )
    assert {"What would a heart cost?", "Why <b>wait</b>?"} < set(titles)
    assert "Practice" not in labels
    instructor.do("go_to_step", step=titles.index("Every market has two prices"))
    assert projector.get_by_alt_text("A price board").evaluate(IS_LOADED)

    instructor.do("go_to_step", step=labels.index("Trading"))
    instructor.do("deal")
    trade_far_above_its_worth(buyer, seller)
    instructor.do("bell")
    instructor.wait(lambda: instructor.views["class"]["phase"] == "results")
    instructor.do("go_to_step", step=labels.index("Debrief"))
    expect(projector.locator("[data-stage=ask]")).to_be_visible()
    press(phone, "Sell")
    instructor.wait(lambda: (instructor.views["question"]["current"] or {}).get("answered"))
    question = instructor.views["question"]["current"]["title"]
    press(console.get_by_role("region", name="Now"), re.compile("^Next"))
    expect(projector.locator("[data-stage=votes]")).to_contain_text("Sell 1")

    open_tab(console, "Results")
    words = [shape.text_frame.text for shape in shapes_of(downloaded(console, "Debrief as PowerPoint"))]
    assert any(question in each for each in words)


def test_a_plan_from_nothing_with_mistakes_a_reload_and_an_undo(hall):
    console = lessons_tab(hall)
    press(console, "Write a new plan")
    field(console, "Title").fill("Fees")
    add_step(console, "Poll", "Will a fee thin the market?")
    field(console, "Choices, 1").fill("Yes")
    field(console, "Choices, 2").fill("No")
    field(console, "Right 1").check()
    field(console, "Choices, 1").fill("It will")
    field(console, "Predicts").select_option("volume_change")
    field(console, "Percent 1").fill("-30%")
    field(console, "Percent 2").fill("0")
    field(console, "Minutes").fill("soon")
    expect(field(console, "Minutes")).to_have_accessible_description(re.compile('cannot read "soon"'))
    assert_accessible(console)

    add_step(console, "Trading", "Half of you pay")
    press(console, "Split the room")
    split = console.get_by_role("group", name="Split the room")
    split.get_by_label("Start from").select_option("Transaction tax")
    split.get_by_text("Change the options").click()
    console.locator("#lesson-split-fee_cents").fill("50")
    console.get_by_role("button", name="Copy").dblclick()
    expect(steps(console)).to_have_count(3)
    press(console, "Move up")
    console.get_by_role("button", name="Delete").dblclick()
    expect(steps(console)).to_have_count(2)

    console.on("dialog", lambda leaving: leaving.accept())
    console.reload()
    press(console, "Undo")
    expect(steps(console)).to_have_count(3)
    field(console, "Kind").select_option("practice")
    field(console, "Place").select_option(label="1")
    confirm(console, "Cancel")
    press(console, "Save the plan")
    expect(field(console, "Minutes")).to_be_focused()
    console.keyboard.press("ControlOrMeta+a")
    console.keyboard.type("7")
    expect(console.get_by_text("3 steps · 11 minutes")).to_be_visible()

    practice, poll, hands = saved_plan(console).steps
    assert (practice.kind, practice.rules.name, practice.split) == ("practice", "Standard Figgie", None)
    assert (poll.answer, poll.percents, poll.minutes) == ("It will", (-30, 0), 7)
    assert (hands.split.name, hands.split.rules["fee_cents"]) == ("Custom Figgie", 50)


def test_a_plan_is_unchanged_when_every_form_is_shown_and_its_rules_are_retyped(hall, clients):
    plan = random_plan(4)
    headers = {"Cookie": clients.cookie(), "Content-Type": "application/octet-stream"}
    requests.post(
        f"{hall.server.url}/console/lessons/upload", write_plan(plan).encode(), headers=headers, timeout=30
    )
    console = lessons_tab(hall)
    press(console, "Edit")
    for index, step in enumerate(plan.steps):
        steps(console).nth(index).get_by_role("button").click()
        expect(field(console, "Title")).to_have_value(step.title)
        for box in console.locator(".editor-form :is(textarea, input:not([type]):visible)").all():
            box.dispatch_event("input")
    assert saved_plan(console) == plan


def test_a_copy_of_each_shipped_plan_differs_only_in_its_title(hall):
    console = lessons_tab(hall)
    for key, text in shipped_plans().items():
        plan = read_plan_file(text.encode(), key)
        press(console, re.compile(rf"^{re.escape(plan.title)} \d"))
        press(console, "Edit a copy")
        assert saved_plan(console) == plan.model_copy(update={"title": f"{plan.title} (copy)"})


def test_a_wrong_picture_is_refused_and_the_longest_slide_with_one_fits(hall, clients):
    instructor, console = clients.console(), lessons_tab(hall)
    press(console, "Write a new plan")
    field(console, "Title").fill("The longest")
    shapes = {PROSE: (3000, 200), WIDEST: (200, 3000)}
    for filler, size in shapes.items():
        add_step(console, "Slide", filled(filler, Step.reader("title").longest))
        field(console, "Text").fill(longest_text(SLIDE, filler))
        choose_picture(console, b"%PDF-1.7")
        expect(console.get_by_role("group", name="Picture")).to_contain_text("chart.png: This is a PDF")
        choose_picture(console, png(size=size))
        field(console, "Alt text").fill(f"Of {size}")
    assert ["status of 422" in hall.errors.pop() for _ in shapes] == [True, True]
    save(console)
    press(console, "Start this lesson")
    projector = hall.projector()
    expect(projector.locator(".illustrated")).to_be_visible()
    for step, (filler, size) in enumerate(shapes.items()):
        instructor.do("go_to_step", step=step)
        inspection = Inspection(filler)
        inspection.projected("slide", projector, f"img[alt='Of {size}']", CROWDED)
        assert inspection.faults == []
        expect(projector.locator(".picture")).to_be_in_viewport(ratio=1)
