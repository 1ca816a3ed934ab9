"""Bad Wi-Fi between a browser and a server, both on loopback."""

import socket
import threading
import time
from contextlib import suppress


class Proxy:
    """`delay` holds up each piece of traffic. A way that is not open swallows it, as a dead link would."""

    def __init__(self, server):
        self.delay = 0
        self.to_server_open = self.to_phone_open = True
        self.refuses = lambda request: False
        self.refused = 0
        # Which part of a WebSocket's handshake vanishes: "request", "reply" or None.
        self.swallows = None
        self._target = ("127.0.0.1", int(server.port))
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets = []
        self.port = self._listener.getsockname()[1]
        threading.Thread(target=self._accept, daemon=True).start()

    def cut(self):
        """Break every connection, so that both ends know."""
        broken, self._sockets = self._sockets, []
        hang_up(*broken)

    def close(self):
        hang_up(self._listener)
        self.cut()

    def _accept(self):
        with suppress(OSError):
            while True:
                phone, _ = self._listener.accept()
                try:
                    server = socket.create_connection(self._target)
                except OSError:
                    hang_up(phone)
                    continue
                self._sockets += [phone, server]
                for ends in ((phone, server, True), (server, phone, False)):
                    threading.Thread(target=self._carry, args=ends, daemon=True).start()

    def _carry(self, source, sink, to_server):
        lost = False
        with suppress(OSError):
            while data := source.recv(65_536):
                if to_server and self.refuses(data):
                    self.refused += 1
                    break
                time.sleep(self.delay)
                # A stream with a hole in it is no use, so this connection stays dead.
                lost |= not (self.to_server_open if to_server else self.to_phone_open)
                if self.swallows == ("request" if to_server else "reply"):
                    lost |= b"upgrade: websocket" in data.lower()
                if not lost:
                    sink.sendall(data)
        hang_up(source, sink)


def hang_up(*sockets):
    for each in sockets:
        with suppress(OSError):
            each.shutdown(socket.SHUT_RDWR)
        each.close()
