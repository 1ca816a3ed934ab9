import sqlite3
from contextlib import closing

import pytest

from pit.store import Store, StoreError


def run(path, statement):
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute(statement)


def newer(path):
    Store(path.parent).close()
    run(
        path,
        "INSERT INTO _sqlite_migrations (migration_set, name, applied_at) VALUES ('pit', 'format_99', '')",
    )


def cut_short(path):
    Store(path.parent).close()
    path.write_bytes(path.read_bytes()[:5000])


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (newer, "newer version"),
        (cut_short, "damaged"),
        (lambda path: path.write_text("not a database, but long enough to have a header" * 9), "damaged"),
        (lambda path: run(path, "CREATE TABLE recipes (name)"), "another program"),
    ],
)
def test_a_database_that_pit_cannot_read_is_refused_and_left_alone(tmp_path, make, cause):
    path = tmp_path / "pit.db"
    make(path)
    before = path.read_bytes()
    with pytest.raises(StoreError, match=cause):
        Store(tmp_path)
    assert path.read_bytes() == before


def test_an_unreadable_event_is_named(rig):
    run(rig.store.path, "UPDATE events SET body = '{' WHERE id = 1")
    with pytest.raises(StoreError, match="event 1 cannot be read"):
        rig.store.load(rig.room.code)


@pytest.mark.parametrize("change", ["version = 2", "kind = 'class.painted'"])
def test_an_event_from_a_later_release_is_not_called_damage(rig, change):
    run(rig.store.path, f"UPDATE events SET {change} WHERE id = 1")
    with pytest.raises(StoreError, match="Upgrade Pit"):
        rig.store.load(rig.room.code)


def test_a_link_signs_in_once_and_no_token_is_stored(rig):
    sign_ins = rig.store.sign_ins
    link, late = sign_ins.new_link(0), sign_ins.new_link(0)
    assert not sign_ins.of_browser(link, 1)
    browser = sign_ins.redeem(link, 1)

    assert sign_ins.of_browser(browser, 300 * 86_400)
    assert (
        sign_ins.redeem(link, 2) is sign_ins.redeem(browser, 2) is sign_ins.redeem(late, 2 * 86_400) is None
    )
    assert not any(browser.encode() in path.read_bytes() for path in rig.folder.glob("pit.db*"))
