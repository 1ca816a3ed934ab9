"""The console's Rules tab."""

import pytest
from playwright.sync_api import expect

from pit.files.rules.file import load_rules_file
from pit.games.cardsum import CardSumRules
from pit.games.option_kinds import options_of
from tests.browser.hall import LAPTOP, PHONE, assert_accessible, confirm, open_tab, press


def open_editor(hall, device=LAPTOP):
    page = hall.console(device)
    open_tab(page, "Rules")
    expect(page.get_by_text("In force")).to_be_visible()
    return page


def start_from(page, name):
    page.get_by_label("Start from").select_option(label=name)
    expect(page.get_by_role("heading", name=f"What students read: {name}")).to_be_visible()


def picked(page):
    return page.get_by_label("Start from").locator("option:checked")


def upload(page, path):
    with page.expect_file_chooser() as chooser:
        press(page, "Upload…")
    chooser.value.set_files(path)


def test_changed_rules_are_previewed_and_reach_a_phone_only_when_used(hall):
    page, phone = open_editor(hall), hall.student()
    preview = page.get_by_role("region", name="Preview")
    expect(preview).to_contain_text("1 student: 1 table of 4; 4 minutes a hand")
    expect(preview).to_contain_text("3 bots")

    start_from(page, "An insider")
    seconds = page.get_by_label("Trading time in seconds")
    seconds.fill("5")
    expect(seconds).to_have_accessible_description(
        "5 is too small. Use a whole number from 10 to 3,600. How long a hand lasts. Standard: 240"
    )
    press(page, "Use for the next hand")
    expect(seconds).to_be_focused()
    expect(phone.get_by_text("Insider:")).to_have_count(0)

    page.get_by_label("Try another class size").fill("31")
    page.get_by_label("Majority bonus").uncheck()
    seconds.fill("90")
    press(page, "Use for the next hand")
    expect(preview).to_contain_text("31 students: 4 tables of 4, 3 of 5; 90 seconds a hand")
    expect(preview).to_contain_text("In force")
    expect(phone.get_by_text("Insider:")).to_be_visible()
    expect(phone.get_by_text("split evenly over the goal cards")).to_be_visible()

    page.reload()
    expect(seconds).to_have_value("90")
    expect(picked(page)).to_have_text("Custom Figgie")


def test_the_form_follows_the_rules_in_force_and_splits_the_room_as_typed(hall, clients):
    page = open_editor(hall)
    assert clients.console().ask("choose_rules", rules={"game": "cardsum"}, name="Week 2")["ok"]
    expect(picked(page)).to_have_text("Week 2")

    start_from(page, "Wide deck")
    page.get_by_label("Table size").fill("3")
    page.get_by_label("Card values").fill("1 to 20")
    press(page, "Split the room")
    expect(page.get_by_text("A Week 2 B Custom card sum")).to_be_visible()


def test_rules_are_saved_replaced_and_deleted(hall):
    page = open_editor(hall)
    name, seconds = "<b>Week 3</b>", page.get_by_label("Trading time in seconds")
    seconds.fill("100")
    press(page, "Save…")
    page.get_by_label("Name").fill("One pit")
    press(page, "Save")
    expect(page.get_by_role("dialog")).to_contain_text("A preset has that name")
    assert_accessible(page)
    page.get_by_label("Name").fill(name)
    press(page, "Save")
    expect(picked(page)).to_have_text(name)

    seconds.fill("150")
    expect(picked(page)).to_have_text(f"{name}, changed")
    confirm(page, "Save…", "Save")
    press(page, "Replace")
    expect(picked(page)).to_have_text(name)

    page.reload()
    start_from(page, name)
    expect(seconds).to_have_value("150")
    confirm(page, "Delete…", "Delete")
    expect(page.get_by_role("group", name="Saved by you")).to_have_count(0)
    expect(seconds).to_have_value("150")


def test_files_go_out_and_in_and_a_bad_one_changes_nothing(hall, tmp_path):
    page, file = open_editor(hall), tmp_path / "mine.toml"
    start_from(page, "Wide deck")
    cards = page.get_by_label("Card values")
    cards.fill("1 to 12, −5")
    with page.expect_download() as download:
        press(page, "Download")
    assert load_rules_file(download.value.path()).rules == CardSumRules(
        table_size=5, cards=(*range(1, 13), -5)
    )

    # Far more than a socket message may hold, with what matters at the very end.
    padding = "# A note.\n" * 10_000
    file.write_text(f'{padding}game = "figgie"\nname = “Mine”\n', encoding="utf-16")
    upload(page, file)
    expect(page.get_by_role("dialog")).to_contain_text("mine.toml, line 10002: These are curly quotes")
    assert ["422" in error for error in hall.errors] == [True]
    hall.errors.clear()
    press(page, "Close")
    expect(cards).to_have_value("1 to 12, −5")
    expect(page.get_by_role("region", name="Preview")).to_contain_text("is still Standard Figgie")

    file.write_text(f'{padding}game = "figgie"\nname = "Mine"\nPOT = "400"\n', encoding="utf-16")
    upload(page, file)
    expect(page.get_by_label("Pot in dollars")).to_have_value("400")
    press(page, "Use for the next hand")
    expect(page.get_by_role("status")).to_have_text("The next hand is Mine.")


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_every_option_is_labelled_and_a_conflict_opens_the_hidden_ones(hall, device):
    page = open_editor(hall, device)
    start_from(page, "Standard card sum")
    expect(page.get_by_label("Private hands")).to_be_hidden()
    page.get_by_label("Table size").fill("Class")
    expect(page.get_by_text("One pit shares a few hands")).to_be_visible()
    for market, unused in (("request", "Book round in seconds"), ("book", "Seconds to quote")):
        page.get_by_label("Market", exact=True).select_option(market)
        expect(page.get_by_label(unused)).to_have_count(0)
        for option in options_of("cardsum").values():
            if option.needs in ({}, {"market": market}):
                expect(page.get_by_label(option.label, exact=True)).to_be_visible()
    assert_accessible(page)
    assert page.locator("html").evaluate("root => root.scrollWidth") <= device["viewport"]["width"]
