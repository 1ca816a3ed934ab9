"""Clients that speak Socket.IO by hand, and so can misbehave as no library would."""

import json
import socket
import uuid

import requests
import websocket

from tests.clients import PATIENCE_SECONDS, items_of


def event(*parts):
    return f"42{json.dumps(parts, ensure_ascii=False)}"


def items_in(packet):
    return items_of(json.loads(packet[2:])[1]) if packet.startswith('42["news"') else []


def phone_auth(server, token=None):
    return {"role": "phone", "code": server.code, "token": token or uuid.uuid4().hex}


class Line:
    """A WebSocket. `refusal` is what the server said, if it turned the connection away."""

    def __init__(self, server, auth, **options):
        url = f"ws://127.0.0.1:{server.port}/socket.io/?EIO=4&transport=websocket"
        small_buffer = [(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)]
        self.socket = websocket.create_connection(url, PATIENCE_SECONDS, sockopt=small_buffer, **options)
        self._unread = []
        self.socket.recv()
        self.socket.send(f"40{json.dumps(auth)}")
        greeting = self._next(("40", "44"))
        self.refusal = json.loads(greeting[2:]) if greeting.startswith("44") else None

    def next_item(self):
        while not self._unread:
            self._unread = items_in(self._next("42"))
        return self._unread.pop(0)

    def read(self, kind):
        while (item := self.next_item())[0] != kind:
            pass
        return item[1]

    def ask(self, **fields):
        self.socket.send(event("command", {"id": uuid.uuid4().hex, **fields}))
        return self.read("answer")

    def close(self):
        self.socket.shutdown()

    def _next(self, start):
        while not (packet := self.socket.recv()).startswith(start):
            assert packet, "The server hung up."
            if packet == "2":
                self.socket.send("3")
        return packet


class PollingLine:
    """It reads only when told to."""

    def __init__(self, server, auth):
        self.url = f"http://127.0.0.1:{server.port}/socket.io/?EIO=4&transport=polling"
        self.url += f"&sid={json.loads(self.read()[0][1:])['sid']}"
        self.send(f"40{json.dumps(auth)}")

    def send(self, *packets):
        return requests.post(self.url, "\x1e".join(packets), timeout=PATIENCE_SECONDS).ok

    def read(self):
        return requests.get(self.url, timeout=PATIENCE_SECONDS).text.split("\x1e")
