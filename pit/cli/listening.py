"""Which port `pit serve` takes."""

import errno
import socket

import click

from pit.store import Store
from pit.web import server as web_server

# Not Flask's 5000, which macOS keeps for AirPlay.
DEFAULT_PORT = 8740
PORTS_TO_TRY = 20
LAST_PORT = "last_port"


def listen(store: Store, address: str, port: int | None) -> socket.socket:
    """Phones find a restarted server only on the port that it had, so that one is tried first."""
    last = int(store.settings.get(LAST_PORT) or DEFAULT_PORT)
    for candidate in [last, *range(DEFAULT_PORT, DEFAULT_PORT + PORTS_TO_TRY)] if port is None else [port]:
        try:
            return web_server.listen(address, candidate)
        except OSError as error:
            if error.errno not in (errno.EADDRINUSE, errno.EACCES):
                raise click.ClickException(
                    f"Pit cannot listen on {address!r}: it is not an address of this computer. Check --host."
                ) from None
    raise click.ClickException(f"Port {candidate} is taken or reserved. Choose another with --port.")
