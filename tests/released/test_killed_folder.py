"""Each class in the killed folder opens as its phones last saw it, and plays on with every released move."""

import csv
import io
from datetime import datetime

import pytest

from tests.released.killed import CODES, KNOWN, thaw
from tests.released.program import Pit, assert_holds

ME = ["status", "name", "bank_cents", "rank", "rejoin_code", "owes_belief", "seat"]
TABLE = ["hand", "number", "game", "bell_ms", "hold", "market"]


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    pit = Pit(thaw(tmp_path_factory.mktemp("killed")), cookie=KNOWN["cookie"])
    try:
        pit.at_the_start = pit.console().views
        pit.hang_up()
        yield pit
    finally:
        pit.kill()


@pytest.fixture
def pit(running):
    yield running
    running.hang_up()


def reopen(pit, title):
    """The console and the phones of a class, which is checked against what they knew, and resumed."""
    console = pit.console()
    if console.views["class"]["code"] != CODES[title]:
        console.do("open_class", code=CODES[title])
        console.sees("class", code=CODES[title])
    phones = [pit.phone(CODES[title], f"the-token-of-student-{place}") for place in range(len(KNOWN[title]))]
    for phone, then in zip(phones, KNOWN[title], strict=True):
        now = phone.views
        assert_holds(now["me"], {key: then["me"][key] for key in ME})
        assert_holds(now["class"]["rules"]["options"], then["class"]["rules"]["options"])
        assert now["class"]["phase"] == then["class"]["phase"]
        if then["table"]:
            assert_holds(now["table"], {key: then["table"][key] for key in TABLE})
            assert_holds(
                now["table"]["players"], [{"name": each["name"]} for each in then["table"]["players"]]
            )
            assert now["class"]["hand"]["paused"]
    if KNOWN[title][0]["table"]:
        console.do("resume")
    return console, phones


def by_seat(phones):
    return sorted(phones, key=lambda phone: phone.views["me"]["seat"]["seat"])


def market(phone):
    return phone.resync()["table"]["market"]


def export(pit, title, ending):
    response = pit.get(f"/console/classes/{CODES[title]}/export.{ending}", signed_in=True)
    assert response.status_code == 200
    return response


def assert_exports_as_before(pit, title):
    then = KNOWN["exports"][title]
    now = export(pit, title, "json").json()
    # It is written in the computer's own time zone.
    assert datetime.fromisoformat(now["opened"]) == datetime.fromisoformat(then["json"]["opened"])
    # The first release's figure was wrong: it added luck. `tests/debrief/test_luck.py` judges today's.
    for old, new in zip(then["json"]["standings"], now["standings"], strict=True):
        old |= {key: new[key] for key in ("without_luck_cents", "rank_without_luck")}
    assert_holds(now, {**then["json"], "opened": now["opened"]})
    rows = csv.DictReader(io.StringIO(export(pit, title, "csv").content.decode("utf-8-sig")))
    assert_holds(list(rows), list(csv.DictReader(io.StringIO(then["csv"]))))


def test_the_open_class_is_back_and_paused_for_the_old_cookie(pit):
    shown = pit.at_the_start["class"]
    assert pit.code == shown["code"] == CODES["figgie"]
    assert (shown["phase"], shown["hand"]["number"]) == ("playing", 2)
    assert shown["hand"]["paused"]


def test_figgie_keeps_its_trades_its_answers_and_its_codes(pit):
    assert_exports_as_before(pit, "figgie")
    console, phones = reopen(pit, "figgie")
    for socket, name in [(phones[1], "bought"), (phones[3], "late"), (console, "longer")]:
        message, answer = KNOWN["answered"][name]
        assert_holds(socket.send(message), answer)
    assert len(market(phones[0])["trades"]) == 3
    assert phones[0].views["table"]["bell_ms"] == KNOWN["figgie"][0]["table"]["bell_ms"]

    for place, code in [(2, KNOWN["figgie"][2]["me"]["rejoin_code"]), (3, KNOWN["one_time_code"])]:
        phones[place] = pit.phone(CODES["figgie"])
        phones[place].do("rejoin", code=code)
        phones[place].sees("me", name=f"Zoë 李 {place}")

    suit = phones[0].views["me"]["seat"]["may_sell"][0]
    phones[2].do("bid", hand=2, suit=suit, price=3)
    phones[2].do("cancel", hand=2, quote=market(phones[2])["suits"][suit]["bid"]["id"])
    assert market(phones[2])["suits"][suit]["bid"] is None
    phones[3].do("bid", hand=2, suit=suit, price=4)
    assert phones[2].ask("bid", hand=2, suit=suit, price=4)["code"] == "not_better"
    phones[0].do("sell", hand=2, quote=market(phones[0])["suits"][suit]["bid"]["id"])
    phones[1].do("offer", hand=2, suit=(suit := phones[1].views["me"]["seat"]["may_sell"][0]), price=6)
    phones[2].do("buy", hand=2, quote=market(phones[2])["suits"][suit]["offer"]["id"])
    console.do("bell")
    hand = export(pit, "figgie", "json").json()["hands"][-1]
    assert [trade["price"] for trade in hand["trades"]] == [7, 8, 9, 4, 6]
    assert sum(seat["profit_cents"] for seat in hand["seats"]) == 0


def test_the_book_keeps_its_resting_order(pit):
    assert_exports_as_before(pit, "book")
    console, phones = reopen(pit, "book")
    now = {"hand": 2, "round": 1}
    phones[2].do("buy_at", price=28, lots=2, **now)
    phones[1].do("place", side="bid", price=20, lots=2, **now)
    phones[2].do("sell_at", price=19, **now)
    phones[1].do("cancel", hand=2, quote=phones[1].resync()["me"]["seat"]["book"]["bid"]["id"])
    assert_holds(market(phones[0])["book"], {"bids": [], "asks": []})
    console.do("bell")
    trades = export(pit, "book", "json").json()["hands"][-1]["trades"]
    assert [(trade["price"], trade["lots"]) for trade in trades] == [(28, 1), (28, 2), (20, 1)]


def test_the_floor_goes_on_from_the_turn_that_was_called(pit):
    _, phones = reopen(pit, "floor")
    seats = by_seat(phones)

    def make_market(maker, *answers):
        seats[maker].do("quote", hand=1, bid=19, ask=21)
        quote = market(seats[maker])["floor"]["open"]["id"]
        takers = [each for each in seats if each.resync()["me"]["seat"]["floor"]["answer"] == quote]
        for taker, answer in zip(takers, answers, strict=True):
            taker.do(answer, hand=1, quote=quote)

    make_market(0, "buy", "sell")
    make_market(1, "pass", "pass")
    make_market(2, "pass", "pass")
    assert sorted(trade["price"] for trade in market(seats[0])["trades"]) == [19, 21]
    seats[0].do("ask", hand=1, seat=1)
    make_market(1, "pass", "pass")
    seats[2].do("offer", hand=1)
    make_market(2, "pass", "pass")
    assert seats[0].ask("back", hand=1)["code"] == "not_skipped"
    for each in seats:
        each.do("done", hand=1)
    seats[0].sees("me", owes_belief=True)
    seats[0].do("believe", hand=1, sum=20)
    seats[1].do("no_belief", hand=1)
    seats[2].do("no_belief", hand=1)
    assert market(seats[0])["round"] == 2


def test_a_belief_check_is_still_open(pit):
    console, phones = reopen(pit, "check")
    phones[0].do("believe", hand=1, suit="hearts", percent=70)
    for phone in phones[1:]:
        phone.do("no_belief", hand=1)
    phones[0].sees("table", hold=None)
    console.do("bell")
    beliefs = export(pit, "check", "json").json()["hands"][0]["beliefs"]
    assert_holds(beliefs, [{"check": 1, "seat": 0, "suit": "hearts", "percent": 70}])


def test_a_lesson_is_at_its_poll(pit):
    _, [phone] = reopen(pit, "poll")
    question = {"step": 2, "choices": KNOWN["poll"][0]["me"]["question"]["choices"]}
    assert_holds(phone.views["me"]["question"], question)
    phone.do("answer_question", step=2, text="9")
    answers = [{"student": 1, "name": "Zoë 李 0", "answer": "9"}]
    expected = {"step": 3, "kind": "poll", "right_answer": "9", "tallies": {"9": 1}, "answers": answers}
    assert_holds(export(pit, "poll", "json").json()["questions"], [expected])
