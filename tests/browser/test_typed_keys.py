"""Keys pressed at random in both games: no error, and nothing sent that the server cannot read."""

import json
import re
from random import Random

from playwright.sync_api import expect

from tests.browser.hall import LAPTOP
from tests.browser.test_cardsum import UNHURRIED
from tests.browser.test_figgie_class import cards, expect_news
from tests.faults.lines import items_in
from tests.games.random_play import random_command

ORDER = re.compile(r"([ab])([schd])([0-9]{1,5})")
PIECES = [*"abfschd0179", "ff", "aa", " ", "-", ".", "e", "B", "S", "٣", "²", "💥", "<b>", "99999", "\u00a0"]
CARDSUM_KEYS = [
    *"BSPQTODRbsaxzc0123456789-.e",
    *(
        "Enter",
        "Backspace",
        "Escape",
        "ArrowUp",
        "ArrowDown",
        "ArrowLeft",
        "ArrowRight",
        "PageUp",
        "PageDown",
    ),
]


class Traffic:
    """The commands that a page has sent, and their answers, by id."""

    def __init__(self, page):
        self.page, self.command, self.answer = page, {}, {}
        page.on(
            "websocket", lambda socket: [socket.on(way, self._note) for way in ("framesent", "framereceived")]
        )
        page.reload()

    def settled(self):
        """Check that every command was understood, and return them."""
        while self.command.keys() - self.answer.keys():
            self.page.wait_for_timeout(50)
        assert not [each for each in self.answer.values() if each.get("code") in ("malformed", "not_saved")]
        commands, self.command = list(self.command.values()), {}
        return commands

    def _note(self, frame):
        if frame.startswith('42["command"'):
            _, command = json.loads(frame[2:])
            self.command[command["id"]] = command
        self.answer |= {each["id"]: each for kind, each in items_in(frame) if kind == "answer"}


def figgie_line(rng):
    pieces = [rng.choice("ab"), rng.choice("schd"), rng.choice("0179"), ""]
    for _ in range(rng.randrange(3)):
        pieces[rng.randrange(4)] = rng.choice(PIECES)
    return "".join(pieces)


def test_random_keys_send_only_what_they_mean(hall, clients):
    rng, laptop = Random(7), hall.student(LAPTOP)
    traffic, console = Traffic(laptop), clients.console()
    others = clients.students(3)
    console.do("choose_rules", rules={"game": "figgie", "trading_seconds": 1200})
    console.do("deal")
    cards(laptop)

    lines = [figgie_line(rng) for _ in range(80)]
    laptop.locator("#order").focus()
    for line in [*lines, "x"]:
        laptop.keyboard.insert_text(line)
        laptop.keyboard.press("Enter")
    meant = filter(None, (ORDER.fullmatch("".join(line.lower().split())) for line in lines))
    quotes = [each for each in traffic.settled() if "suit" in each]
    assert [(each["type"], each["suit"][0], each["price"]) for each in quotes] == [
        ({"a": "offer", "b": "bid"}[order[1]], order[2], int(order[3])) for order in meant
    ]
    laptop.keyboard.type("x\n")
    expect_news(laptop, "Type bs7 to bid")

    console.do("bell")
    for market in ("book", "request"):
        console.do("choose_rules", rules={**UNHURRIED, "market": market, "table_size": 4})
        console.do("deal")
        expect(laptop.locator(".panel")).to_be_visible()
        for batch in range(100):
            for other in others:
                other.wait(lambda views=other.views: views["table"]["state"] == "playing")
                other.ask(**random_command("cardsum", other.market, other.seat, rng).model_dump())
            for key in rng.choices(CARDSUM_KEYS, k=15):
                laptop.keyboard.press(key)
            if batch >= 8 and len(traffic.command) >= 2:
                break
        assert traffic.settled()
        laptop.keyboard.press("Escape")
        console.do("bell")
        expect(laptop.locator(".profit")).to_be_visible()
