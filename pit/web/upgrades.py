"""Engine.IO's upgrade from long polling to a WebSocket, made safe for proxies that let half of it through.

Engine.IO stops answering polls as soon as it is asked for a WebSocket. If a proxy passes that request on and
swallows the reply, the phone would hear nothing on either.
"""

from contextlib import suppress
from functools import partial
from typing import Any


def guard_upgrades(engine: Any) -> None:
    pass_on = engine.handlers["connect"]

    def take_over(line: str, environ: dict[str, Any]) -> Any:
        client = engine.sockets[line]
        client._upgrade_websocket = partial(_note_socket, environ, client._upgrade_websocket)
        client._websocket_handler = partial(_serve_once_probed, client, client._websocket_handler)
        return pass_on(line, environ)

    engine.on("connect", take_over)


def _note_socket(first: dict[str, Any], upgrade: Any, environ: dict[str, Any], start_response: Any) -> Any:
    """Cutting a client must close its WebSocket, which need not be the socket of its `first` request."""
    first["pit.websocket"] = environ["pit.socket"]
    return upgrade(environ, start_response)


def _serve_once_probed(client: Any, serve: Any, websocket: Any) -> Any:
    """Polling goes on until the browser's probe has come through the WebSocket, and again if that breaks."""
    if not client.connected:
        return serve(websocket)
    wait = websocket.wait
    with suppress(OSError):
        if probe := wait():
            unread = [probe]
            websocket.wait = lambda: unread.pop() if unread else wait()
            serve(websocket)
    client.upgrading = False
    return []
