"""An instructor goes from a Canvas export to a file for its gradebook."""

import csv
import re

from playwright.sync_api import expect

from tests.browser.hall import PHONE, assert_accessible, assert_fits, name_of, open_tab, press
from tests.files.rosters import CANVAS

ASKED = "Your student ID or university e-mail"


def test_from_upload_to_gradebook_file(hall, clients):
    console, remote = hall.console(), clients.console()
    early = hall.student()
    open_tab(console, "Roster")

    def upload(name, text):
        file = {"name": name, "mimeType": "text/csv", "buffer": text.encode()}
        console.locator(".roster input[type=file]").set_input_files(file)

    upload("grades.csv", CANVAS)
    understood = console.get_by_role("region", name="What Pit understood")
    expect(understood).to_contain_text("3 students in grades.csv")
    expect(understood.get_by_label("Read SIS User ID as")).to_have_value("id")
    assert_accessible(console)
    press(console, "Use this roster")
    expect(understood).to_be_hidden()
    expect(console.get_by_label("Ask students for their ID")).to_be_checked()
    upload("empty.csv", "")
    expect(console.get_by_role("region", name="Roster")).to_contain_text("empty.csv: It is empty")
    upload("odd.csv", "Wer,Konto,Alt\nInes Varga,ivarga,iv\nTomas Reed,treed,tr")
    expect(understood).to_contain_text("odd.csv: Pit found no headings")
    expect(understood.get_by_role("button", name="Use this roster")).to_be_disabled()
    understood.get_by_label("Headings").select_option("1")
    for heading in ("Alt", "Konto"):
        understood.get_by_label(f"Read {heading} as").select_option("login")
    expect(understood.get_by_label("Read Alt as")).to_have_value("")
    expect(understood.get_by_role("row", name="Tomas Reed treed")).to_be_visible()
    press(understood, "Cancel")
    expect(console.get_by_text("3 students on the roster.")).to_be_visible()
    hall.errors[:] = [each for each in hall.errors if "422" not in each]

    press(early, "Add your student ID to get credit")
    early.get_by_label(ASKED).fill("98756")
    press(early, "Save")
    expect(early.get_by_role("button", name="Add your student ID")).to_be_hidden()
    ada = hall.open(hall.server.join_url, PHONE)
    ada.get_by_label(ASKED).fill(" AOkafor")
    assert_fits(ada)
    assert_accessible(ada)
    press(ada, "Join")
    expect(ada.get_by_role("button", name="I am ready")).to_be_visible()
    jurgen, adas_laptop = clients.phone(), clients.phone()
    jurgen.do("join", identity="12346")
    adas_laptop.do("join", identity="0012345")

    remote.do("deal")
    jurgen.wait(lambda: jurgen.views["class"]["phase"] == "playing")
    for price, phone in enumerate([jurgen, adas_laptop, adas_laptop, adas_laptop], start=1):
        phone.do("bid", suit="clubs", price=price)
    remote.do("bell")
    remote.do("end_class")

    students = console.get_by_role("region", name="Students")
    expect(students).to_contain_text("2 to resolve")
    assert "Okafor" not in console.content()
    press(console, "Show names and IDs")
    expect(students).to_contain_text(f"{adas_laptop.views['me']['name']} already counts as Okafor, Ada")
    assert_accessible(console)
    console.get_by_label("Give absent students 0").check()
    expect(console.get_by_role("region", name="Gradebook")).to_contain_text("2 players still to resolve")
    console.get_by_role("link", name="File for Canvas").click()
    expect(console.get_by_role("dialog")).to_contain_text("a student who came may get 0")
    press(console.get_by_role("dialog"), "Cancel")
    press(console, re.compile("^Same student"))
    expect(students).to_contain_text("1 to resolve")
    press(console, re.compile(f"^Match.*{name_of(early)}"))
    expect(console.get_by_role("dialog")).to_be_visible()
    assert_accessible(console)
    console.get_by_role("dialog").locator(".download").first.click()
    expect(students).to_contain_text("0 to resolve")
    console.get_by_label("Out of").fill("90")
    console.get_by_label("Out of").blur()
    expect(students.get_by_role("row", name="Müller").get_by_role("cell").last).to_have_text("70")

    with console.expect_download() as download:
        console.get_by_role("link", name="File for Canvas").click()
    assert download.value.suggested_filename == f"pit-{hall.server.code}-canvas.csv"
    rows = list(csv.reader(download.value.path().read_text(encoding="utf-8").splitlines()))
    assert rows[0][-1] == console.get_by_label("Gradebook column").input_value()
    assert [(row[1], row[-1]) for row in rows[1:]] == [
        ("", "90"),
        ("5011", "90"),
        ("5012", "70"),
        ("5013", "0"),
    ]

    open_tab(console, "Settings")
    open_tab(console, "Roster")
    expect(console.get_by_role("button", name="Show names and IDs")).to_be_visible()
    assert "Okafor" not in console.content()
