"""The people in a class, and the secrets that tell who is who."""

from dataclasses import dataclass, field

from pit.classroom.events import PROGRAM, KeyIssued, OneTimeCodeSet, RejoinCodeIssued, Status
from pit.core.events import Event
from pit.core.money import STARTING_BANK_CENTS

MAX_STUDENTS = 2000


@dataclass
class Student:
    """Everyone has an `alias`. It is also their `name`, unless a name was typed.

    A student who is removed goes by their alias, and `hidden_name` keeps the other for the instructor alone.
    """

    id: int
    alias: str
    name: str
    bot: str | None = None
    status: Status = "in"
    named_by_instructor: bool = False
    hidden_name: str = ""
    ready: bool = False
    sitting_out: bool = False
    connected: bool = False
    seen_since_deal: bool = True
    table: int | None = None
    bank_cents: int = STARTING_BANK_CENTS
    scored_hands: int = 0

    def rename(self, name: str, *, imposed: bool) -> None:
        if imposed:
            self.named_by_instructor, self.hidden_name = True, ""
        elif name == self.alias != self.name and self.status in ("removed", "banned"):
            self.hidden_name = self.name
        self.name = name

    @property
    def is_program(self) -> bool:
        return self.bot == PROGRAM

    @property
    def played_by_server(self) -> bool:
        return self.bot not in (None, PROGRAM)

    @property
    def present(self) -> bool:
        return self.status == "in" and (self.connected or self.played_by_server)

    @property
    def is_ready(self) -> bool:
        return self.ready or self.played_by_server

    @property
    def gets_a_seat(self) -> bool:
        """Phones lock between hands, so only missing a whole hand and staying away loses a seat."""
        return self.status == "in" and not self.sitting_out and (self.present or self.seen_since_deal)


@dataclass
class Credentials:
    """Folded from the events that are not public. No view for the room reads it."""

    students: dict[str, int] = field(default_factory=dict)
    keys: dict[int, str] = field(default_factory=dict)
    # The keys whose seat a rejoin code took to another browser.
    replaced: set[str] = field(default_factory=set)
    rejoin_codes: dict[int, str] = field(default_factory=dict)
    one_time_codes: dict[int, str | None] = field(default_factory=dict)

    def apply(self, event: Event) -> None:
        match event:
            case KeyIssued():
                if (old_key := self.keys.pop(event.student, None)) is not None:
                    del self.students[old_key]
                    self.replaced.add(old_key)
                self.replaced.discard(event.key)
                if (old_student := self.students.get(event.key)) is not None:
                    del self.keys[old_student]
                self.students[event.key], self.keys[event.student] = event.student, event.key
            case RejoinCodeIssued():
                self.rejoin_codes[event.student] = event.code
            case OneTimeCodeSet():
                self.one_time_codes[event.student] = event.code

    def holder_of(self, code: str) -> int | None:
        issued = [*self.rejoin_codes.items(), *self.one_time_codes.items()]
        return next((student for student, own in issued if own == code), None)
