"""The instructor opens, puts away and deletes classes, and gives one a roster."""

from typing import Any, Literal

from pydantic import Field

from pit.classroom import instructor
from pit.classroom.instructor.people import MAX_BOTS
from pit.classroom.instructor.setup import Configure
from pit.classroom.roster import RosterSet
from pit.core.commands import Refusal
from pit.live.commands.command import ServerCommand
from pit.live.manager import ClassManager
from pit.live.session import Session


def stored_course(manager: ClassManager, code: str) -> str:
    if code not in manager.store.courses:
        raise Refusal("no_such_course", "That course is not stored here any more.")
    return code


class NewClass(ServerCommand):
    """Start another class, in the place of this one or `alongside` it, and in a `course` if one is given.
    With `bots`, it is a rehearsal. In a `make_up`, students play on their own.
    """

    type: Literal["new_class"] = "new_class"
    bots: int = Field(0, ge=0, le=MAX_BOTS)
    alongside: bool = False
    make_up: bool = False
    course: str | None = Field(None, max_length=20)

    def run(self, manager: ClassManager, session: Session) -> dict[str, Any]:
        course = None if self.course is None else stored_course(manager, self.course)
        if self.bots and not course:
            course = manager.store.courses.course_of(session.code)
        opened = manager.new_class(session, course, bots=self.bots, alongside=self.alongside)
        if self.make_up:
            instructor.carry_out(opened.room, Configure(dealing="alone", title="Make-up"), manager.rng)
            opened.save()
        return {"code": opened.code}


class LeaveRehearsal(ServerCommand):
    """Put the rehearsal away, and go back to the real class as it was left."""

    type: Literal["leave_rehearsal"] = "leave_rehearsal"

    def run(self, manager: ClassManager, session: Session) -> None:
        if session.room.rehearsal:
            manager.leave_rehearsal(session)


class AboutStoredClass(ServerCommand):
    code: str = Field(max_length=20)

    def stored_code(self, manager: ClassManager) -> str:
        if not manager.store.has_class(self.code):
            raise Refusal("no_such_class", "That class is not stored here any more.")
        return self.code


class OpenClass(AboutStoredClass):
    """Reopen a stored class, in the place of this one or `alongside` it."""

    type: Literal["open_class"] = "open_class"
    alongside: bool = False

    def run(self, manager: ClassManager, session: Session) -> None:
        if not (found := manager.find_in_turns(self.stored_code(manager), even_if_put_away=True)):
            raise Refusal("damaged_class", "That class is damaged, and cannot be read. Restore a backup.")
        if self.alongside:
            manager.open_classes.add(found.code)
        else:
            manager.reopen(found, session)


class PutAway(AboutStoredClass):
    """Pause a class and close it to phones. It is kept, and can be reopened."""

    type: Literal["put_away"] = "put_away"

    def run(self, manager: ClassManager, session: Session) -> None:
        manager.close(self.stored_code(manager))


class DeleteClass(AboutStoredClass):
    """Erase a class, with all that is stored about its students."""

    type: Literal["delete_class"] = "delete_class"
    erases = True

    def run(self, manager: ClassManager, session: Session) -> None:
        manager.delete(self.stored_code(manager))


class UseRoster(ServerCommand):
    """Put an uploaded roster in the place of the class's. With null, the class has none any more."""

    type: Literal["use_roster"] = "use_roster"
    upload: str | None

    def run(self, manager: ClassManager, session: Session) -> None:
        rosters = manager.jobs.rosters
        session.room.log_events(
            [RosterSet(() if self.upload is None else rosters.held(session.code, self.upload))]
        )
        rosters.drop(self.upload)
