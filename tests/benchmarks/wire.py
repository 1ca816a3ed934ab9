"""The lightest Socket.IO client that will do, so that one core can play a thousand phones.

The stock client spends more on a message than the server does, and would be what gets measured.
"""

import asyncio
import base64
import json
import os

NO_MASK = bytes(4)


class Wire(asyncio.Protocol):
    """One WebSocket to loopback. Subclasses get each event as text, to parse only if they must."""

    def __init__(self, auth, cookie=""):
        self.auth = auth
        self.cookie = cookie
        self.transport = None
        self.bytes_received = 0

    async def open(self, port):
        self._buffer, self._upgraded = b"", False
        await asyncio.get_running_loop().create_connection(lambda: self, "127.0.0.1", port)
        self.transport.write(
            f"GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: 127.0.0.1:{port}\r\n"
            f"Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            f"Cookie: {self.cookie}\r\n"
            f"Sec-WebSocket-Key: {base64.b64encode(os.urandom(16)).decode()}\r\n\r\n".encode()
        )

    def connected(self):
        pass

    def heard(self, text):
        """`text` is the event as JSON: its name and its message."""

    def emit(self, name, message):
        self._send("42" + json.dumps([name, message]))

    def close(self):
        if self.transport:
            self.transport.abort()

    def connection_made(self, transport):
        self.transport = transport

    def data_received(self, data):
        self.bytes_received += len(data)
        buffer, start = self._buffer + data, 0
        if not self._upgraded:
            if b"\r\n\r\n" not in buffer:
                self._buffer = buffer
                return
            self._upgraded, start = True, buffer.index(b"\r\n\r\n") + 4
        while len(buffer) - start >= 2:
            length, body = buffer[start + 1], start + 2
            if length >= 126:
                body += 2 if length == 126 else 8
                length = int.from_bytes(buffer[start + 2 : body])
            if body + length > len(buffer):
                break
            self._packet(buffer[body : body + length])
            start = body + length
        self._buffer = buffer[start:]

    def _packet(self, packet):
        if packet.startswith(b"42"):
            self.heard(packet[2:])
        elif packet == b"2":
            self._send("3")
        elif packet.startswith(b"40"):
            self.connected()
        elif packet.startswith(b"0"):
            self._send("40" + json.dumps(self.auth))

    def _send(self, text):
        body = text.encode()
        length = bytes([0x80 | len(body)]) if len(body) < 126 else b"\xfe" + len(body).to_bytes(2)
        self.transport.write(b"\x81" + length + NO_MASK + body)


def patch_in_place(view, patch):
    for operation in patch:
        *path, last = operation["path"].split("/")[1:]
        node = view
        for key in path:
            node = node[int(key) if isinstance(node, list) else key]
        if operation["op"] == "remove":
            del node[last]
        elif last == "-":
            node.append(operation["value"])
        else:
            node[int(last) if isinstance(node, list) else last] = operation["value"]
