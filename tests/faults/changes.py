"""Faults to put into a server as it starts. `Server` takes these functions as its `changes`."""

import _socket
import errno
import os
import socket
from importlib import import_module
from pathlib import Path

from pit.bots.reaction_delay import ReactionDelay
from pit.network.addresses import Interface, Network
from pit.web import server
from pit.web.sockets import Sockets

DESCRIPTORS = 128


def few_descriptors():
    import resource

    resource.setrlimit(resource.RLIMIT_NOFILE, (DESCRIPTORS, DESCRIPTORS))


def accept_of_windows():
    """It fails for a visitor who has already reset the connection."""
    import gevent._socket3

    def accept(listener):
        descriptor, address = _socket.socket._accept(listener)
        visitor = socket.socket(fileno=descriptor)
        if visitor.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR):
            visitor.close()
            print("reset", flush=True)
            raise ConnectionResetError(errno.ECONNRESET, "An existing connection was forcibly closed")
        return visitor.detach(), address

    socket.socket._accept = gevent._socket3._wrefsocket._accept = accept


def broken_bots():
    ReactionDelay.look = lambda *_: 1 / 0


def six_sockets():
    server.Sockets = lambda *arguments, capacity: Sockets(*arguments, capacity=6)


def address_from_a_file():
    """This decides only what the QR code says. The server still listens where `--host` tells it to."""

    def interfaces():
        return [Interface("wlan0", Path(os.environ["ADDRESS_FILE"]).read_text() or "192.0.2.7")]

    import_module("pit.cli.serve").Network = lambda _, port, url: Network("", port, url, interfaces)
