import json
import random
from collections import Counter

import pytest
from engineio.packet import CLOSE, MESSAGE, PING, Packet
from flask import Flask

from pit.web.transport import overriding, replace
from pit.web.transport.connection_guard import UNIDENTIFIED_MS, ConnectionGuard
from pit.web.transport.socketio_server import PING_SECONDS, PING_TIMEOUT_SECONDS, create_server

PATH = "/socket.io/?EIO=4&transport=polling"


class Polling:
    """Pit's Socket.IO server, reached by long polling with no network. Its sleeps are noted and skipped."""

    def __init__(self):
        app = Flask("test")
        server = create_server(app, "threading", lambda *_: True)
        self.guard = ConnectionGuard(server, refuse=None)
        self.clients, self.sleeps, self._tasks = server.eio.sockets, [], []
        server.eio.sleep, server.eio.start_background_task = self.sleeps.append, self._tasks.append
        self._http = app.test_client()

    def open(self):
        return json.loads(self._http.get(PATH).text[1:])["sid"]

    def send(self, engine_sid, packet):
        assert self._http.post(f"{PATH}&sid={engine_sid}", data=packet).status_code == 200

    def next_pings(self):
        while self._tasks:
            self._tasks.pop()()
        waiting = [client for client in self.clients.values() if client.queue.qsize()]
        return [client.sid for client in waiting for each in client.poll() if each.packet_type == PING]


@pytest.fixture
def polling():
    return Polling()


def test_clients_that_connect_together_are_pinged_apart_and_each_once(polling):
    random.seed(1)
    opened = [polling.open() for _ in range(210)]
    assert polling.next_pings() == opened
    each_second = Counter(map(int, polling.sleeps))
    assert max(each_second) < PING_SECONDS
    assert max(each_second.values()) < 50


def test_the_next_ping_follows_the_answer_however_often_that_is_sent(polling):
    client = polling.open()
    assert polling.next_pings() == [client]
    assert polling.next_pings() == []
    for _ in range(3):
        polling.send(client, "3")
    assert polling.next_pings() == [client]
    assert polling.sleeps[1:] == [PING_SECONDS]


def test_a_client_that_leaves_a_ping_unanswered_is_dropped(polling):
    silent, awake = polling.open(), polling.open()
    polling.next_pings()
    polling.clients[silent].last_ping -= PING_TIMEOUT_SECONDS + 1
    polling.send(awake, "3")
    polling.guard.drop_unresponsive(0)
    assert list(polling.clients) == [awake]


def test_a_client_that_does_not_say_who_it_is_is_dropped(polling):
    stranger, known = polling.open(), polling.open()
    polling.send(known, "40")
    for now, left in [
        (0, [stranger, known]),
        (UNIDENTIFIED_MS, [stranger, known]),
        (UNIDENTIFIED_MS + 1, [known]),
    ]:
        polling.guard.drop_unresponsive(now)
        assert list(polling.clients) == left


def test_a_poll_leaves_the_end_of_a_connection_for_the_websockets_writer(polling):
    client = polling.clients[polling.open()]
    client.close(wait=False, abort=True)
    assert client.poll() == []
    assert client.queue.qsize() == 1


def test_a_websockets_writer_gets_all_that_was_queued_and_then_stops(polling):
    client = polling.clients[polling.open()]
    client.upgraded = True
    client.send(Packet(MESSAGE, "last words"))
    client.close(wait=False)
    sent = [each.encode() for packets in iter(client.poll, []) for each in packets]
    assert sent == ["4last words", Packet(CLOSE).encode()]


def test_a_patch_to_something_that_a_library_lacks_is_refused():
    class Library:
        pass

    with pytest.raises(ImportError, match="`renamed`"):
        replace(Library, "renamed", 1)
    with pytest.raises(ImportError, match="`renamed`"):
        overriding(type("Patched", (Library,), {"renamed": 1}))
