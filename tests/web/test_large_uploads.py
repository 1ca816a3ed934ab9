"""Large files are read away from the server's thread, and one past a limit is refused before it is parsed."""

import io
import pickle
import zipfile

import pytest

from pit.files.lessons import pictures
from pit.files.lessons.archive import read_archive, write_archive
from pit.files.lessons.draft import MOST_MARKED, MOST_PREVIEWED_STEPS
from pit.files.reading.text import FileError
from pit.jobs.lane import OverLimit
from pit.library import lessons
from tests.files.pictures import png
from tests.files.rosters import read_roster
from tests.jobs.inline import Inline
from tests.web.test_lesson_editor_routes import BASE, RAW, Editor

SLIDE = {"kind": "slide", "title": "Look", "minutes": "1"}
STEP = '[[steps]]\nkind = "slide"\ntitle = "Look"\nminutes = 1\n'
LONG_PLAN = 'title = "Long"\n' + f'{STEP}notes = "{"word " * 1900}"\n' * 4


class Pickling(Inline):
    """What comes from a child has to survive pickling."""

    def submit(self, work, *arguments):
        return super().submit(lambda: pickle.loads(pickle.dumps(work(*arguments))))


@pytest.fixture
def lane(rig, monkeypatch):
    monkeypatch.setattr(rig.manager.jobs.uploads, "_lane", lane := Pickling())
    return lane


@pytest.fixture
def editor(rig):
    return Editor(rig)


@pytest.mark.parametrize(
    ("path", "data", "answer"),
    [
        ("rules/upload", 'game = "figgie"\n' + "#\n" * 2000, "trading_seconds"),
        ("rules/upload", 'game = "cardsum"\ncards = [' + "1," * 2000 + "]", "line 2: cards: A list of 2000"),
        ("rules/preview", {"values": {"game": "cardsum", "cards": "1," * 2000}}, "list is too long"),
        ("rules/preview", {"values": {"game": "figgie", "name": " " * 40_000}}, "30 students"),
        ("roster/upload", "Name,ID\n" + "".join(f"Ada Ok,{n:07}\n" for n in range(600)), "0000599"),
        ("lessons/upload", 'title = "Long"\n' + "[[steps]]\n" * 500, "It has 500 steps"),
        ("lessons/editor/check", {"plan": {"steps": [SLIDE | {"notes": "![" * 200}]}}, "Fill this in"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_large_upload_is_read_by_a_child(editor, lane, path, data, answer):
    sent = {"data": data, "content_type": RAW} if isinstance(data, str) else {"json": data}
    assert answer in editor.client.post(f"/console/{path}", **sent).text
    assert lane.jobs == 1


def test_the_plans_that_come_with_pit_need_no_child(editor, lane):
    for plan in editor.client.get(BASE).json["plans"]:
        assert editor.check(editor.open(plan["key"]))["mistakes"] == []
    assert lane.jobs == 0


def test_the_server_never_reads_a_long_plan_itself(editor, lane, monkeypatch):
    editor.titles()
    monkeypatch.setattr(lessons, "read_plan_file", None)
    key = editor.send("upload", LONG_PLAN).json["key"]
    assert editor.save(editor.open(key), title="Longer")["key"] == key
    # As after a restart.
    monkeypatch.setattr(lessons, "_known", {t: p for t, p in lessons._known.items() if p.title != "Longer"})
    assert editor.titles() == editor.titles() == ["Longer"]
    assert "word word" in editor.client.get(f"{BASE}/guide", query_string={"plan": key}).text
    assert lane.jobs == 3


def test_the_answer_to_a_draft_is_bounded(editor, lane):
    answer = editor.check({"plan": {"steps": [SLIDE] * 300} | {f"k{n}": 1 for n in range(600)}})
    assert (len(answer["mistakes"]), len(answer["starts_at"])) == (MOST_MARKED, MOST_PREVIEWED_STEPS + 1)


def test_a_child_that_is_stopped_gives_the_cause(editor, lane, monkeypatch):
    def stop(*_):
        raise OverLimit("It took more than 60 seconds.")

    monkeypatch.setattr(lane, "submit", stop)
    assert "mine: It is too much to read. It took more than 60" in editor.send("upload", LONG_PLAN).text


@pytest.mark.parametrize(
    ("tag", "times", "cause"),
    [
        (b"<c/>", 2_500_001, "2,500,000 cells, counting empty ones"),
        (b"<row/>", 2**20 + 1, "1,048,576 rows"),
        (b"<si/>", 1_100_001, "1,100,000 different texts"),
        (b"<xf/>", 150_001, "150,000 cell formats"),
        (b"<sheet />", 501, "500 sheets"),
        (b"<c/>", 500_001, "far wider than Excel allows"),
    ],
)
def test_a_workbook_with_too_much_in_it_is_refused_unparsed(tag, times, cause):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("xl/part.xml", b"<sheetData>" + tag * times)
    with pytest.raises(FileError, match=cause):
        read_roster(file.getvalue(), "class.xlsx")


@pytest.mark.parametrize(
    ("piece", "times", "cause"), [(b"<b>", 600_000, "600,000 tags"), (b"<a ", 340_000, "a tag of")]
)
def test_a_web_page_with_too_much_in_it_is_refused_unparsed(piece, times, cause):
    with pytest.raises(FileError, match=cause):
        read_roster(b"<table>" + piece * times, "class.xls")


def test_no_picture_in_a_zip_is_scaled_until_all_are_within_the_limits(monkeypatch):
    monkeypatch.setattr(pictures, "read_picture", None)
    plan = 'title = "Two"\n' + "".join(f'{STEP}alt = "A"\npicture = "{name}"\n' for name in "ab")
    with pytest.raises(FileError, match="b in mine: This is not a JPEG"):
        read_archive(write_archive(plan, {"a": png("red"), "b": b"text"}), "mine")
