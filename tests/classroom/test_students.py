import pytest

from pit.classroom.names import CODE_CHARACTERS
from pit.live.connections import GRACE_MS


def test_joining_gives_an_alias_and_a_bank(rig):
    (phone,) = rig.students(1)
    me = phone.views["me"]
    assert (me["status"], me["bank_cents"], me["rank"]) == ("in", 35_000, None)
    assert len(me["name"].split()) == 2


def test_codes_have_no_look_alikes(rig):
    (phone,) = rig.students(1)
    assert set(rig.room.code + phone.views["me"]["rejoin_code"]) <= set(CODE_CHARACTERS)
    assert not set(CODE_CHARACTERS) & set("0O1IL2Z5S8B")


def test_two_tabs_are_one_student(rig):
    first, second = rig.phone("same"), rig.phone("same")
    first.do("join")
    second.do("join")
    assert len(rig.room.students) == 1
    assert first.views["me"] == second.views["me"]

    first.drop()
    rig.wait(GRACE_MS * 2)
    assert rig.room.students[1].connected


def test_a_typed_name_counts_only_when_the_instructor_asks_for_names(rig):
    unasked = rig.phone()
    unasked.do("join", name="Zoë")
    rig.console.do("configure", names="typed")
    asked = rig.phone()
    asked.do("join", name="  Zoe\u0308 \u202e  李\n")
    assert unasked.views["me"]["name"] != "Zoë"
    assert asked.views["me"]["name"] == "Zoë 李"


@pytest.mark.parametrize(
    ("name", "code"),
    [("", "name_missing"), (" \u200b ", "name_missing"), ("x" * 25, "name_too_long"), ("ANA", "name_taken")],
)
def test_a_bad_name_is_refused(rig, name, code):
    rig.console.do("configure", names="typed")
    rig.phone().do("join", name="Ana")
    assert rig.phone().refusal("join", name=name) == code
    assert len(rig.room.students) == 1


def test_a_rename_reaches_the_table_in_mid_hand(rig):
    rude, other = rig.students(2)
    rig.deal()
    rig.console.do("rename", student=rig.id_of(rude), name="Polite")
    assert other.views["table"]["players"][rude.seat["seat"]]["name"] == "Polite"
    assert rude.views["me"]["name"] == "Polite"


def test_a_student_may_come_back_under_another_name_until_the_instructor_gives_one(rig):
    rig.console.do("configure", names="typed")
    phone = rig.phone()
    phone.do("join", name="Typo")
    for name in ("Tyler", "Rude"):
        phone.do("leave")
        phone.do("join", name=name)
        assert phone.views["me"]["name"] == name
    rig.console.do("rename", student=rig.id_of(phone), name="Polite")
    phone.do("leave")
    phone.do("join", name="Rude")
    assert phone.views["me"]["name"] == "Polite"


def test_locking_keeps_out_newcomers_but_not_a_seat_that_moves(rig):
    (inside,) = rig.students(1)
    rig.console.do("configure", locked=True)
    outside = rig.phone()
    assert outside.refusal("join") == "locked"
    outside.do("rejoin", code=inside.views["me"]["rejoin_code"])
    assert outside.views["me"]["status"] == "in"


def test_a_rejoin_code_moves_the_seat_and_its_cards(rig):
    (old,) = rig.students(1)
    rig.deal()
    me, new = old.views["me"], rig.phone()
    code = me["rejoin_code"].lower()
    new.do("rejoin", code=f" {code[:4]}-{code[4:]} ")

    assert new.views["me"] == me
    assert (old.views["me"], old.views["table"]) == ({"status": "new"}, {})
    assert old.refusal("bid", suit="clubs", price=99) == "not_joined"
    assert old.views["summary"]["status"] == "moved"
    assert me["name"] not in str(old.views["summary"])
    assert "summary" not in rig.phone().views


def test_a_student_who_comes_back_learns_that_a_bot_has_their_seat_for_this_hand(rig):
    away, *others = rig.students(4)
    rig.deal()
    away.drop()
    rig.wait(10_000)
    rig.console.do("hand_to_bot", student=rig.id_of(away))
    back, late = rig.phone(away.connection.key), *rig.students(1)
    assert [each.views["me"]["bot_has_seat"] for each in (back, late, others[0])] == [True, False, False]
    rig.console.do("bell")
    rig.deal()
    assert not back.views["me"]["bot_has_seat"]


def test_someone_who_joined_afresh_before_rejoining_leaves_no_ghost(rig):
    lost, found = rig.students(2)
    found.do("rejoin", code=lost.views["me"]["rejoin_code"])
    assert rig.room.next_tables() == {1: [1]}


def test_the_instructors_code_works_once(rig):
    rig.students(1)
    code = rig.console.do("issue_code", student=1)["one_time_code"]
    rig.phone().do("rejoin", code=code)
    assert rig.phone().refusal("rejoin", code=code) == "wrong_code"


def test_guessing_codes_stops_the_guesser_alone(rig):
    (student,) = rig.students(1)
    guesser, code = rig.phone(), student.views["me"]["rejoin_code"]
    assert [guesser.refusal("rejoin", code="WRONG") for _ in range(6)][-2:] == [
        "wrong_code",
        "too_many_guesses",
    ]
    assert guesser.refusal("rejoin", code=code) == "too_many_guesses"
    rig.phone().do("rejoin", code=code)


def test_a_removed_student_loses_quotes_and_typed_name_but_may_come_back(rig):
    rig.console.do("configure", names="typed")
    rude, other = rig.phone(), rig.phone()
    rude.do("join", name="Rude")
    other.do("join", name="Other")
    rig.deal()
    rude.do("bid", suit="clubs", price=50)
    rig.console.do("remove", student=rig.id_of(rude))

    assert other.market["suits"]["clubs"]["bid"] is None
    assert "Rude" not in str(other.views)
    assert rude.refusal("bid", suit="clubs", price=60) == "not_joined"
    rude.do("join", name="Sorry")
    rude.do("bid", suit="clubs", price=60)


def test_a_ban_holds_until_it_is_lifted(rig):
    (banned,) = rig.students(1)
    code = banned.views["me"]["rejoin_code"]
    rig.console.do("remove", student=1, ban=True)
    assert banned.refusal("join") == rig.phone().refusal("rejoin", code=code) == "banned"
    rig.console.do("remove", student=1)
    banned.do("join")


def test_ready_marks_show_on_the_console_and_are_cleared_by_the_deal(rig):
    ready, _ = rig.students(2)
    ready.do("ready")
    rig.wait()
    assert [row["ready"] for row in rig.console.views["people"]["students"].values()] == [True, False]
    rig.deal()
    assert not ready.views["me"]["ready"]


@pytest.mark.parametrize("command", [{"type": "configure", "locked": True}, {"type": "end_class"}])
def test_a_student_who_lent_their_phone_gets_back_in_when_joining_is_over(rig, command):
    lender, friend = rig.students(2)
    own = dict(lender.views["me"])
    rig.console.do(**command)
    lender.do("rejoin", code=friend.views["me"]["rejoin_code"])
    lender.do("rejoin", code=own["rejoin_code"])
    assert lender.views["me"] == own


def test_a_rejoin_code_undoes_no_removal(rig):
    removed, friend = rig.students(2)
    student, code = rig.id_of(removed), removed.views["me"]["rejoin_code"]
    rig.console.do("remove", student=student)
    removed.do("rejoin", code=friend.views["me"]["rejoin_code"])
    removed.do("rejoin", code=code)
    assert removed.views["me"] == {"status": "removed"}


def test_a_name_that_the_instructor_gives_a_student_who_has_left_holds_too(rig):
    rig.console.do("configure", names="typed")
    phone = rig.phone()
    phone.do("join", name="Rude")
    phone.do("leave")
    rig.console.do("rename", student=1, name="Polite")
    phone.do("join", name="Rude")
    assert phone.views["me"]["name"] == "Polite"
