"""The instructor opens and deletes classes."""

from typing import Literal

from pydantic import Field

from pit.classroom.instructor.people import MAX_BOTS
from pit.core.commands import Refusal
from pit.live.commands.command import ServerCommand
from pit.live.manager import ClassManager


class NewClass(ServerCommand):
    """Put the open class away and start another. With `bots`, it is a rehearsal that they fill."""

    type: Literal["new_class"] = "new_class"
    bots: int = Field(0, ge=0, le=MAX_BOTS)

    def run(self, manager: ClassManager) -> None:
        manager.new_class(bots=self.bots)


class LeaveRehearsal(ServerCommand):
    """Put the rehearsal away, and go back to the real class as it was left."""

    type: Literal["leave_rehearsal"] = "leave_rehearsal"

    def run(self, manager: ClassManager) -> None:
        if manager.room.rehearsal:
            manager.leave_rehearsal()


class OpenClass(ServerCommand):
    """Put the open class away and reopen a stored one."""

    type: Literal["open_class"] = "open_class"
    code: str = Field(max_length=20)

    def run(self, manager: ClassManager) -> None:
        _refuse_unknown_class(manager, self.code)
        manager.open_class(self.code)


class DeleteClass(ServerCommand):
    """Erase a class, with all that is stored about its students."""

    type: Literal["delete_class"] = "delete_class"
    code: str = Field(max_length=20)

    def run(self, manager: ClassManager) -> None:
        _refuse_unknown_class(manager, self.code)
        if self.code == manager.room.code:
            (manager.leave_rehearsal if manager.room.rehearsal else manager.new_class)()
        manager.store.delete_class(self.code)


CLASS_COMMANDS: list[type[ServerCommand]] = [NewClass, LeaveRehearsal, OpenClass, DeleteClass]


def _refuse_unknown_class(manager: ClassManager, code: str) -> None:
    if not manager.store.has_class(code):
        raise Refusal("no_such_class", "That class is not stored here any more.")
