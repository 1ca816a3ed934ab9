"""The kinds of tunnel: the command that starts each, and what its output means."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from pit.tunnel import problems
from pit.tunnel.problems import Problem

MOST_ADDRESSES = 20
LONGEST_QUOTATION = 200

_COLOURS = re.compile(r"\x1b\[[0-9;?]*[A-Za-z]")
_URL = re.compile(r"https?://[^\s\"'<>|,;)\\]+", re.IGNORECASE)


def origin_of(url: str) -> str | None:
    """An address in the form that browsers send as their origin, or None if it has a path or is none."""
    with suppress(ValueError):
        parts = urlsplit(url.strip().lower())
        usual_port = {"http": 80, "https": 443}.get(parts.scheme)
        if usual_port and parts.hostname and not (parts.path.strip("/") or parts.query or parts.username):
            place = parts.netloc.removesuffix(f":{usual_port}") if parts.port == usual_port else parts.netloc
            return f"{parts.scheme}://{place}"
    return None


class Provider:
    """One run of a tunnel's command, and what its output has said so far. Any address in it may be Pit's."""

    def __init__(self, command: Sequence[str], target: str) -> None:
        """`target` is the address of Pit that the tunnel should pass its visitors to."""
        self.command = command
        self.target = target
        self.environment = dict(os.environ)
        self.addresses: tuple[str, ...] = ()
        self.connected = True
        self.problem: Problem | None = None
        self.last_words = ""

    def hear(self, line: str) -> None:
        if line := _COLOURS.sub("", line).strip():
            self.last_words = line[-LONGEST_QUOTATION:]
            self._interpret(line)

    def _interpret(self, line: str) -> None:
        self._note_addresses([url.rstrip(".:!") for url in _URL.findall(line)])

    def _note_addresses(self, urls: list[str]) -> None:
        origins = filter(None, map(origin_of, urls))
        self.addresses = tuple(dict.fromkeys([*self.addresses, *origins]))[-MOST_ADDRESSES:]


class _Cloudflared(Provider):
    """A run of cloudflared. Its address is printed before it works, so `connected` says when to try it."""

    _refused: Problem

    def __init__(self, program: Path, config: Path, arguments: list[str], target: str) -> None:
        # QUIC is often blocked, an update would restart it, and the user's own settings would misroute it.
        options = ["--config", str(config), "--no-autoupdate", "--protocol", "http2"]
        super().__init__([str(program), "tunnel", *options, *arguments], target)
        self.environment = {
            name: value for name, value in os.environ.items() if not name.startswith("TUNNEL_")
        }
        self.connected = False

    def _interpret(self, line: str) -> None:
        if "Registered tunnel connection" in line:
            self.connected, self.problem = True, None
        elif "Tunnel token is not valid" in line or (
            "Register tunnel error" in line and "Unauthorized" in line
        ):
            self.problem = self._refused
        elif "429 Too Many Requests" in line or "status 429" in line:
            self.problem = problems.RATIONED
        elif "failed to request quick Tunnel" in line or "edge discovery" in line or "is unreachable" in line:
            self.problem = problems.OFFLINE
        elif "Unable to establish connection with Cloudflare edge" in line:
            # A network that has let it through once does not block it.
            self.problem = problems.OFFLINE if self.connected else problems.BLOCKED


class QuickTunnel(_Cloudflared):
    """Cloudflare's free tunnel, which needs no account and has a new address at each start."""

    _refused = problems.EXPIRED

    def __init__(self, program: Path, config: Path, target: str) -> None:
        super().__init__(program, config, ["--url", target], target)

    def _interpret(self, line: str) -> None:
        super()._interpret(line)
        # The address stands alone in a box. The other links in the banner are Cloudflare's own pages.
        self._note_addresses(re.findall(r"\|\s+(https?://\S+)\s+\|", line))


class NamedTunnel(_Cloudflared):
    """A tunnel from a Cloudflare account, which also holds its host names and where they lead."""

    _refused = problems.BAD_TOKEN

    def __init__(self, program: Path, config: Path, token: str, target: str) -> None:
        super().__init__(program, config, ["run"], target)
        # Unlike an argument, this is hidden from the computer's other users.
        self.environment["TUNNEL_TOKEN"] = self._token = token

    def hear(self, line: str) -> None:
        super().hear(line.replace(self._token, "…"))

    def _interpret(self, line: str) -> None:
        super()._interpret(line)
        if "Updated to new configuration" in line:
            self.addresses = ()
            names = re.findall(r'hostname\\?":\s*\\?"([\w.:-]+)', line)
            self._note_addresses([f"https://{name}" for name in names])
        if self.connected and self.problem in (None, problems.NO_ROUTE):
            self.problem = None if self.addresses else problems.NO_ROUTE
