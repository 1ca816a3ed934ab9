"""`pit serve`."""

import errno
import importlib.util
import logging
import signal
import socket
import threading
import webbrowser
from ipaddress import ip_network
from pathlib import Path
from random import SystemRandom

import click

from pit.classroom.instructor.people import MAX_BOTS
from pit.cli.awake import awake_while
from pit.cli.common import data_option, open_store, take_folder, wait_for_turn
from pit.cli.link import CONSOLE_BASE, DEFAULT_PORT, console_link
from pit.cli.terminal import queued_output
from pit.cli.tunnel import announce_public_links, attach_tunnel, read_command
from pit.live.clock import SystemClock
from pit.live.manager import ClassManager
from pit.network.addresses import AddressRange, Network
from pit.store import Store
from pit.store.database import is_on_network
from pit.store.integrity import IntegrityCheck
from pit.tunnel.providers import origin_of
from pit.web import server as web_server

# Nothing sends SIGTERM on Windows, where a program is asked to stop with Ctrl-Break.
STOP_SIGNALS = (signal.SIGINT, getattr(signal, "SIGBREAK", signal.SIGTERM))
PORTS_TO_TRY = 20
LAST_PORT = "last_port"


def _origin(context: click.Context, parameter: click.Parameter, url: str | None) -> str | None:
    """A public address in the form that browsers send as their origin."""
    if url is None:
        return None
    if origin := origin_of(url):
        return origin
    raise click.BadParameter(f"{url!r} must be a whole address with no path, like https://pit.example.edu")


@click.command(context_settings={"auto_envvar_prefix": "PIT"})
@click.option("--host", default="0.0.0.0", help="The address to listen on. By default, all of them.")
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help=f"The port to listen on. By default the last one used, {DEFAULT_PORT} or the next that is free.",
)
@data_option
@click.option("--public-url", callback=_origin, metavar="URL", help="The address of a proxy in front of Pit.")
@click.option(
    "--tunnel", is_flag=True, help="Get a public address from Cloudflare, as the console's button does."
)
@click.option(
    "--tunnel-command",
    callback=read_command,
    allow_from_autoenv=False,
    metavar="COMMAND",
    help="Get a public address by running this instead, with {port} for the port to forward to.",
)
@click.option(
    "--trusted-proxy",
    type=ip_network,
    multiple=True,
    metavar="ADDRESS",
    help="A proxy on another computer or container, or a range like 10.0.0.0/24. It needs --public-url.",
)
@click.option("--reuse", is_flag=True, help="If Pit is already running with this folder, open its console.")
@click.option("--no-browser", is_flag=True, help="Do not open the console in a browser.")
@click.option(
    "--server", type=click.Choice(["eventlet", "gevent"]), default="eventlet", help="The web server."
)
@click.option("--demo", type=click.IntRange(1, MAX_BOTS), metavar="N", help="Open a rehearsal with N bots.")
def serve(
    host: str,
    port: int | None,
    data: Path,
    public_url: str | None,
    tunnel: bool,
    tunnel_command: list[str] | None,
    trusted_proxy: tuple[AddressRange, ...],
    reuse: bool,
    no_browser: bool,
    server: web_server.ServerName,
    demo: int | None,
) -> None:
    """Start the server, and reopen the unfinished class or open a new one."""
    if not importlib.util.find_spec(server):
        raise click.ClickException(f"{server} is not installed. Install Pit with its `{server}` extra.")
    if public_url and (tunnel or tunnel_command):
        raise click.UsageError("A tunnel brings its own address. Leave out --public-url.")
    if trusted_proxy and not public_url:
        raise click.UsageError(
            "--trusted-proxy needs --public-url, the address at which that proxy is reached."
        )
    click.get_current_context().with_resource(queued_output())
    logging.basicConfig(format="%(asctime)s %(message)s", datefmt="%H:%M:%S")
    starting = wait_for_turn(data)
    if not take_folder(data):
        starting.release()
        _defer_to_running_pit(data, reuse=reuse, no_browser=no_browser)
        return
    integrity_check = IntegrityCheck(data)
    integrity_check.refuse_if_damaged()
    store = open_store(data, has_folder=True)
    listener = listen(store, host, port)
    network = Network(host, listener.getsockname()[1], public_url)
    network.trusted_proxies = trusted_proxy
    manager = ClassManager(store, network, SystemClock(), SystemRandom())
    with store.transaction():
        manager.start()
        if demo:
            manager.new_class(manager.default, None, bots=demo)
        store.settings.put(CONSOLE_BASE, network.instructor_url)
        if port is None:
            store.settings.put(LAST_PORT, str(network.port))
    listeners = [listener] if public_url else [listener, attach_tunnel(manager, tunnel_command, start=tunnel)]
    starting.release()
    if is_on_network(data):
        manager.services.warn(
            f"Your classes are in a network folder, {data}, where they can be damaged. After class, stop "
            "Pit, copy that whole folder to this computer's own disk, and start Pit with --data and the copy."
        )
    integrity_check.report_later(manager.services.warn)
    manager.services.file_is_sound = integrity_check.has_passed
    console_url = console_link(store)

    def announce() -> None:
        click.echo(f"Console: {console_url}")
        click.echo(f"Projector: {network.instructor_url}/projector/{manager.default.code}")
        click.echo(f"Join: {network.join_url(manager.default.code)}")
        click.echo("Keep this window open during class. Ctrl-C stops Pit, and loses nothing.", err=True)
        announce_public_links(manager)
        if not no_browser:
            # Some browsers do not return until their window closes.
            threading.Thread(target=webbrowser.open, args=[console_url], daemon=True).start()

    stopping = threading.Event()
    for stop_signal in STOP_SIGNALS:
        signal.signal(stop_signal, lambda *_: stopping.set())
    with awake_while(manager.is_in_use):
        web_server.serve(manager, listeners, server, announce, stopping.is_set)
    # Python drops its handlers as it exits, and a second Ctrl-C would make a clean stop look like a crash.
    for stop_signal in STOP_SIGNALS:
        signal.signal(stop_signal, signal.SIG_IGN)
    click.echo("Pit has stopped. Start it again to carry on with this class.", err=True)


def _defer_to_running_pit(folder: Path, *, reuse: bool, no_browser: bool) -> None:
    if not reuse:
        raise click.ClickException(
            f"Pit is already running with {folder}. Use that one (`pit link` prints a link to its console), "
            "or stop it first."
        )
    console_url = console_link(open_store(folder))
    click.echo(f"Console: {console_url}")
    click.echo("Pit is already running in another window. Keep that one open, and close this one.", err=True)
    if not no_browser:
        webbrowser.open(console_url)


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
