"""`pit` with the `accept()` of Windows, which fails for a visitor who has already reset the connection."""

import _socket
import errno
import socket

import gevent._socket3

from pit.cli import main


def accept(listener):
    descriptor, address = _socket.socket._accept(listener)
    visitor = socket.socket(fileno=descriptor)
    if visitor.getsockopt(socket.SOL_SOCKET, socket.SO_ERROR):
        visitor.close()
        print("reset", flush=True)
        raise ConnectionResetError(errno.ECONNRESET, "An existing connection was forcibly closed")
    return visitor.detach(), address


if __name__ == "__main__":
    socket.socket._accept = gevent._socket3._wrefsocket._accept = accept
    main()
