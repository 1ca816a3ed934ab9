"""What any release stored opens whole. `formats/` has a database of each format, and what it held."""

import gzip
import hashlib
import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from click.testing import CliRunner
from filelock import FileLock

from pit.classroom.lessons.answers import question_records
from pit.classroom.records import hand_record, standings
from pit.cli import main
from pit.core.events import _TYPES
from pit.jobs.turnouts import stored_term
from pit.library.pictures import PictureLibrary
from pit.store.database import is_outdated
from pit.store.schema import FORMATS
from tests.cli.running import printed
from tests.live.rig import Rig
from tests.settled import settled_in

FROZEN = Path(__file__).parent / "formats"


def contents(store):
    def course_of(room):
        if not (code := store.courses.course_of(room.code)):
            return None
        return [
            [row.member.id, row.member.details.name, row.score, [cell.status for cell in row.cells]]
            for row in stored_term(store, code).rows
        ]

    def of(room):
        return {
            "title": room.settings.title,
            "ended": room.ended,
            "course": course_of(room),
            "students": [[each.name, each.status, each.bank_cents] for each in room.students.values()],
            "standings": standings(room),
            "hands": [hand_record(room, each) for each in settled_in(store, room)],
            "pictures": [
                hashlib.sha256(PictureLibrary(store)[step.picture]).hexdigest()
                for lesson in room.lessons.begun
                for step in lesson.plan.steps
                if step.picture
            ],
            "questions": question_records(room, anonymous=False),
            "in_play": [table.engine.public_view() for table in room.hand.tables.values()]
            if room.hand
            else [],
        }

    return json.loads(json.dumps({each.code: of(store.load(each.code)) for each in store.classes()}))


def assert_holds(now, then):
    """Later releases may add keys, and nothing else."""
    if isinstance(then, dict):
        for key, value in then.items():
            assert_holds(now[key], value)
    elif isinstance(then, list):
        for item, old in zip(now, then, strict=True):
            assert_holds(item, old)
    else:
        assert now == then


def thaw(name, folder):
    (folder / "pit.db").write_bytes(gzip.decompress((FROZEN / f"{name}.db.gz").read_bytes()))
    return folder / "pit.db"


@pytest.fixture(params=FORMATS)
def thawed(request, tmp_path):
    thaw(request.param, tmp_path)
    rig = Rig(tmp_path)
    yield rig, json.loads(gzip.decompress((FROZEN / f"{request.param}.json.gz").read_bytes()))
    rig.store.close()


def test_every_class_opens_as_it_was_and_plays_on(thawed):
    rig, expected = thawed
    assert {hand["game"] for each in expected.values() for hand in each["hands"]} == {"figgie", "cardsum"}
    assert_holds(contents(rig.store), expected)

    finished = len(rig.room.finished_hands)
    rig.console.do("bell")
    assert len(rig.room.finished_hands) == finished + 1


@pytest.mark.parametrize("format_name", ["html", "xlsx", "canvas"])
def test_it_is_analysed_and_exported(thawed, format_name):
    rig, _ = thawed
    printed("export", rig.room.code, "--data", rig.folder, "--format", format_name, "-o", rig.folder / "out")
    assert (rig.folder / "out").stat().st_size > 100


def test_no_command_upgrades_a_folder_under_a_server_that_is_running(tmp_path):
    path = thaw("format_1", tmp_path)
    with FileLock(tmp_path / "pit.lock"):
        for command in (["classes"], ["serve", "--reuse", "--no-browser", "--host", "127.0.0.1"]):
            refused = CliRunner().invoke(main, [*command, "--data", str(tmp_path)])
            assert "An earlier version of Pit is running" in refused.output
    assert is_outdated(path)
    printed("classes", "--data", tmp_path)
    assert not is_outdated(path)


def test_the_newest_has_every_kind_of_event(tmp_path):
    """An older Pit cannot read a new kind, so adding one means a new format."""
    with closing(sqlite3.connect(thaw(FORMATS[-1], tmp_path))) as database:
        stored = {kind for (kind,) in database.execute("SELECT DISTINCT kind FROM events")}
    assert {kind for kind, _ in _TYPES} - stored == set()


def test_a_class_from_the_first_release_keeps_its_bots_and_the_next_gets_todays(tmp_path):
    thaw("format_1", tmp_path)
    rig = Rig(tmp_path)
    assert rig.room.settings.bot_level == "counter"
    rig.console.do("new_class")
    assert rig.room.settings.bot_level == "steady"
    rig.console.do("configure", bot_level="counter")
    rig.console.do("new_class")
    assert rig.room.settings.bot_level == "counter"
    rig.store.close()
