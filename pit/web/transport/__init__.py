"""Every patch to Engine.IO, Socket.IO, eventlet and gevent.

Each goes through `replace` or `overriding`, so Pit refuses to start on a version that lacks what is patched.
"""

from typing import TypeVar

Subclass = TypeVar("Subclass", bound=type)


def replace(owner: object, name: str, value: object) -> None:
    """Replace an attribute, or an item if `owner` is a dictionary."""
    _require(owner, name)
    if isinstance(owner, dict):
        owner[name] = value
    else:
        setattr(owner, name, value)


def overriding(subclass: Subclass) -> Subclass:
    """A decorator for a subclass whose every member overrides one of the library's."""
    for name in vars(subclass):
        if not name.startswith("__"):
            _require(subclass.__base__, name)
    return subclass


def _require(owner: object, name: str) -> None:
    if name not in (owner if isinstance(owner, dict) else dir(owner)):
        raise ImportError(f"Pit patches `{name}`, which {owner!r} lacks. Install the versions in uv.lock.")
