"""A course's knowledge of its students: it knows a browser that comes back, and notes each visit."""

from collections.abc import Iterable
from dataclasses import replace
from random import Random

from pit.classroom import events, hand_runner
from pit.classroom.events import Entry
from pit.classroom.joining import Join, Known, Rejoin
from pit.classroom.names import REJOIN_CODE_LENGTH, new_alias, new_code, read_code
from pit.classroom.room import Classroom
from pit.classroom.roster import Identified, exact_key
from pit.classroom.small_class import hosted_class_of
from pit.classroom.student_command import StudentCommand
from pit.core.commands import Refusal
from pit.course.state import Profile, Visit, new_pseudonym
from pit.store import Store

ALIAS_TRIES = 20


class CourseVisits:
    """One course's. A student's private code is their rejoin code in each class, so they keep only one."""

    def __init__(self, store: Store, course: str, rng: Random) -> None:
        self._courses, self._profiles = store.courses, store.courses.profiles
        self._course, self._rng = course, rng

    def carry_out(self, room: Classroom, key: str, command: StudentCommand) -> None:
        """Carry out a `join` or a `rejoin`, or raise `Refusal`."""
        if isinstance(command, Join):
            self._join(room, key, command)
        elif isinstance(command, Rejoin):
            self._rejoin(room, key, command)
        if small := hosted_class_of(room, room.credentials.students[key]):
            hand_runner.catch_up(small, self._rng)

    def with_code(self, typed: str) -> Profile | None:
        code = read_code(typed)
        return self._profiles.proved_by(self._course, code) if len(code) == REJOIN_CODE_LENGTH else None

    def adopt(self, key: str, profile: Profile, class_code: str = "") -> None:
        """Make a browser this profile's. What it has played comes along, unless that was somebody else."""
        before = self._profiles.proved_by(self._course, key)
        if before and before.id != profile.id and self._may_merge(before, profile, class_code):
            self.hand_over(before.pseudonym, profile.pseudonym)
            self._profiles.merge(before, into=profile)
            if not profile.typed:
                self._profiles.update(replace(profile, typed=before.typed))
        self._profiles.add_secret(profile, key)

    def hand_over(self, person: str, to: str) -> None:
        """Two people have turned out to be one, so the matches and marks of the first go to the second."""
        for visit in self._profiles.visits_decided_as(person):
            self._profiles.keep_visit(replace(visit, decided=to))
        self._courses.move_marks(person, to)

    def note(self, room: Classroom, entries: Iterable[Entry]) -> None:
        """Follow the names and IDs that have just changed."""
        for event in (entry.event for entry in entries):
            if isinstance(event, events.Renamed | Identified):
                self._follow(room, event)

    def note_everyone(self, room: Classroom) -> None:
        """For a class that has been put into the course."""
        for student in room.students.values():
            key = room.credentials.keys.get(student.id)
            # Only somebody who has been erased has a code that cannot be typed.
            if not student.bot and read_code(room.credentials.rejoin_codes[student.id]):
                self._keep(room, student.id, self._profiles.proved_by(self._course, key or ""))

    def typed_by_profile(self, room: Classroom) -> dict[int, str]:
        """The IDs that were given in a class by the browsers that the course knows."""
        keys, typed = room.credentials.keys, room.grading.typed
        profiles = {each: self._profiles.proved_by(self._course, keys.get(each, "")) for each in typed}
        return {profile.id: typed[student] for student, profile in profiles.items() if profile}

    def new_private_code(self) -> str:
        while self._profiles.proved_by(self._course, code := new_code(REJOIN_CODE_LENGTH, self._rng)):
            pass
        return code

    def _join(self, room: Classroom, key: str, command: Join) -> None:
        """A browser that is known keeps its name and its ID, or takes over the seat that its student has."""
        if room.student_with(key) or command.program:
            room.log_events(command.decide(room, key, self._rng))
            return
        profile = None if command.anew else self._profiles.proved_by(self._course, key)
        self._enter(room, key, command, profile)

    def _rejoin(self, room: Classroom, key: str, command: Rejoin) -> None:
        """The code may be from any of the course's classes."""
        code, current = read_code(command.code), room.student_with(key)
        holder = room.credentials.holder_of(code)
        profile = self._profiles.of_student(room.code, holder) if holder else self.with_code(code)
        if holder or not profile:
            room.log_events(command.decide(room, key, self._rng))
        elif not current or self._student_of(profile, room):
            self._enter(room, key, Join(), profile)
        elif not self._may_merge(self._profiles.proved_by(self._course, key), profile, room.code):
            raise Refusal(
                "other_student", "This browser is another student's. Use a private window for that code."
            )
        elif (name := _name_in(room, profile) or profile.alias) not in room.names_in_use():
            room.log_events([events.Renamed(current.id, name)])
        if profile:
            self.adopt(key, profile, room.code)

    def _enter(self, room: Classroom, key: str, command: Join, profile: Profile | None) -> None:
        if profile and (student := self._student_of(profile, room)):
            room.log_events(Rejoin(code=room.credentials.rejoin_codes[student]).decide(room, key, self._rng))
            return
        known = (
            Known(profile.alias, profile.code, _name_in(room, profile), profile.imposed, profile.typed)
            if profile
            else Known(self._unused_alias(room), self.new_private_code())
        )
        room.log_events(command.decide_for(known, room, key, self._rng))
        self._keep(room, room.credentials.students[key], profile)

    def _keep(self, room: Classroom, number: int, profile: Profile | None) -> None:
        student, code = room.students[number], room.credentials.rejoin_codes[number]
        is_free = not self._profiles.proved_by(self._course, code)
        if not profile:
            own_code = code if is_free else self.new_private_code()
            profile = self._profiles.add(self._course, new_pseudonym(self._rng), own_code, student.alias)
        for secret in filter(None, (room.credentials.keys.get(number), is_free and code)):
            self._profiles.add_secret(profile, str(secret))
        typed = room.grading.typed.get(number, "")
        self._profiles.keep_visit(Visit(room.code, number, profile.id, typed, None))
        if student.name != student.alias:
            profile = replace(profile, name=student.name, imposed=student.named_by_instructor)
        self._profiles.update(replace(profile, typed=typed or profile.typed))

    def _follow(self, room: Classroom, event: events.Renamed | Identified) -> None:
        if not (profile := self._profiles.of_student(room.code, event.student)):
            return
        student = room.students[event.student]
        if isinstance(event, Identified):
            self._profiles.retype(room.code, event.student, event.typed)
            self._profiles.update(replace(profile, typed=event.typed))
        elif event.name not in (profile.alias, student.alias):
            self._profiles.update(replace(profile, name=event.name, imposed=student.named_by_instructor))
        elif event.imposed or student.status != "in":
            # The instructor has taken the name away, or has removed its student.
            self._profiles.update(replace(profile, name="", imposed=False))

    def _student_of(self, profile: Profile, room: Classroom) -> int | None:
        """Their seat in this class. Of two, it is the one that they have not left."""
        own = [each.student for each in self._profiles.visits_of(profile) if each.class_code == room.code]
        return min(own, key=lambda each: room.students[each].status == "left", default=None)

    def _may_merge(self, one: Profile | None, other: Profile, class_code: str) -> bool:
        """A phone can be lent. Two IDs, or two seats in one earlier class, tell of two people."""
        if not one:
            return True
        ours, theirs = ({each.class_code for each in self._profiles.visits_of(p)} for p in (one, other))
        if not (one.typed and other.typed):
            return ours & theirs <= {class_code}
        if exact_key(one.typed) == exact_key(other.typed):
            return True
        rows = {self._courses.row_of_typed(self._course, each.typed) for each in (one, other)}
        return len(rows) == 1 and None not in rows

    def _unused_alias(self, room: Classroom) -> str:
        """One that nobody who is away today goes by, as long as such aliases are easy to find."""
        taken = room.names_in_use()
        aliases = [new_alias(taken, self._rng)]
        while len(aliases) < ALIAS_TRIES and self._profiles.has_alias(self._course, aliases[-1]):
            aliases.append(new_alias(taken, self._rng))
        return aliases[-1]


def _name_in(room: Classroom, profile: Profile) -> str:
    """A name that was typed in one class stays out of another that goes by aliases."""
    return profile.name if room.settings.names == "typed" or profile.imposed else ""


def greeting(room: Classroom, profile: Profile) -> dict[str, object]:
    """What the join page tells a browser that is known. Its ID is never sent back."""
    name = _name_in(room, profile)
    return {"name": name or profile.alias, "is_typed": bool(name), "identified": bool(profile.typed)}
