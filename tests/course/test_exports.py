"""A whole course as files, and what its pages tell."""

import io
import json

import pytest
from openpyxl import load_workbook

from pit.files.exports.formats import FORMATS
from pit.jobs.exports import export
from tests.course.teaching import ADA, BEN, CHO, DEV, EVA, MONDAY, WEDNESDAY, Teaching
from tests.files.powerpoint import shapes_of
from tests.live.rig import Rig

SECRETS = [text for person in (*MONDAY, *WEDNESDAY) for text in (person.name, person.id, person.email)]


@pytest.fixture(scope="module")
def taught(tmp_path_factory):
    """Two sections trade in Figgie, and then one plays card sum."""
    teaching = Teaching(Rig(tmp_path_factory.mktemp("course")), "Markets <b>=1+1")
    teaching.enrol(*MONDAY, *WEDNESDAY)
    for people in ((ADA, BEN), (DEV, EVA), (BEN, ADA)):
        teaching.open(2, names="typed")
        seller, buyer = (
            teaching.join(each.name, identity=each.id, name=f"Typed {each.login}") for each in people
        )
        teaching.rig.deal()
        seller.do("offer", suit=seller.seat["may_sell"][0], price=9)
        buyer.do("buy", quote=seller.seat["own_quotes"][0])
        teaching.rig.console.do("bell")
    teaching.rig.console.do("choose_rules", rules={"game": "cardsum"})
    teaching.play()
    yield teaching
    teaching.rig.store.close()


def test_the_json_has_each_classs_own_export_and_a_row_for_each_person(taught):
    course = taught.json()
    assert course["classes"] == [taught.json(code=code) for code in taught.classes]
    people = {row["roster_name"]: row for row in course["people"]}
    seats = [seat for each in course["classes"] for hand in each["hands"] for seat in hand["seats"]]
    adas = [seat["profit_cents"] for seat in seats if seat["person"] == people[ADA.name]["person"]]
    assert [people[ADA.name][key] for key in ("classes", "hands", "profit_cents", "score")] == [
        2,
        3,
        sum(adas),
        10,
    ]
    assert [people[CHO.name][key] for key in ("classes", "hands", "profit_cents", "score")] == [0, 0, 0, 0]


def test_every_trade_has_its_class_its_date_and_lasting_pseudonyms(taught):
    top, *rows = taught.table("csv")
    trades = [dict(zip(top, row, strict=True)) for row in rows if row[top.index("price")] == "9"]
    assert [each["class"] for each in trades] == taught.classes
    assert len({each["date"] for each in trades}) == 3
    assert trades[0]["seller_person"] == trades[2]["buyer_person"] == taught.id_of(ADA)
    assert {"suit", "round"} <= set(top)


def test_every_sheet_says_the_class_and_the_date_and_names_each_student_by_pseudonym(taught):
    book = load_workbook(io.BytesIO(export(taught.rig.folder, taught.code, "xlsx")))
    assert book.sheetnames[:3] == ["People", "Attendance", "Standings"]
    for sheet in book.worksheets[1:-1]:
        top, *rows = sheet.values
        assert top[:2] == ("class", "date")
        assert all(row[0] in taught.classes and row[1] for row in rows)
        for column in (each for each in top if each.endswith("student")):
            person = top.index(column.removesuffix("student") + "person")
            assert all(bool(row[person]) == bool(row[top.index(column)]) for row in rows)


def test_the_report_pools_the_classes_and_compares_the_sections(taught):
    page = taught.export("html")
    assert "Markets &lt;b&gt;=1+1" in page
    assert "Figgie · Sections side by side" in page
    assert "3 hands · 3 trades" in page
    assert all(code in page for code in taught.classes)


@pytest.mark.parametrize("format_name", FORMATS)
def test_an_anonymous_file_names_nobody(taught, format_name):
    data = export(taught.rig.folder, taught.code, format_name, anonymous=True)
    if format_name == "pptx":
        data = str([each.text_frame.text for each in shapes_of(data)]).encode()
    elif data.startswith(b"PK"):
        data = str([list(sheet.values) for sheet in load_workbook(io.BytesIO(data))]).encode()
    assert [each for each in (*SECRETS, "Typed ") if each.encode() in data] == []


def test_only_the_console_gets_a_real_name_and_only_when_it_asks(taught):
    client = taught.browser(ADA.name)
    client.get(f"/sign-in/{taught.rig.store.sign_ins.new_link(taught.rig.clock.epoch())}")

    def told(path):
        client.get(path)
        return json.dumps(client.get(path).json, ensure_ascii=False)

    table = f"/console/courses/{taught.code}"
    for text in (told(f"/course/{taught.code}/season.json"), told(table), str(taught.results(ADA.name))):
        assert "Markets" in text
        assert [each for each in SECRETS if each in text] == []
    assert [each for each in SECRETS if each not in told(f"{table}?names")] == []


def test_a_students_page_has_their_recaps_and_their_own_sections_attendance(taught):
    own = taught.results(ADA.name)["classes"]
    assert [each["code"] for each in own] == [taught.classes[0], taught.classes[2]]
    assert [len(each["visits"][0]["recap"]["hands"]) for each in own] == [1, 2]


@pytest.mark.parametrize("format_name", FORMATS)
def test_a_course_with_no_class_is_exported(teaching, format_name):
    assert export(teaching.rig.folder, teaching.code, format_name)


def test_a_cached_turnout_follows_its_class(teaching):
    teaching.open()
    phone = teaching.join("ada")

    def hands():
        return teaching.results("ada")["standing"]["hands"]

    for played in (1, 2):
        teaching.play(phone)
        assert hands() == played
    teaching.rig.console.do("strike_hand", number=2)
    assert hands() == 1
