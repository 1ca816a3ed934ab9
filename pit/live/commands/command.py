"""What the commands to the server share."""

from abc import abstractmethod
from typing import Any

from pit.core.commands import Command
from pit.live.manager import ClassManager


class ServerCommand(Command):
    @abstractmethod
    def run(self, manager: ClassManager) -> dict[str, Any] | None:
        """Act and return any reply, or raise `Refusal` before anything has changed."""
