"""What the commands to the server share."""

from abc import abstractmethod
from typing import Any

from pit.games.commands import Command
from pit.live.host import Host


class HostCommand(Command):
    @abstractmethod
    def run(self, host: Host) -> dict[str, Any] | None:
        """Act and return any reply, or raise `Refusal` before anything has changed."""
