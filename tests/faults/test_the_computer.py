"""What can happen to the instructor's computer. Faults that need no real server are in tests/live."""

import json
import os
import signal
import socket
import sqlite3
import subprocess
import sys
import threading
from contextlib import closing
from importlib import import_module
from types import SimpleNamespace

import pytest
import requests

from pit.cli.serve import LAST_PORT, PORTS_TO_TRY, listen
from pit.store import Store, StoreError, integrity
from pit.store.integrity import IntegrityCheck
from tests.clients import PATIENCE_SECONDS, Clients
from tests.server import Server, pit
from tests.waiting import until


@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's files with prlimit.")
def test_a_class_outlives_a_disk_that_takes_no_more_and_then_ctrl_c(tmp_path, request):
    import resource

    server = Server(tmp_path, fresh=True, changes=[os.setsid]).start()
    clients = Clients(server)
    request.addfinalizer(server.kill)
    request.addfinalizer(clients.close)
    console, (phone,) = clients.console(), clients.students(1)
    console.do("deal")
    phone.wait(lambda: phone.views["class"]["phase"] == "playing")
    link, unlimited = server.new_link(), resource.RLIM_INFINITY

    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (4096, unlimited))
    assert phone.ask("leave", id="lost")["code"] == "not_saved"
    console.wait(lambda: "Check that the disk has room" in (console.views["console"]["problem"] or ""))
    assert phone.views["class"]["hand"]["paused"]["reason"] == "storage"
    assert phone.views["me"]["status"] == "in"
    assert requests.get(link, timeout=PATIENCE_SECONDS).status_code == 503
    resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (unlimited, unlimited))
    until(lambda: console.ask("resume")["ok"])
    console.do("bell")
    phone.wait(lambda: phone.views["me"]["rank"])
    bank = phone.views["me"]["bank_cents"]

    # A terminal signals the whole group, with the children that make debriefs and replays.
    replay = f"{server.url}/replay/{server.code}/film.json"
    until(lambda: requests.get(replay, timeout=PATIENCE_SECONDS).status_code == 200)
    os.killpg(server.process.pid, signal.SIGINT)
    # uv passes a Ctrl-C on a moment later, and people press it again.
    until(lambda: server.process.send_signal(signal.SIGINT) or server.process.poll() is not None)
    assert server.process.returncode == 0
    assert server.process.stdout.read() == ""
    server.stop()
    log = server.log.read_text()
    assert "Pit has stopped" in log
    assert not any(secret in log for secret in ("Traceback", link[-20:], phone.auth["token"], server.code))
    with closing(Store(server.data)) as store:
        assert [each.bank_cents for each in store.load(server.code).students.values()] == [bank]


@pytest.mark.skipif(sys.platform != "linux", reason="It limits another process's files.")
def test_results_come_out_of_a_stopped_pit_whose_disk_takes_no_more(rig):
    import resource

    rig.students(4)
    rig.deal()
    rig.console.do("bell")
    rig.close()
    command = [
        sys.executable,
        "-m",
        "pit",
        "export",
        "latest",
        "--data",
        rig.folder,
        "--format",
        "json",
        "-o",
        "-",
    ]
    exported = subprocess.check_output(
        command, preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (0, 0)), timeout=120
    )
    assert len(json.loads(exported)["hands"]) == 1


def test_the_console_is_told_of_a_disk_that_is_nearly_full(rig, monkeypatch):
    monkeypatch.setattr("shutil.disk_usage", lambda folder: SimpleNamespace(free=7_500_000))
    rig.wait()
    assert "nearly full, with 7 MB left" in rig.console.views["console"]["problem"]


@pytest.fixture
def damaged(rig):
    """A folder with a spoilt page that opening the class would never read."""
    rig.store.close()
    with closing(sqlite3.connect(rig.store.path)) as db:
        (page,) = db.execute("SELECT rootpage FROM sqlite_master WHERE name = 'stories'").fetchone()
    with rig.store.path.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 100)
    Store(rig.folder).close()
    return rig.folder


def test_damage_anywhere_in_the_database_is_refused_and_left_alone(damaged, monkeypatch):
    before = (damaged / "pit.db").read_bytes()
    monkeypatch.setattr(integrity, "WAIT_SECONDS", PATIENCE_SECONDS)
    with pytest.raises(StoreError, match=r"pit\.db is damaged.*has not been changed.*backup"):
        IntegrityCheck(damaged).refuse_if_damaged()
    assert (damaged / "pit.db").read_bytes() == before


def test_a_database_that_lacks_its_last_bytes_is_refused(rig, monkeypatch):
    rig.close()
    monkeypatch.setattr(integrity, "WAIT_SECONDS", PATIENCE_SECONDS)
    IntegrityCheck(rig.folder).refuse_if_damaged()
    os.truncate(rig.store.path, rig.store.path.stat().st_size - 100)
    with pytest.raises(StoreError, match="is damaged"):
        IntegrityCheck(rig.folder).refuse_if_damaged()


def test_an_empty_database_is_started_afresh_with_a_warning(tmp_path, request):
    server = Server(tmp_path)
    server.data.mkdir()
    (server.data / "pit.db").touch()
    clients = Clients(server.start())
    request.addfinalizer(server.stop)
    request.addfinalizer(clients.close)
    assert "pit.db was empty" in clients.console().views["console"]["problem"]


def test_a_long_check_does_not_hold_up_the_start_and_reports_to_the_console(damaged, rig, monkeypatch):
    started, check = threading.Event(), integrity.check_every_page
    monkeypatch.setattr(integrity, "check_every_page", lambda path: (started.wait(), check(path)))
    slow = IntegrityCheck(damaged)
    slow.refuse_if_damaged()
    rig.restart()
    slow.report_later(rig.manager.services.warn)
    started.set()
    until(lambda: rig.manager.services.warning)
    rig.students(1)
    rig.wait()
    assert "pit.db is damaged" in rig.console.views["console"]["problem"]


def test_the_server_refuses_a_newer_database_in_one_line(rig):
    rig.store._db["_sqlite_migrations"].insert({"migration_set": "pit", "name": "format_99"})
    rig.store.close()
    before = rig.store.path.read_bytes()
    refused = pit("--host", "127.0.0.1", "--port", 0, "--no-browser", "--data", rig.folder, check=False)
    assert (refused.returncode, refused.stdout, refused.stderr.count("\n")) == (1, "", 1)
    assert "newer version" in refused.stderr
    assert rig.store.path.read_bytes() == before


def test_a_taken_port_gives_way_to_the_next_unless_the_last_one_used_is_free(rig, monkeypatch):

    def port_chosen():
        with listen(rig.store, "127.0.0.1", None) as listener:
            return listener.getsockname()[1]

    with socket.create_server(("127.0.0.1", 0)) as other_program:
        taken = other_program.getsockname()[1]
        monkeypatch.setattr(import_module("pit.cli.serve"), "DEFAULT_PORT", taken)
        fallback = port_chosen()
    assert taken < fallback < taken + PORTS_TO_TRY
    rig.store.settings.put(LAST_PORT, str(fallback))
    assert port_chosen() == fallback
