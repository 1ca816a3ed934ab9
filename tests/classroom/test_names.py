"""Typed names: none is blank, none passes for another, and a removed student's is the instructor's alone."""

import sys
import unicodedata

import pytest
import regex

from pit.classroom.grades import grades_of
from pit.classroom.names import TakenNames, read_name
from pit.core.commands import Refusal
from pit.files.exports import grade_views


def refusal(typed, *taken):
    try:
        read_name(typed, TakenNames(taken))
    except Refusal as refused:
        return refused.code
    return None


def join_as(rig, *names):
    rig.console.do("configure", names="typed")
    phones = [rig.phone() for _ in names]
    for phone, name in zip(phones, names, strict=True):
        phone.do("join", name=name)
    return phones


def test_no_character_that_shows_nothing_makes_a_name_or_tells_two_apart():
    everything = "".join(map(chr, range(sys.maxunicode + 1)))
    unseen = regex.findall(r"[\p{Default_Ignorable_Code_Point}\p{White_Space}\u2800\U0001d159]", everything)
    assert len(unseen) > 4000
    for char in unseen:
        assert refusal(char * 2) == "name_missing", ascii(char)
        for disguise in (f"Sam{char}", f"{char}Sam", f"S{char}am"):
            assert refusal(disguise, "Sam") == "name_taken", ascii(disguise)
    assert refusal("\u0301\u0301") == "name_missing"


@pytest.mark.parametrize(
    ("name", "disguise"),
    [
        ("Sam", "S\u0430m"),
        ("Sam", "\u0405\u0410M".lower()),
        ("Sam", "\uff33\uff41\uff4d"),
        ("Sam", "\U0001d5b2am"),
        ("Bill", "BiII"),
        ("Tom", "\u03a4\u03bfm"),
        ("Zoë", "Zo\u0451"),
        ("Zoë", unicodedata.normalize("NFD", "ZOË")),
        ("Sam B", "Sam\u3164B"),
    ],
)
def test_a_look_alike_is_taken(name, disguise):
    assert refusal(disguise, name) == refusal(name, disguise) == "name_taken"


def test_names_that_look_different_are_all_kept_as_typed(rig):
    names = ["Ian", "Lan", "Anna", "Ann A", "Zoe", "Zoë", "Sam", "Sam 2", "Sam 🦊", "???"]
    names += ["李明", "李朋", "Иван", "علی\u200cمحمد", "किरण", "करण"]
    names += ["👩\u200d💻", "👩\u200d🚀", "❤\ufe0f", "🇧🇷", "🇵🇹"]
    phones = join_as(rig, *names)
    assert [phone.views["me"]["name"] for phone in phones] == names
    assert rig.phone().refusal("join", name="Sam\ufe0f") == "name_taken"
    assert rig.console.refusal("rename", student=1, name="S\u200dam") == "name_taken"


def test_a_renaming_frees_one_name_and_takes_another(rig):
    rig.console.do("configure", names="typed")
    rig.phone().do("join", name="Sam")
    rig.console.do("rename", student=1, name="Ada")
    assert rig.phone().refusal("join", name="Ada") == "name_taken"
    rig.phone().do("join", name="Sam")


@pytest.mark.parametrize("ban", [False, True])
def test_only_the_instructor_is_told_who_a_removed_student_was(rig, ban):
    rude, other = join_as(rig, "Rude", "Kind")
    rig.deal()
    for _ in range(2):
        rig.console.do("remove", student=1, ban=ban)
    rig.restart()
    room = [rig.projector(), rig.phone(other.connection.key), rig.phone(rude.connection.key)]
    rig.wait()
    assert not [screen for screen in room if "Rude" in str(screen.heard)]
    assert rig.console.views["console"]["hidden_names"] == {"1": "Rude"}
    player = grade_views.names(grades_of(rig.room, []))["players"][0]
    assert player["name"] == f"{rig.room.students[1].alias} (was Rude)"


@pytest.mark.parametrize(
    ("given", "meanwhile", "back_as"),
    [(None, "Kind", "Sorry"), ("Polite", "Kind", "Polite"), ("Polite", "Polite", None)],
)
def test_a_removed_student_comes_back_as_they_type_or_as_the_instructor_named_them(
    rig, given, meanwhile, back_as
):
    (phone,) = join_as(rig, "Rude")
    if given:
        rig.console.do("rename", student=1, name=given)
    rig.console.do("remove", student=1)
    join_as(rig, meanwhile)
    phone.do("join", name="Sorry")
    rig.wait()
    assert phone.views["me"]["name"] == (back_as or rig.room.students[1].alias)
    assert rig.console.views["console"]["hidden_names"] == {}
