"""The tunnel of `pit serve`: its option, its listener, and the line that announces it."""

import os
import shlex
import shutil
import socket
import threading
import time

import click

from pit.live.manager import ClassManager
from pit.network.addresses import TUNNEL_AT_START
from pit.tunnel.cloudflared import Cloudflared
from pit.tunnel.supervisor import Tunnel
from pit.web import server as web_server

LOOK_SECONDS = 0.2


def read_command(context: click.Context, parameter: click.Parameter, text: str | None) -> list[str] | None:
    """A command line as its words. Quotes group them, and nothing else is special."""
    if text is None:
        return None
    try:
        words = shlex.split(text.replace("\\", "\\\\") if os.name == "nt" else text)
    except ValueError as error:
        raise click.BadParameter(f"{error}.") from None
    if not words or not (program := shutil.which(words[0])):
        raise click.BadParameter(f"there is no program called {words[0]!r}." if words else "it is empty.")
    return [program, *words[1:]]


def attach_tunnel(manager: ClassManager, command: list[str] | None, *, start: bool) -> socket.socket:
    """Give the manager a tunnel that ends with this command, and return the listener that it forwards to.

    Having a listener to itself tells its visitors from this computer's own, whatever headers they send.
    """
    listener = web_server.listen("127.0.0.1", 0)
    manager.network.tunnel = tunnel = Tunnel(
        Cloudflared(manager.store.folder),
        listener.getsockname()[1],
        own_url=manager.network.instructor_url,
        command=command,
    )
    click.get_current_context().call_on_close(tunnel.close)
    if start or command or manager.store.settings.get(TUNNEL_AT_START):
        tunnel.start()
    return listener


def announce_public_links(manager: ClassManager) -> None:
    """Print the join link through the tunnel whenever it changes. A thread does, as terminals can block."""

    def watch() -> None:
        printed = None
        while True:
            url = manager.network.tunnel_url
            if (link := url and f"{url}/join/{manager.default.code}") and link != printed:
                click.echo(f"Public: {link}")
            printed = link
            time.sleep(LOOK_SECONDS)

    if manager.network.tunnel:
        threading.Thread(target=watch, daemon=True).start()
