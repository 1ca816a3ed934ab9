"""Requests leave the server's thread to orders between them."""

from contextlib import nullcontext
from types import SimpleNamespace

import pytest

from pit.web import turns


@pytest.mark.parametrize(
    ("path", "query", "is_playing", "pauses"),
    [
        ("/join/KMXR4", "sid=1", True, 4),
        ("/socket.io/", "EIO=4", True, 4),
        ("/socket.io/", "EIO=4&sid=1", True, 0),
        ("/socket.io/", "EIO=4", False, 0),
    ],
)
def test_in_a_hand_requests_pause_after_each_turn_unless_they_carry_orders(
    monkeypatch, path, query, is_playing, pauses
):
    clock, paused = SimpleNamespace(seconds=0), []
    monkeypatch.setattr(turns, "time", SimpleNamespace(monotonic=lambda: clock.seconds))

    def slow_app(environ, start_response):
        clock.seconds += turns.TURN_SECONDS * 0.4
        return [b"page"]

    app = turns.InTurns(slow_app, nullcontext(), paused.append)
    app.is_playing = is_playing
    assert [app({"PATH_INFO": path, "QUERY_STRING": query}, None) for _ in range(12)] == [[b"page"]] * 12
    assert len(paused) == pauses
