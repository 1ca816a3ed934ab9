"""A program against people, at card sum with no turns."""

import re

from playwright.sync_api import expect

from tests.browser.hall import assert_accessible, assert_fits, open_tab, press
from tests.program.running import pit_bot

RULES = {
    "game": "cardsum",
    "turns": False,
    "centre_cards": 0,
    "quote_seconds": 600,
    "answer_seconds": 600,
    "floor_seconds": 600,
}
# It never asks, so the people decide what happens.
MAKER = """
from pit.bots import Bot
from pit.games.cardsum import Done, Quote

class Maker(Bot):
    def act(self, sight):
        may = sight.seat["floor"]
        return Quote(bid=1, ask=3) if may["quote"] else Done() if may["done"] else None
"""


def test_people_ask_a_program_for_a_market_and_trade_with_it(hall, server, clients, tmp_path):
    (tmp_path / "maker.py").write_text(MAKER)
    instructor, console = clients.console(), hall.console()
    instructor.do("choose_rules", rules=RULES)
    phone, (other,) = hall.student(), clients.students(1)
    instructor.do("configure", names="typed", bot_pace="fast")
    open_tab(console, "Settings")
    console.get_by_label("Students may bring bots").check()
    expect(console.get_by_text(f"pit bot my_bot.py:MyBot --join {server.join_url}")).to_be_visible()
    assert_accessible(console)

    with pit_bot(server, f"{tmp_path / 'maker.py'}:Maker", "--name", "Robo") as program:
        projector = hall.projector()
        expect(projector.get_by_text("Robo (program)")).to_be_visible()
        open_tab(console, "Class")
        expect(console.get_by_role("button", name="Robo program ready")).to_be_visible()
        instructor.do("deal")

        press(phone, "Ask (program) Robo")
        expect(phone.get_by_role("heading", name="Market from (program) Robo")).to_be_visible()
        expect(projector.get_by_text("Market from Robo (program)")).to_be_visible()
        assert_fits(phone)
        press(phone, re.compile("^Buy"))
        expect(phone.locator(".bulletin")).to_contain_text("You bought at 3 from Robo (program)")
        other.do("pass", quote=1)
        other.do("done")
        press(phone, re.compile("^I am done"))
        expect(phone.get_by_text("The cards add up to")).to_be_visible()

        projector.goto(f"{server.url}/replay/{server.code}")
        expect(projector.get_by_role("rowheader", name="Robo (program)")).to_be_visible()
        instructor.do("end_class")
        status, said, _ = program.ending()

    assert status == 0
    assert said.endswith("The class has ended.\n")
