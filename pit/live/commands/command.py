"""What the commands to the server share."""

from abc import abstractmethod
from typing import Any, ClassVar

from pit.core.commands import Command
from pit.live.manager import ClassManager
from pit.live.session import Session


class ServerCommand(Command):
    """A command that needs more than a classroom. `session` is the class of the console that sent it."""

    erases: ClassVar[bool] = False
    """Whether its answer has to wait until what it deleted has gone from the disk."""

    @abstractmethod
    def run(self, manager: ClassManager, session: Session) -> dict[str, Any] | None:
        """Act and return any reply, or raise `Refusal` or `NotReady` before anything has changed."""
