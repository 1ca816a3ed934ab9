"""Every format that Pit can export is searched for everything that Pit knows of who its students are."""

import base64
import io
import json
import re
import zipfile
from contextlib import closing
from dataclasses import fields

import pytest

from pit.classroom.lessons.answers import WORDS_LEFT_OUT
from pit.classroom.roster import Person
from pit.files.exports.formats import FORMATS
from tests.cli.running import run
from tests.live.lessons import EXIT, POLL, start
from tests.live.rig import Rig

# Each private text is this mark and then its source, so that a leak says where it came from.
MARK = "qzxjvwq"
FOUND = re.compile(f"{MARK}[a-z_]+", re.IGNORECASE)


def use_roster(rig, source):
    people = [Person(*(f"{MARK}{source}{field.name}{n}" for field in fields(Person))) for n in range(6)]
    rig.use_roster(people)


@pytest.fixture(scope="module")
def export(tmp_path_factory):
    rig = Rig(tmp_path_factory.mktemp("anonymous"))
    with closing(rig.store):
        do = rig.console.do
        do("configure", names="typed", ask_identity=True, bot_level="noise", bot_pace="slow")
        do("set_grade_rule", zero_for_absent=True)
        use_roster(rig, "earlier")
        phones = [rig.phone() for _ in range(5)]
        for phone, source in zip(phones, ["typed", "replaced", "removed", "banned", "left"], strict=True):
            phone.do("join", name=f"{MARK}{source}", identity=f"{MARK}identity{source}@example.edu")
        do("match_student", student=2, row=1, edition=1)
        use_roster(rig, "roster")
        phones[0].do("identify", identity=f"{MARK}rosterid0")

        rig.deal()
        for price, buyer in enumerate(phones[1:], start=5):
            suit = phones[0].seat["may_sell"][0]
            phones[0].do("offer", suit=suit, price=price)
            buyer.do("buy", quote=buyer.market["suits"][suit]["offer"]["id"])
        do("bell")
        start(rig)
        do("go_to_step", step=POLL)
        phones[0].do("answer_question", step=POLL, text="The bid")
        do("go_to_step", step=EXIT)
        for phone, text in zip(phones, ["draft", "picked", "answer"], strict=False):
            phone.do("answer_question", step=EXIT, text=f"Spreads, says {MARK}{text}")
        phones[0].do("answer_question", step=EXIT, text=f"Signed {MARK}nickname")
        do("pick_answer", step=EXIT, text=f"Spreads, says {MARK}picked")

        do("rename", student=2, name=f"{MARK}renamed")
        do("remove", student=3)
        do("remove", student=4, ban=True)
        phones[4].do("leave")

    def text_of(format_name, *options):
        result = run("export", "latest", "--data", rig.folder, "--format", format_name, "-o", "-", *options)
        assert result.exit_code == 0, result.output
        return unpacked(result.stdout_bytes) + result.stderr

    return text_of


def unpacked(data):
    """A file's text, with that of the files in it: a zip's members, and a page's embedded data."""
    if zipfile.is_zipfile(io.BytesIO(data)):
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return "\n".join(name + unpacked(archive.read(name)) for name in archive.namelist())
    embedded = map(base64.b64decode, re.findall(rb";base64,([A-Za-z0-9+/]+=*)", data))
    return "\n".join([data.replace(b"\0", b"").decode("latin-1"), *map(unpacked, embedded)])


@pytest.mark.parametrize("format_name", FORMATS)
def test_an_anonymous_export_holds_no_name_id_or_address(export, format_name):
    assert set(FOUND.findall(export(format_name, "--anonymous"))) == set()


@pytest.mark.parametrize("format_name", ["html", "xlsx", "json"])
def test_the_search_finds_names_and_answers_where_they_belong(export, format_name):
    found = {each.removeprefix(MARK) for each in FOUND.findall(export(format_name))}
    assert found >= {"typed", "renamed", "answer", "picked", "nickname"}
    assert ({"rostername", "rosteremail", "identityleft"} <= found) == (format_name != "html")
    assert export(format_name, "--anonymous").count(WORDS_LEFT_OUT) == 3


@pytest.mark.parametrize("format_name", ["html", "csv", "pptx"])
def test_what_is_shown_to_the_class_holds_no_roster_identity_or_removed_name(export, format_name):
    assert re.findall(f"{MARK}(?:roster|earlier|identity|removed|banned)", export(format_name)) == []


def test_the_data_for_students_holds_no_name_answer_or_grade_without_being_asked(export):
    text, aliases = (
        export("students"),
        [row["name"] for row in json.loads(export("json", "--anonymous"))["grades"]],
    )
    assert "spades" in text
    assert FOUND.findall(text) == []
    assert [each for each in (*aliases, "The bid", "out_of") if each in text] == []
