"""The Socket.IO client, as `pit bot` needs it."""

from functools import partial
from typing import Any

import socketio

from pit.web.transport import replace


class InOrderClient(socketio.Client):  # type: ignore[misc]
    """The stock client gives each message a thread of its own, so patches could overtake each other."""

    def __init__(self, **options: Any) -> None:
        super().__init__(**options)
        replace(self.eio, "_trigger_event", partial(_in_this_thread, self.eio._trigger_event))

    def abort(self) -> None:
        """Disconnect without waiting for the server."""
        self.eio.disconnect(abort=True)
        # That may discard its own signal to the writing thread, which would log an error much later.
        self.eio.queue.put(None)


def _in_this_thread(trigger: Any, *arguments: object, **options: object) -> object:
    return trigger(*arguments, **options | {"run_async": False})
