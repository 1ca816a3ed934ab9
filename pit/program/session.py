"""A program's stay in a class: connecting, playing, connecting again and leaving."""

import secrets
import time
from collections.abc import Callable
from contextlib import closing, suppress
from typing import NoReturn

from pit.program.link import Address, Disconnected, Link, steady_ms
from pit.program.player import CannotPlay, ClassOver, Player

TICK_SECONDS = 0.05
RECONNECT_SECONDS = 1
LEAVE_SECONDS = 2


def play(player: Player, address: Address, token: str, say: Callable[[str], None]) -> NoReturn:
    """Play until `ClassOver`, `CannotPlay` or Ctrl-C. Once it has joined, it never gives up reconnecting."""
    cut_off = False
    while True:
        try:
            with closing(Link(address, token)) as link:
                link.connect()
                if cut_off:
                    cut_off = False
                    say("Connected again.")
                _play_while_connected(player, link)
        except Disconnected as error:
            if not player.has_joined:
                advice = "Check the link, and that this computer can open it in a browser."
                raise CannotPlay(
                    error.refusal or f"Pit does not answer at {address.origin}. {advice}"
                ) from None
            if not cut_off:
                cut_off = True
                say("The connection is lost. Trying again, with the seat kept.")
            time.sleep(RECONNECT_SECONDS)


def _play_while_connected(player: Player, link: Link) -> NoReturn:
    player.start_connection()
    try:
        while True:
            for heard in link.receive(TICK_SECONDS):
                player.hear(*heard)
            if command := player.next_command(steady_ms()):
                link.send(command)
    except (Disconnected, ClassOver):
        raise
    except BaseException:
        if player.views["me"].get("status") == "in":
            _leave(link)
        raise


def _leave(link: Link) -> None:
    """Give the seat up, or the next hand would be dealt to a program that has stopped."""
    command_id, until = secrets.token_hex(12), time.monotonic() + LEAVE_SECONDS
    with suppress(Disconnected):
        link.send({"id": command_id, "type": "leave"})
        while time.monotonic() < until:
            if any(
                each["id"] == command_id for news, _ in link.receive(TICK_SECONDS) for each in news["answers"]
            ):
                return
