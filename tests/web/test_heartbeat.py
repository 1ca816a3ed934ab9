import json
from collections import Counter
from random import Random

import pytest
import socketio
from engineio.packet import PING
from werkzeug.test import Client

from pit.web.connection_guard import ConnectionGuard
from pit.web.heartbeat import PING_SECONDS, PING_TIMEOUT_SECONDS, Heartbeat
from tests.live.rig import FakeClock

PATH = "/socket.io/?EIO=4&transport=polling"


class Lines:
    """Socket.IO's own server, reached by long polling with no network, on a clock that the test moves."""

    def __init__(self):
        self.server = socketio.Server(
            async_mode="threading", monitor_clients=False, ping_timeout=PING_TIMEOUT_SECONDS
        )
        self.clock = FakeClock()
        self.heartbeat = Heartbeat(self.server.eio, self.clock, Random(1))
        self._http = Client(socketio.WSGIApp(self.server))

    def open(self):
        return json.loads(self._http.get(PATH).text[1:])["sid"]

    def pong(self, line):
        assert self._http.post(f"{PATH}&sid={line}", data="3").status_code == 200

    def pinged_within(self, seconds):
        self.clock.run(seconds * 1000)
        self.heartbeat.ping_those_due()
        waiting = {line: client for line, client in self.server.eio.sockets.items() if client.queue.qsize()}
        return [
            line for line, client in waiting.items() for each in client.poll() if each.packet_type == PING
        ]


@pytest.fixture
def lines():
    return Lines()


def test_lines_that_open_together_are_pinged_apart_and_each_once(lines):
    opened = [lines.open() for _ in range(210)]
    seconds = [lines.pinged_within(1) for _ in range(PING_SECONDS)]
    assert Counter(line for second in seconds for line in second) == Counter(opened)
    assert max(map(len, seconds)) < 50


def test_the_next_ping_follows_the_answer_however_often_that_is_sent(lines):
    line = lines.open()
    assert lines.pinged_within(PING_SECONDS) == [line]
    assert lines.pinged_within(PING_SECONDS) == []
    for _ in range(3):
        lines.pong(line)
    assert lines.pinged_within(PING_SECONDS - 1) == []
    assert lines.pinged_within(1) == [line]


def test_a_line_that_leaves_a_ping_unanswered_is_cut(lines):
    wire = ConnectionGuard(lines.server, refuse=None)
    silent, awake = lines.open(), lines.open()
    lines.pinged_within(PING_SECONDS)
    lines.server.eio.sockets[silent].last_ping -= PING_TIMEOUT_SECONDS + 1
    lines.pong(awake)
    wire.drop_stragglers(lines.clock.ms())
    assert list(lines.server.eio.sockets) == [awake]
