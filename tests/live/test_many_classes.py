"""Several classes at once: each has its own clock, and nothing of one reaches another."""

from typing import NamedTuple

import pytest

from pit.classroom.events import COUNTDOWN_MS
from pit.classroom.instructor.hands import Pause
from pit.live import session
from pit.live.manager import UNWATCHED_MS
from pit.live.publisher import Topic
from tests.live.rig import Rig


class Section(NamedTuple):
    code: str
    console: object
    projector: object
    phones: list

    @property
    def screens(self):
        return [self.console, self.projector, *self.phones]


def section(rig, code=None):
    code = code or rig.console.do("new_class", alongside=True)["code"]
    return Section(code, rig.console_of(code), rig.projector(code), rig.students(4, code))


def trade(section, price=7):
    seller, buyer, *_ = section.phones
    suit = seller.seat["may_sell"][0]
    seller.do("offer", suit=suit, price=price)
    buyer.do("buy", quote=buyer.market["suits"][suit]["offer"]["id"])


@pytest.fixture
def playing(rig):
    sections = section(rig, rig.room.code), section(rig)
    for each in sections:
        each.console.do("deal")
    rig.wait(COUNTDOWN_MS)
    return sections


def clock(rig, section):
    return rig.manager.running[section.code].room.clock_ms


def test_a_class_alongside_leaves_the_default_one_as_it_is(rig):
    first, (phone,) = rig.room.code, rig.students(1)
    second = rig.console.do("new_class", alongside=True)["code"]
    assert rig.console.views["class"]["code"] == phone.views["class"]["code"] == first != second
    assert rig.console_of(second).views["class"]["code"] == second
    assert rig.console.views["console"]["open_classes"] == [first, second]
    assert rig.console.do("new_class")["code"] == rig.console.views["class"]["code"] != first


def test_each_has_its_own_clock_and_pause(rig, playing):
    one, other = playing
    one.console.do("pause")
    rig.wait(4000)
    assert (clock(rig, one), clock(rig, other)) == (0, 4000)
    assert one.phones[0].refusal("bid", suit="clubs", price=5) == "paused"
    trade(other)
    other.console.do("bell")
    assert [each.projector.views["class"]["phase"] for each in playing] == ["playing", "results"]


@pytest.mark.parametrize("role", ["projector", "phones"])
def test_what_a_class_hears_is_the_same_whatever_the_other_does(tmp_path, role):
    """As with a hand's secrets: two runs differ only in what must not show, and sound the same."""

    def heard(name, *, busy):
        rig = Rig(tmp_path / name)
        one, other = section(rig, rig.room.code), section(rig)
        for each in (one, other):
            each.console.do("deal")
        rig.wait(COUNTDOWN_MS)
        if busy:
            trade(other, price=11)
            other.console.do("rename", student=1, name="Somebody Else")
            other.console.do("issue_code", student=2)
            other.phones[3].drop()
            rig.wait(3000)
            other.console.do("bell")
            other.console.do("end_class")
        else:
            rig.wait(3000)
        one.phones[0].do("bid", id="same", suit="clubs", price=5)
        rig.wait(3000)
        rig.store.close()
        return [each.heard for each in (one.phones if role == "phones" else [one.projector])]

    assert heard("quiet", busy=False) == heard("busy", busy=True)


def test_no_token_rejoin_code_or_command_crosses(rig, playing):
    one, other = playing
    visitor = rig.phone(one.phones[0].connection.key, other.code)
    assert visitor.views["me"] == {"status": "new"}
    assert visitor.refusal("bid", hand=1, suit="clubs", price=5) == "not_joined"
    assert visitor.refusal("rejoin", code=one.phones[0].views["me"]["rejoin_code"]) == "wrong_code"
    assert (
        visitor.refusal("rejoin", code=one.console.do("issue_code", student=2)["one_time_code"])
        == "wrong_code"
    )
    one.console.do("remove", student=1, ban=True)
    assert other.phones[0].views["me"]["status"] == "in"
    assert not any(one.code in text for each in [other.projector, *other.phones] for text in each.heard)


def test_one_browser_can_be_a_student_in_both(rig, playing):
    one, other = playing
    twin = rig.phone(one.phones[0].connection.key, other.code)
    twin.do("join")
    twin.do("leave")
    assert one.phones[0].views["me"]["status"] == "in"


def test_a_fault_undoes_and_pauses_its_own_class_only(rig, playing, monkeypatch):
    one, other = playing
    monkeypatch.setattr(Pause, "decide", lambda *_: 1 / 0)
    lost, kept = (each.phones[0].post("bid", suit="clubs", price=5) for each in playing)
    assert one.console.refusal("pause") == "not_saved"
    assert (one.phones[0].answers[lost]["code"], other.phones[0].answers[kept]["ok"]) == ("not_saved", True)
    rig.wait(2000)
    assert one.projector.views["class"]["hand"]["paused"]["reason"] == "storage"
    assert one.phones[0].seat["own_quotes"] == []
    assert other.console.views["console"]["problem"] is None
    assert clock(rig, other) == 2000
    assert rig.store.load(other.code).hand.tables[1].engine.public_view()["suits"]["clubs"]["bid"]


def test_a_crowd_in_one_class_takes_only_its_share_of_a_step(rig, playing, monkeypatch):
    one, other = playing
    keep_receipt = rig.store.receipts.keep

    def slowly(*receipt):
        rig.clock.run(session.BUDGET_MS)
        keep_receipt(*receipt)

    monkeypatch.setattr(rig.store.receipts, "keep", slowly)
    crowd = [one.phones[0].post("bid", suit="clubs", price=price) for price in range(1, 21)]
    other.phones[0].do("bid", suit="clubs", price=5)
    assert list(one.phones[0].answers) == crowd[:1]
    while rig.writer.has_work_left():
        rig.writer.step()
    assert [key for key, answer in one.phones[0].answers.items() if answer["ok"]] == crowd


def test_in_a_hand_on_a_full_server_only_the_market_keeps_its_pace(rig, playing):
    def gaps():
        views = rig.manager.running[playing[0].code].views
        return {name: views.gap_ms(Topic(name), 1) for name in ("floor", "people")}

    quiet = gaps()
    for _ in range(300):
        rig.phone(code=playing[1].code)
    assert gaps()["floor"] == quiet["floor"]
    assert gaps()["people"] > quiet["people"]
    playing[0].console.do("bell")
    assert gaps() == quiet


def test_after_a_crash_each_is_back_paused_with_its_trades(rig, playing):
    for each, price in zip(playing, (7, 9), strict=True):
        trade(each, price)
    rig.restart()
    for each, price in zip(playing, (7, 9), strict=True):
        phone = rig.phone(each.phones[0].connection.key, each.code)
        assert phone.views["class"]["hand"]["paused"]["reason"] == "restart"
        assert [trade["price"] for trade in phone.market["trades"]] == [price]


def test_one_that_has_ended_is_not_open_after_a_restart(rig):
    ended, unfinished = section(rig), section(rig)
    ended.console.do("end_class")
    rig.restart()
    assert rig.console.views["console"]["open_classes"] == [rig.room.code, unfinished.code]


def test_the_next_class_offers_its_hosts_the_same_rules(rig):
    rig.console.do("allow_rules", name="Sums", rules={"game": "cardsum"})
    rig.console.do("end_class")
    rig.restart()
    assert [each["name"] for each in rig.console.views["hosted_tables"]["allowed"]] == ["Sums"]


def test_an_idle_class_leaves_memory_and_comes_back_for_a_phone(rig):
    other = section(rig)
    name = other.phones[0].views["me"]["name"]
    for screen in other.screens:
        screen.drop()
    rig.wait(UNWATCHED_MS + 1000)
    assert list(rig.manager.running) == [rig.room.code]
    assert rig.phone(other.phones[0].connection.key, other.code).views["me"]["name"] == name


def test_an_old_class_is_graded_while_another_plays(rig):
    old, _ = rig.room.code, rig.students(2)
    rig.console.do("end_class")
    now = section(rig, rig.console.do("new_class")["code"])
    rig.deal()
    rig.console_of(old).do("set_grade_rule", points=20)
    assert [rig.store.load(code).grading.rule.points for code in (old, now.code)] == [20, 10]
    assert rig.room.code == now.code
    trade(now)


def test_the_instructors_screens_follow_their_own_class_to_its_successor(rig, playing):
    one, other = playing
    projector = rig.connect("projector", code=other.code, instructor=True)
    third = other.console.do("new_class")["code"]
    assert other.console.views["class"]["code"] == projector.views["class"]["code"] == third
    assert other.phones[0].views["class"] == other.projector.views["class"] == {"phase": "closed"}
    assert rig.console.views["class"]["code"] == one.code
    trade(one)


@pytest.mark.parametrize("command", ["put_away", "delete_class"])
def test_when_the_default_class_goes_the_other_becomes_it_and_plays_on(rig, playing, command):
    one, other = playing
    other.console.do(command, code=one.code)
    assert one.phones[0].views["class"] == {"phase": "closed"}
    assert rig.console.views["class"]["code"] == other.code
    assert rig.store.has_class(one.code) == (command == "put_away")
    trade(other)


def test_a_stored_class_reopens_alongside_and_its_waiting_phones_get_in(rig):
    old, (phone,) = rig.room.code, rig.students(1)
    new = rig.console.do("new_class")["code"]
    rig.console.do("open_class", code=old, alongside=True)
    assert (phone.views["class"]["code"], rig.console.views["class"]["code"]) == (old, new)
    rig.restart()
    assert rig.phone(phone.connection.key, old).views["me"]["status"] == "in"
