"""A student sits a hand out, and has something to do meanwhile."""

from pit.classroom.events import COUNTDOWN_MS


def test_it_lasts_one_hand_and_moves_no_money(rig):
    resting, *others = rig.students(5)
    resting.do("ready")
    resting.do("sit_out")
    assert (resting.views["me"]["ready"], resting.views["me"]["sitting_out"]) == (False, True)
    rig.deal()
    assert (resting.seat, len(resting.views["table"]["players"])) == (None, 4)
    assert resting.refusal("bid", suit="clubs", price=3) == "not_seated"
    rig.console.do("bell")
    assert (resting.views["me"]["bank_cents"], resting.views["me"]["rank"]) == (35_000, None)
    rig.deal()
    assert all(phone.seat for phone in (resting, *others))


def test_it_can_be_taken_back_until_the_deal_and_outlasts_a_restart(rig):
    one, other, third = rig.students(3)
    for phone in (one, other, third):
        phone.do("sit_out")
    assert rig.console.refusal("deal") == "nobody_here"
    rig.restart()
    one, other, third = (rig.phone(phone.connection.key) for phone in (one, other, third))
    one.do("ready")
    rig.console.do("deal")
    other.do("sit_out", out=False)
    rig.wait(COUNTDOWN_MS)
    assert [bool(phone.seat) for phone in (one, other, third)] == [True, True, False]


def test_students_who_deal_their_own_hands_have_no_need_of_it(rig):
    (phone,) = rig.students(1)
    rig.console.do("configure", dealing="tables")
    assert phone.refusal("sit_out") == "students_deal"


def test_a_latecomer_practises_by_default_until_the_next_deal(rig):
    (seated,) = rig.students(1)
    rig.deal()
    (late,) = rig.students(1)
    assert seated.refusal("start_practice") == "no_practice"
    late.do("start_practice")
    rig.wait(1000)
    late.do("bid", suit="clubs", price=40)
    rig.console.do("bell")
    assert late.views["class"]["solo"]
    rig.deal()
    assert (late.views["class"]["solo"], late.views["table"]["hand"], bool(late.seat)) == (False, 2, True)


def test_a_class_that_was_stored_without_practice_keeps_that_and_the_next_has_it(rig):
    with rig.store.transaction():
        rig.store.execute("UPDATE events SET body = json_remove(body, '$.solo_practice')", [])
    rig.students(1)
    rig.restart()
    assert not rig.room.settings.solo_practice
    rig.console.do("new_class")
    assert rig.room.settings.solo_practice
    rig.console.do("configure", solo_practice=False)
    rig.console.do("new_class")
    assert not rig.room.settings.solo_practice
