"""Hands that students deal themselves: at open tables, and on their own."""

import csv
import re

from playwright.sync_api import expect

from tests.browser.hall import PHONE, assert_accessible, assert_fits, confirm, name_of, open_tab, press


def choose_dealing(console, label):
    open_tab(console, "Settings")
    console.get_by_label(label).check()
    expect(console.get_by_text("Saved.")).to_be_visible()
    open_tab(console, "Class")


def screen(phone, name):
    return expect(phone.get_by_role("main", name=name, exact=True)).to_be_visible()


def test_two_tables_play_out_of_step(hall, server, clients):
    console, projector = hall.console(), hall.projector()
    clients.console().do("choose_rules", name="Short Figgie", rules={"game": "figgie", "trading_seconds": 10})
    choose_dealing(console, "Open tables")
    console.get_by_text("Hosts can pick: Short Figgie").click()
    console.get_by_label("Standard card sum").check()
    expect(console.get_by_text("Hosts can pick: Short Figgie, Standard card sum")).to_be_visible()
    host, guest, other = (hall.student() for _ in range(3))

    press(other, "Open a table")
    other.get_by_role("combobox", name="Rules").select_option("Standard card sum")
    expect(other.get_by_role("heading", name="Next: Standard card sum")).to_be_visible()
    confirm(other, "Start the hand", "Play against bots")
    screen(other, "Trading")
    press(host, "Open a table")
    expect(guest.get_by_role("region", name="Playing now")).to_contain_text(name_of(other))
    expect(guest.get_by_role("region", name="Starting soon")).to_contain_text(name_of(host))
    assert_accessible(guest)
    press(guest, "Watch table 1")
    expect(guest.get_by_text("You are watching.")).to_be_visible()
    expect(console.get_by_role("heading", name="2 players · 1 watching")).to_be_visible()
    press(guest, "Leave")
    press(guest, "Join table 2")
    expect(host.get_by_text(f"You can deal once {name_of(guest)} is ready.")).to_be_visible()
    expect(host.get_by_role("button", name="Start the hand")).to_have_count(0)
    assert_accessible(host)
    press(guest, "I am ready")
    press(host, "Start the hand")
    screen(guest, "Trading")
    expect(projector.locator(".tile p", has_text=re.compile(r"^\d:\d\d$"))).to_have_count(2)
    assert_accessible(console)

    # Table 2 has its bell while table 1 plays on.
    ranking = guest.get_by_role("region", name="Ranking at this table")
    expect(ranking.get_by_role("listitem")).to_have_count(2)
    screen(other, "Trading")
    expect(projector.get_by_role("region", name="Standings")).to_contain_text(name_of(guest))
    expect(guest.get_by_role("button", name="Replay your hand")).to_be_visible()
    assert_fits(projector)
    assert_accessible(projector)

    press(host, "Replay it on every phone")
    led, following = (phone.frame_locator("iframe") for phone in (host, guest))
    # The bots may have done nothing, which leaves only the deal and the bell.
    press(led, "Next action")
    expect(following.get_by_role("slider")).to_have_value("1")
    press(led, "Back")
    expect(guest.locator("iframe")).to_have_count(0)

    press(console, "Pause all tables")
    expect(other.get_by_text("The instructor has paused the hand.")).to_be_visible()
    expect(host.get_by_text("Your instructor has paused every table.")).to_be_visible()
    press(console, "Resume")
    confirm(host, f"Remove {name_of(guest)}", "Remove")
    expect(guest.get_by_text("The host has removed you from table 2.")).to_be_visible()
    confirm(console, "Close table 1", "Close the table")
    expect(other.get_by_text("You are no longer at table 1.")).to_be_visible()
    press(other, re.compile("Rules and menu"))
    confirm(other, "Leave the class", "Leave")
    press(other, "Join")
    screen(other, "Open tables")
    expect(other.get_by_text("You are no longer")).to_have_count(0)
    projector.keyboard.press("ArrowRight")
    expect(projector.get_by_role("heading", name="Standings after 1 hand")).to_be_visible()

    # A final takes more players than one table seats.
    clients.students(3)
    clients.console().do("choose_rules", name="Long Figgie", rules={"game": "figgie", "trading_seconds": 600})
    confirm(console, "Final", "Close the tables")
    expect(console.get_by_role("heading", name="Deal a final of Long Figgie?")).to_be_visible()
    expect(projector.get_by_role("heading", name="Standings after 1 hand")).to_be_visible()
    press(console, "Everyone plays, by rank")
    for phone in (host, guest, other):
        screen(phone, "Trading")
    assert [hand["dealing"] for hand in server.export()["hands"]] == ["tables"]

    # A hand that the instructor dealt has the number that the room saw.
    instructor = clients.console()
    final = instructor.views["class"]["hand"]["number"]
    instructor.do("bell")
    instructor.do("end_class")
    expect(guest.locator(".own-hand h3")).to_contain_text(["Your 1st hand", f"Hand {final}"])


def test_a_make_up_from_its_link_to_its_grade(hall, server, clients):
    console, instructor = hall.console(), clients.console()
    instructor.do("choose_rules", rules={"game": "figgie", "trading_seconds": 10})
    instructor.do("configure", ask_identity=True)
    instructor.do("set_grade_rule", points=10, actions_target=1)
    choose_dealing(console, "On your own")
    for label, typed in [("Hands each", "1"), ("No hand starts after", "2099-01-08T17:00")]:
        console.get_by_label(label).fill(typed)
        console.get_by_label(label).blur()
    expect(console.get_by_role("region", name="Now")).to_contain_text("1 hand each · until Thu, Jan 8, 5:00")
    expect(console.get_by_text("Pit has to stay running and reachable")).to_be_visible()

    phone = hall.open(console.locator(".shared-link code").inner_text(), PHONE)
    phone.get_by_role("textbox").fill("ada@example.edu")
    press(phone, "Join")
    expect(phone.get_by_text("Play 1 hand against bots. No hand starts after")).to_be_visible()
    assert_accessible(phone)
    press(phone, "Play hand 1 of 1")
    press(phone.locator(".suit-row").first, re.compile(r"^Bid \d"))
    expect(phone.get_by_text("Your bid:")).to_be_visible()

    # Walking away does not stop the hand, or take it back.
    address = phone.url
    phone.goto("about:blank")
    assert_accessible(console)
    open_tab(console, "Roster")
    roster = {
        "name": "class.csv",
        "mimeType": "text/csv",
        "buffer": b"Name,Email\nAda Byron,ada@example.edu\n",
    }
    console.locator(".roster input[type=file]").set_input_files(roster)
    press(console, "Use this roster")
    expect(console.get_by_role("heading", name="On your own · 1 of 1 finished")).to_be_visible()
    phone.goto(address)
    expect(phone.get_by_text("You have played your hand.")).to_be_visible()
    expect(phone.locator(".worth span")).to_have_text("bank")
    press(phone, "Your recap")
    expect(phone.get_by_text("Profit over 1 scored hand")).to_be_visible()
    expect(phone.get_by_role("heading", name="Your 1st hand")).to_be_visible()

    with console.expect_download() as download:
        console.get_by_role("link", name="File for Moodle").click()
    _, row = csv.reader(download.value.path().read_text(encoding="utf-8-sig").splitlines())
    assert "ada@example.edu" in row
    assert float(row[-1]) == 10

    # The slides go to the projector's window, and the console stays.
    with console.expect_popup() as opened:
        press(console, "Debrief")
    expect(opened.value.get_by_text("Debrief · 1 of")).to_be_visible()

    # The next meeting leaves the make-up open, and a make-up.
    expect(console.get_by_role("button", name="Go back to dealing")).to_have_count(0)
    open_tab(console, "Settings")
    console.get_by_label("You do, at every table").click()
    expect(console.get_by_role("dialog")).to_contain_text("lose that credit")
    press(console, "Cancel")
    expect(console.get_by_label("On your own")).to_be_checked()
    confirm(console, "Start a new class", "Keep it running too")
    expect(console.get_by_role("navigation", name="Open classes").get_by_role("link")).to_have_count(2)
