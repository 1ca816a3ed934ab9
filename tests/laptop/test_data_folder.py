"""Where classes are kept: never lost sight of, and not begun on a file server."""

import os
import sys
from contextlib import closing
from types import SimpleNamespace

import platformdirs
import psutil
import pytest

from pit.store import Store
from pit.store.database import check_every_page, is_on_network
from tests.cli.running import complaint, printed
from tests.live.rig import Rig


@pytest.fixture
def local_app_data(tmp_path, monkeypatch):
    monkeypatch.delenv("PIT_DATA", raising=False)
    monkeypatch.setattr(platformdirs, "user_data_path", lambda name, appauthor: tmp_path / name)
    return tmp_path


def store_python(local_app_data, version):
    package = f"PythonSoftwareFoundation.Python.{version}_qbz5n2kfra8p0"
    return local_app_data / "Packages" / package / "LocalCache/Local/pit"


def used(folder, written_at):
    """Leave a class there, and return its code and what the console said of the folders."""
    rig = Rig(folder, seed=written_at)
    rig.store.close()
    os.utime(rig.store.path, (written_at, written_at))
    return rig.room.code, rig.console.views["console"]["folders"]


def test_classes_that_a_store_python_kept_are_found_by_any_other(local_app_data):
    older, newer = store_python(local_app_data, "3.13"), store_python(local_app_data, "3.12")
    used(older, written_at=1_700_000_000)
    code, folders = used(newer, written_at=1_750_000_000)
    assert code in printed("classes")
    assert folders == {"open": str(newer), "others": [str(older)]}

    code, folders = used(local_app_data / "pit", written_at=1_600_000_000)
    assert code in printed("classes")
    assert folders["others"] == [str(newer), str(older)]
    assert used(local_app_data / "chosen", written_at=1)[1]["others"] == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no table of mounts.")
def test_a_network_folder_is_refused_unless_it_already_holds_classes(tmp_path, monkeypatch):
    share = tmp_path / "share"
    code, _ = used(share / "released", written_at=1)
    mounts = {"/": "ext4", share: "smbfs", share / "stick": "vfat"}
    table = [SimpleNamespace(mountpoint=str(path), fstype=kind) for path, kind in mounts.items()]
    monkeypatch.setattr(psutil, "disk_partitions", lambda all: table)

    assert "is a network folder" in complaint("simulate", "figgie", "--save", "--data", share / "new")
    assert not (share / "new").exists()
    assert code in printed("classes", "--data", share / "released")
    assert not is_on_network(share / "stick/pit")
    assert not is_on_network(tmp_path / "shared")


@pytest.mark.skipif(sys.platform != "win32", reason="Only Windows has such paths.")
def test_a_file_server_is_known_by_its_path(tmp_path, monkeypatch):
    assert not is_on_network(tmp_path)
    # Resolving it would ask the network for that server.
    monkeypatch.setattr(type(tmp_path), "resolve", lambda path: path)
    assert is_on_network(type(tmp_path)(r"\\files\staff\pit"))


def test_a_folder_may_have_any_name(tmp_path):
    folder = tmp_path / "Łucja's 100%20 #1 & 教室"
    Store(folder).close()
    check_every_page(folder / "pit.db")
    assert list(tmp_path.iterdir()) == [folder]


def test_commits_are_flushed_and_on_macos_checkpoints_reach_the_disk_itself(tmp_path):
    with closing(Store(tmp_path)) as store:
        settings = [
            store._db.execute(f"PRAGMA {each}").fetchone() for each in ("synchronous", "checkpoint_fullfsync")
        ]
    assert settings == [(2,), (1,)]
