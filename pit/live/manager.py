"""The classes that are running."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from random import Random

from pit.classroom import events, instructor
from pit.classroom.instructor.hosted import rules_allowed
from pit.classroom.instructor.people import AddBots
from pit.classroom.room import Classroom
from pit.classroom.roster import GradeRuleSet
from pit.core.commands import NotReady
from pit.live.clock import Clock
from pit.live.services import Services
from pit.live.session import Session
from pit.network.addresses import CHOSEN_ADDRESS, Network
from pit.store import Store, StoreError

# Long enough to talk through a debrief without touching anything.
IN_USE_MS = 45 * 60_000
UNWATCHED_MS = 10 * 60_000


class ClassManager:
    """Opens, finds and puts away the running classes. Call whatever changes them inside a transaction."""

    default: Session
    """The class of a console that names none. It never leaves memory."""

    def __init__(self, store: Store, network: Network, clock: Clock, rng: Random) -> None:
        self.store, self.network, self.clock, self.rng = store, network, clock, rng
        self.services = shared = Services(store, network, clock, rng)
        self.open_classes, self.stored, self.jobs = shared.open_classes, shared.stored, shared.jobs
        self.running: dict[str, Session] = {}
        self.successors: dict[str, str] = {}
        """The classes that have just been put away, each with the one that took its place."""
        self.must_route_again = False
        """Whether a class has left its course, and so the reach of some consoles."""
        network.chosen = store.settings.get(CHOSEN_ADDRESS)

    def start(self) -> None:
        """Reopen the default class if it is unfinished, or else find or make another."""
        last = self.store.summary_of(self.open_classes.default)
        unfinished = self.store.load(last.code) if last and not last.ended else None
        if not last:
            self.default = self._open_new(None, None)
        elif unfinished and (not unfinished.rehearsal or any(unfinished.active_hands)):
            self.default = self._resume(Session(unfinished, self.services))
        elif (waiting := self.open_classes.waiting_behind(last.code)) and (found := self._load(waiting.code)):
            self.default = found
        else:
            like = self._before_rehearsal(last.code) or unfinished or self._read(last.code)
            self.default = self._open_new(like, self.store.courses.course_of(last.code))
        self.open_classes.add(self.default.code, default=True)
        self.default.save()
        for each in filter(None, map(self.store.summary_of, self.open_classes.codes())):
            if each.ended:
                self.open_classes.remove(each.code)
        # A make-up keeps the computer awake, and hosted hands go on, only while their class is in memory.
        for session in filter(None, map(self.find, self.open_classes.codes())):
            session.save()

    def find(self, code: str, *, even_if_put_away: bool = False) -> Session | None:
        """An open class, which is read from the store if it is not in memory."""
        if code in self.running:
            return self.running[code]
        return self._load(code) if self._is_stored(code, even_if_put_away) else None

    def find_in_turns(self, code: str, *, even_if_put_away: bool = False) -> Session | None:
        """As `find`, but it raises `NotReady` rather than read for long."""
        if code not in self.running and self._is_stored(code, even_if_put_away):
            self.stored.require(code)
        return self.find(code, even_if_put_away=even_if_put_away)

    def room_in_turns(self, code: str) -> Classroom:
        """A class to read from, without its tables unless it is running. Raises `NotReady` or `ClassGone`."""
        if code in self.running:
            return self.running[code].room
        self.stored.require(code)
        return self.stored.get(code)

    def class_for(self, course: str) -> Session | None:
        """The class of a console that is limited to a course and names none: the first that is open in it."""
        own = (each for each in self.open_classes.codes() if self.store.courses.course_of(each) == course)
        return next(filter(None, map(self.find, own)), None)

    def open_first_class(self, course: str) -> Session:
        """Open a class for a course that has none open, alongside the others. Raises `NotReady`."""
        session = self._open_new(self._latest_in(course), course)
        self.open_classes.add(session.code)
        return session

    def new_class(
        self, before: Session, course: str | None, *, bots: int = 0, alongside: bool = False
    ) -> Session:
        """Open a class in the place of `before`, or `alongside`. With `bots` it is a rehearsal.

        It is set up as `before` is, unless it is in another course, which has a class of its own to go by.
        Raises `NotReady`.
        """
        is_elsewhere = course and course != self.store.courses.course_of(before.code)
        like = (course and is_elsewhere and self._latest_in(course)) or before.room
        session = self._open_new(like, course, rehearsal=bots > 0)
        if bots:
            instructor.carry_out(session.room, AddBots(count=bots), self.rng)
            session.save()
        if alongside:
            self.open_classes.add(session.code)
            return session
        if bots:
            self.open_classes.note_rehearsal(session.code, before.code)
        self._put_away(before, session, even_if_unused=bots > 0 and not before.room.rehearsal)
        return session

    def reopen(self, session: Session, before: Session) -> None:
        """Open a stored class in the place of `before`."""
        session.views.idle_hours = None
        if session is not before:
            self._put_away(before, session)

    def leave_rehearsal(self, rehearsal: Session) -> None:
        """Go back to the class that is waiting, or start one. Nothing tried in the rehearsal comes along."""
        waiting = self.open_classes.waiting_behind(rehearsal.code)
        if waiting and (session := self.find(waiting.code, even_if_put_away=True)):
            self.reopen(session, rehearsal)
        else:
            like = self._before_rehearsal(rehearsal.code) or rehearsal.room
            self._put_away(rehearsal, self._open_new(like, self.store.courses.course_of(rehearsal.code)))

    def close(self, code: str) -> None:
        """Put a class away. If it was the default, another open one becomes that, or else a new one."""
        if not (session := self.running.get(code)):
            self.open_classes.remove(code)
            return
        if session is self.default:
            self.default = next(filter(None, map(self.find, self.open_classes.codes()[1:])), session)
            self.open_classes.add(self.default.code, default=True)
        if session is not self.default:
            self._put_away(session, None)
        elif session.room.rehearsal:
            self.leave_rehearsal(session)
        else:
            self.new_class(session, self.store.courses.course_of(code))

    def delete(self, code: str) -> None:
        """Close a class and take it out of sight. `Housekeeper` does the rest."""
        self.close(code)
        self._discard(code)
        self.store.erasures.owe_scrub()

    def unload_idle(self, now: int) -> None:
        """Drop from memory the classes that nobody is watching. One that has ended is closed too."""
        for session in list(self.running.values()):
            room = session.room
            if (
                session is self.default
                or session.connections.by_id
                or now - session.watched_at < UNWATCHED_MS
            ):
                continue
            if not (room.is_running or room.hosted.in_play() or room.awaits_students_alone):
                del self.running[session.code]
                if room.ended:
                    self.open_classes.remove(session.code)

    @property
    def is_playing(self) -> bool:
        """Whether any hand's clock is running."""
        return any(session.room.is_running for session in self.running.values())

    def is_in_use(self) -> bool:
        """Whether a class is going on, and Pit has not just been left open. Any thread may ask."""
        return any(
            self.clock.ms() - each.active_at < IN_USE_MS or each.room.awaits_students_alone
            for each in list(self.running.values())
        )

    @contextmanager
    def undone_on_error(self) -> Iterator[None]:
        """Keep the running classes in step with a transaction that may be rolled back."""
        before = self.default, dict(self.running), dict(self.successors)
        try:
            yield
        except NotReady:
            # Nothing has changed, and what has been read so far must be kept.
            raise
        except Exception:
            self.default, self.running, self.successors = before
            self.stored.forget_all()
            for session in (each for each in self.running.values() if each.is_put_away):
                session.is_put_away, session.must_reload = False, True
            raise

    def _put_away(self, session: Session, successor: Session | None, *, even_if_unused: bool = False) -> None:
        session.room.pause("instructor")
        session.save()
        session.is_put_away = True
        del self.running[session.code]
        self.open_classes.remove(session.code)
        if successor:
            self.successors[session.code] = successor.code
            self.default = successor if session is self.default else self.default
            self.open_classes.add(successor.code, default=successor is self.default)
        if not (even_if_unused or session.room.is_used):
            self._discard(session.code)

    def _discard(self, code: str) -> None:
        self.store.courses.remove_class(code)
        self.store.delete_class(code)

    def _is_stored(self, code: str, even_if_put_away: bool) -> bool:
        return self.store.has_class(code) if even_if_put_away else code in self.open_classes

    def _load(self, code: str) -> Session | None:
        """None if it is damaged, which must not keep the others waiting."""
        try:
            return self._resume(Session.of_stored(code, self.services))
        except StoreError as error:
            self.services.warn(str(error))
            return None

    def _resume(self, session: Session) -> Session:
        self.running[session.code] = session
        session.interrupt("restart")
        return session

    def _open_new(self, like: Classroom | None, course: str | None, *, rehearsal: bool = False) -> Session:
        """A class with the settings, grading and rules of `like`, but not those that a lesson set."""
        room = Classroom.open(self.rng, rehearsal=rehearsal)
        while self.store.has_class(room.code) or self.store.erasures.has_touched(room.code):
            room = Classroom.open(self.rng, rehearsal=rehearsal)
        if like:
            room.log_events(
                [
                    events.Configured(like.settings_for_next_class()),
                    like.own_rules,
                    GradeRuleSet(like.grading.rule.for_next_class()),
                ]
            )
            if like.hosted.allowed:
                room.log_events([rules_allowed(like.hosted.allowed)])
        if course:
            self.store.courses.add_class(course, room.code)
            if self.store.courses.has_roster(course):
                room.log_events([events.Configured(replace(room.settings, ask_identity=True))])
        session = self.running[room.code] = Session(room, self.services)
        session.save()
        return session

    def _latest_in(self, course: str) -> Classroom | None:
        """A course's latest real class, to copy settings from. Raises `NotReady`."""
        real = next((each.classes for each in self.store.courses.all() if each.code == course), [])
        if real and real[-1] not in self.running:
            self.stored.require(real[-1])
        return self._read(real[-1]) if real else None

    def _before_rehearsal(self, code: str) -> Classroom | None:
        summary = self.open_classes.before_rehearsal(code)
        return self._read(summary.code) if summary else None

    def _read(self, code: str) -> Classroom | None:
        """A stored class to copy settings from, or None if it is damaged."""
        try:
            return self.running[code].room if code in self.running else self.stored.get(code)
        except StoreError as error:
            self.services.warn(str(error))
            return None
