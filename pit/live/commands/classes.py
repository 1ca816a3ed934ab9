"""The instructor opens and deletes classes."""

from typing import Literal

from pydantic import Field

from pit.classroom.instructor.people import MAX_BOTS
from pit.games.commands import Refusal
from pit.live.commands.command import HostCommand
from pit.live.host import Host


class NewClass(HostCommand):
    """Put the open class away and start another. With `bots`, it is a rehearsal that they fill."""

    type: Literal["new_class"] = "new_class"
    bots: int = Field(0, ge=0, le=MAX_BOTS)

    def run(self, host: Host) -> None:
        host.new_class(bots=self.bots)


class LeaveRehearsal(HostCommand):
    """Put the rehearsal away, and go back to the real class as it was left."""

    type: Literal["leave_rehearsal"] = "leave_rehearsal"

    def run(self, host: Host) -> None:
        if host.room.rehearsal:
            host.leave_rehearsal()


class OpenClass(HostCommand):
    """Put the open class away and reopen a stored one."""

    type: Literal["open_class"] = "open_class"
    code: str = Field(max_length=20)

    def run(self, host: Host) -> None:
        _refuse_unknown_class(host, self.code)
        host.open_class(self.code)


class DeleteClass(HostCommand):
    """Erase a class, with all that is stored about its students."""

    type: Literal["delete_class"] = "delete_class"
    code: str = Field(max_length=20)

    def run(self, host: Host) -> None:
        _refuse_unknown_class(host, self.code)
        if self.code == host.room.code:
            (host.leave_rehearsal if host.room.rehearsal else host.new_class)()
        host.store.delete_class(self.code)


CLASS_COMMANDS: list[type[HostCommand]] = [NewClass, LeaveRehearsal, OpenClass, DeleteClass]


def _refuse_unknown_class(host: Host, code: str) -> None:
    if not host.store.has_class(code):
        raise Refusal("no_such_class", "That class is not stored here any more.")
