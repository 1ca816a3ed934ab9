"""How a browser becomes a student of a class, says who they are, or gets its seat back."""

from dataclasses import dataclass
from random import Random
from typing import Literal

from pit.classroom import events, programs
from pit.classroom.events import Outcome
from pit.classroom.names import REJOIN_CODE_LENGTH, new_alias, new_code, read_code, read_name, tidy
from pit.classroom.room import Classroom
from pit.classroom.roster import MAX_IDENTITY_LENGTH, Identified, exact_key
from pit.classroom.student_command import StudentCommand, member
from pit.classroom.students import MAX_STUDENTS, Student
from pit.core.commands import Refusal


@dataclass(frozen=True)
class Known:
    """What a course has for a student who joins one of its classes, so that they need type nothing."""

    alias: str = ""
    code: str = ""
    name: str = ""
    imposed: bool = False
    identity: str = ""


class Join(StudentCommand):
    """Enter the class, or come back after leaving. `name` and `identity` count if the class asks.
    A `program` is labelled, held to a human pace and never graded. A course knows a browser that has been to
    one of its classes, unless it joins `anew`.
    """

    type: Literal["join"] = "join"
    name: str = ""
    identity: str = ""
    program: bool = False
    anew: bool = False

    def decide(self, room: Classroom, key: str, rng: Random) -> Outcome:
        return self.decide_for(Known(), room, key, rng)

    def decide_for(self, known: Known, room: Classroom, key: str, rng: Random) -> Outcome:
        student = room.student_with(key)
        if student and student.status == "in":
            return
        _refuse_if_banned(student)
        if room.ended:
            raise Refusal("class_ended", "This class has ended.")
        if room.settings.locked:
            raise Refusal("locked", "Joining is locked. Ask your instructor to let you in.")
        is_program = programs.joins_as_program(room, student, asked=self.program)
        taken = room.names_in_use(but=student)
        may_type = room.settings.names == "typed" and not (student and student.named_by_instructor)
        if known.imposed:
            name = None if known.name in taken else known.name
        else:
            name = (
                read_name(self.name or known.name, taken)
                if may_type and (self.name or not is_program)
                else None
            )
        if student:
            # A name that the instructor chose is safe to show again. One that the student typed may not be.
            given = student.hidden_name if student.named_by_instructor else ""
            yield events.Renamed(
                student.id, name or (given if given and given not in taken else student.name)
            )
            yield events.StatusChanged(student.id, "in")
            yield from _identified(room, student.id, "" if is_program else self.identity)
            return
        if len(room.students) >= MAX_STUDENTS:
            raise Refusal("class_full", f"This class is full: Pit takes {MAX_STUDENTS:,} students.")
        new_id = len(room.students) + 1
        alias = known.alias if known.alias and known.alias not in taken else new_alias(taken, rng)
        yield events.Joined(new_id, alias, name or alias, bot=events.PROGRAM if is_program else None)
        if name and known.imposed:
            yield events.Renamed(new_id, name, imposed=True)
        yield events.KeyIssued(new_id, key)
        yield events.RejoinCodeIssued(new_id, known.code or new_code(REJOIN_CODE_LENGTH, rng))
        yield from _identified(room, new_id, "" if is_program else self.identity or known.identity)


class Identify(StudentCommand):
    """Give a student ID or e-mail address after joining, or correct it."""

    type: Literal["identify"] = "identify"
    identity: str

    def decide(self, room: Classroom, key: str, rng: Random) -> Outcome:
        programs.refuse_if_program(room.student_with(key))
        student = member(room, key, even_if_ended=True)
        if not room.settings.ask_identity:
            raise Refusal("identity_not_asked", "This class does not ask for a student ID.")
        if room.ended and student.id in room.grading.typed:
            raise Refusal("class_ended", "This class has ended. Ask your instructor to correct it.")
        if not tidy(self.identity):
            raise Refusal("identity_missing", "Type your student ID or e-mail address first.")
        return _identified(room, student.id, self.identity)


class Rejoin(StudentCommand):
    """Bring a seat to this browser, with its rejoin code or a one-time code from the instructor."""

    type: Literal["rejoin"] = "rejoin"
    code: str

    def decide(self, room: Classroom, key: str, rng: Random) -> Outcome:
        code, current = read_code(self.code), room.student_with(key)
        holder = room.credentials.holder_of(code)
        if holder is None:
            raise Refusal(
                "wrong_code", "That is nobody's code. Check it, or ask your instructor for a new one."
            )
        _refuse_if_banned(current)
        _refuse_if_banned(room.students[holder])
        if current and current.id != holder and current.status == "in":
            # One browser is one student, so whoever this browser joined as in the meantime goes.
            yield events.StatusChanged(current.id, "left")
        yield events.KeyMoved(holder, key)
        if room.students[holder].status == "left":
            # Joining may be locked or over by now, and the code proves that they belong.
            yield events.StatusChanged(holder, "in")
        if room.credentials.one_time_codes.get(holder) == code:
            yield events.OneTimeCodeSet(holder, None)


def _refuse_if_banned(student: Student | None) -> None:
    if student and student.status == "banned":
        raise Refusal("banned", "The instructor has removed you from this class.")


def _identified(room: Classroom, student: int, typed: str) -> Outcome:
    """A student says who they are. Nothing happens if the class does not ask, or they leave it empty.

    The answer never depends on the roster or on what others have typed, so a phone learns nothing of either.
    """
    if not room.settings.ask_identity or not (identity := tidy(typed)):
        return
    if len(identity) > MAX_IDENTITY_LENGTH:
        raise Refusal("identity_too_long", f"That can have {MAX_IDENTITY_LENGTH} characters at most.")
    # Typing the same again must not cost a student their place as the first to give it.
    if exact_key(identity) == exact_key(before := room.grading.typed.get(student, "")):
        return
    if before and room.hosted.has_played_alone(student):
        # Or a student could play in several browsers, and then claim the luckiest.
        raise Refusal(
            "identity_fixed", "You have played under another ID. Ask your instructor to correct it."
        )
    yield Identified(student, identity)
