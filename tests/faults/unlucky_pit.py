"""`pit` with a broken bot, room for six sockets, and a made-up network address that a test can change."""

import os
from importlib import import_module
from pathlib import Path

from pit.bots.reaction_delay import ReactionDelay
from pit.cli import main
from pit.network.addresses import Interface, Network
from pit.web import server
from pit.web.sockets import Sockets


def interfaces():
    return [Interface("wlan0", Path(os.environ["ADDRESS_FILE"]).read_text() or "192.0.2.7")]


if __name__ == "__main__":
    ReactionDelay.look = lambda *_: 1 / 0
    server.Sockets = lambda *arguments, capacity: Sockets(*arguments, capacity=6)
    # This decides only what the QR code says. The server still listens where `--host` tells it to.
    import_module("pit.cli.serve").Network = lambda _, port, url: Network("", port, url, interfaces)
    main()
