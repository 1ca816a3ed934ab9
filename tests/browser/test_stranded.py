"""Whatever state a student is in, their phone says what happened and what to do."""

import re
from typing import get_args

from playwright.sync_api import expect

from pit.classroom.events import Status
from tests.browser.hall import PHONE, assert_accessible, press

# For each status: how it comes about, what the phone then says, and whether it offers to join.
WAYS_OUT = {
    "banned": ({"ban": True}, "If that is a mistake, they can let you back in", 0),
    "removed": ({"ban": False}, "You may join again. Your bank of $350 is kept", 1),
    "left": (None, "You have left this class. Your bank of $350 is kept", 1),
}


def says(phone, *words):
    for each in words:
        expect(phone.locator("#app")).to_contain_text(each)


def join_as(phone, name):
    phone.get_by_label("Your name").fill(name)
    phone.get_by_role("button", name="Join").first.click()


def leave(phone):
    press(phone, re.compile("Rules and menu"))
    press(phone, "Leave the class")
    press(phone, "Leave")


def get_seat_back(phone, instructor, student):
    press(phone, "Get my seat back")
    phone.get_by_label("The rejoin code").fill(instructor.do("issue_code", student=student)["one_time_code"])
    press(phone, "Rejoin")
    says(phone, "You are in, as")


def test_every_way_out_of_a_running_class_has_a_way_back(hall, clients):
    assert {"in", *WAYS_OUT} == set(get_args(Status))
    instructor, phone = clients.console(), hall.open(hall.server.join_url, PHONE)
    instructor.do("configure", names="typed")
    join_as(phone, "Sam")
    for removal, words, buttons in WAYS_OUT.values():
        if removal:
            instructor.do("remove", student=1, **removal)
        else:
            join_as(phone, "Sam")
            leave(phone)
        says(phone, words)
        expect(phone.get_by_role("button", name="Join", exact=True)).to_have_count(buttons)
    expect(phone.get_by_label("Your name")).to_have_value("Sam")
    press(phone, "Join")

    other = hall.open(hall.server.join_url, PHONE)
    join_as(other, "sam")
    says(other, "Is it you")
    assert_accessible(other)
    instructor.do("configure", locked=True)
    says(other, "Joining is locked. Ask your instructor")
    projector = hall.projector()
    says(projector, hall.server.code, f"127.0.0.1:{hall.server.port}", "A rejoin code still works")
    get_seat_back(other, instructor, 1)
    phone.reload()
    says(phone, "has moved your seat and bank to another phone")
    get_seat_back(phone, instructor, 1)
    instructor.do("deal")
    says(projector, "Rejoin only", hall.server.code)


def test_a_result_and_recap_last_as_long_as_the_class_is_stored(hall, clients):
    server, instructor = hall.server, clients.console()
    code, (away, leaver), _ = server.code, (hall.student(), hall.student()), clients.students(2)
    instructor.do("deal")
    says(away, "All trades")
    away.goto("about:blank")
    instructor.wait(lambda: instructor.views["people"]["students"]["1"]["away"])
    instructor.do("hand_to_bot", student=1)
    away.goto(server.join_url)
    says(away, "A bot took your seat while you were away", "You play at the next deal")
    instructor.do("bell")
    says(away, "so the goal was", "A bot took your seat")

    late = hall.student()
    says(late, "You are in, as", "How to trade")
    expect(late.get_by_text("so the goal was")).to_have_count(0)
    leave(leaver)
    says(leaver, "You have left")
    bank = re.search(r"\$[\d.]*\d", leaver.get_by_text("You have left").inner_text())[0]

    press(late, re.compile("Rules and menu"))
    instructor.do("new_class")
    says(late, "Your instructor has put it away", "Your bank so far")
    instructor.do("open_class", code=code)
    says(late, "You are in, as")
    instructor.do("end_class")
    says(leaver, "The class has ended", bank, "Profit over 1 scored hand")

    server.stop()
    server.start()
    leaver.reload()
    says(leaver, "The class has ended", bank, "Your final bank", "Profit over 1 scored hand")
    assert server.code not in (code, *re.findall(r"\w+", leaver.content()))
    assert_accessible(leaver)
    press(leaver, "Replay hand 1")
    expect(leaver.frame_locator("iframe").locator(".action")).to_be_visible()
    late.context.clear_cookies()
    late.reload()
    says(late, "This browser was not in this class")
    late.get_by_role("link", name="Join another class").click()
    expect(late.get_by_label("Type the code on the projector")).to_be_visible()

    clients.console().do("delete_class", code=code)
    away.evaluate("dispatchEvent(new Event('online'))")
    says(away, "This class has been deleted", "Join another class")
