"""Connections that fail as they are accepted, or change transport, on both web servers."""

import socket
import struct
import sys
from contextlib import ExitStack, closing

import psutil
import pytest
import requests
import websocket

from tests.clients import PATIENCE_SECONDS
from tests.faults.changes import accept_of_windows, few_descriptors
from tests.faults.lines import Line, PollingLine, event, items_in, phone_auth
from tests.faults.test_wire import refusal
from tests.server import Server
from tests.waiting import until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="It limits another process with prlimit.")


@pytest.fixture(scope="module", params=["eventlet", "gevent"])
def server(request, tmp_path_factory):
    folder, changes = tmp_path_factory.mktemp(request.param), [accept_of_windows, few_descriptors]
    running = Server(folder, "--server", request.param, changes=changes).start()
    yield running
    running.stop()


def answers(server):
    return requests.get(f"{server.url}/healthz", timeout=PATIENCE_SECONDS).ok


def test_pit_listens_on_after_a_visitor_resets_while_in_the_queue(server):
    process, logged = psutil.Process(server.process.pid), server.log.read_text()
    process.suspend()
    until(lambda: process.status() == psutil.STATUS_STOPPED)
    with socket.create_connection(("127.0.0.1", server.port)) as visitor:
        visitor.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
    process.resume()
    assert answers(server)
    assert server.process.stdout.readline() == "reset\n"
    assert "Traceback" not in server.log.read_text().removeprefix(logged)


def test_pit_listens_on_after_running_out_of_descriptors(server):
    process = psutil.Process(server.process.pid)
    soft, hard = process.rlimit(psutil.RLIMIT_NOFILE)
    process.rlimit(psutil.RLIMIT_NOFILE, (3, hard))
    with socket.create_connection(("127.0.0.1", server.port)):
        until(lambda: "Too many open files" in server.log.read_text())
        process.rlimit(psutil.RLIMIT_NOFILE, (soft, hard))
    assert answers(server)


def websocket_for(polling):
    url = polling.url.replace("http", "ws", 1).replace("polling", "websocket")
    return closing(websocket.create_connection(url, PATIENCE_SECONDS))


def test_polling_goes_on_while_an_upgrade_hangs_and_after_one_breaks(server):
    polling = PollingLine(server, phone_auth(server))

    def is_answered(command_id):
        polling.send(event("command", {"id": command_id, "type": "join"}))
        return until(
            lambda: any(item.get("id") == command_id for each in polling.read() for _, item in items_in(each))
        )

    with websocket_for(polling) as hanging:
        assert is_answered("during")
        hanging.send("2probe")
        assert hanging.recv() == "3probe"
        hanging.sock.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
        hanging.shutdown()
    assert is_answered("after")
    polling.send("1")


def test_a_phone_that_upgrades_counts_as_one_connection_again(server):
    with ExitStack() as stack:
        polling = PollingLine(server, phone_auth(server))
        while not stack.enter_context(closing(Line(server, phone_auth(server)))).refusal:
            pass
        assert refusal(server, phone_auth(server))["data"]["code"] == "server_full"

        upgraded = stack.enter_context(websocket_for(polling))
        upgraded.send("2probe")
        assert upgraded.recv() == "3probe"
        upgraded.send("5")
        while not items_in(upgraded.recv()):
            pass
        assert not refusal(server, phone_auth(server))
