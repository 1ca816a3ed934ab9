"""The class that is open now, and the data folder that it comes from."""

import logging
from dataclasses import replace
from random import Random

from pit.classroom import events, instructor
from pit.classroom.events import Entry, PauseReason
from pit.classroom.instructor.people import AddBots
from pit.classroom.room import Classroom
from pit.classroom.roster import GradeRuleSet
from pit.live.clock import Clock
from pit.network.address_change import AddressChange
from pit.network.addresses import Network
from pit.store import ClassSummary, Store, StoreError

log = logging.getLogger(__name__)

# How stale the stored clock may be, and so how much of a hand a crash can give back.
CLOCK_SAVE_MS = 500
IDLE_HOURS = 3
# Long enough to talk through a debrief without touching anything.
SESSION_GAP_MS = 45 * 60_000
OPEN_CLASS, CHOSEN_ADDRESS = "open_class", "chosen_address"
BEFORE_REHEARSAL = "before_rehearsal"

_NOBODY_ACTED = (events.ConnectionChanged, events.Paused)


class ClassManager:
    """Whatever writes to the store here does so inside the caller's transaction."""

    room: Classroom

    def __init__(self, store: Store, network: Network, clock: Clock, rng: Random) -> None:
        self.store = store
        self.network = network
        self.address_change = AddressChange(network, store.settings)
        self.clock = clock
        self.rng = rng
        self.idle_hours: int | None = None
        self.trouble: str | None = None
        self.warning: str | None = None
        self._saved_ms = 0
        self._active_ms = clock.ms()
        network.chosen = store.settings.get(CHOSEN_ADDRESS)

    def start(self) -> None:
        """Reopen the unfinished class, or open a new one."""
        last = self._summary_of(self.store.settings.get(OPEN_CLASS))
        if not last:
            self._open_new(like=None)
            return
        unfinished = None if last.ended else self.store.load(last.code)
        if unfinished and (not unfinished.rehearsal or unfinished.active_hand):
            self._reopen(unfinished)
        elif (waiting := self.class_in_waiting()) and (room := self._if_readable(waiting.code)):
            self._reopen(room)
        else:
            self._open_new(like=self._class_before_rehearsal() or unfinished or self._if_readable(last.code))

    def wake(self) -> None:
        """The computer has slept, perhaps since last week's class."""
        self.pause("sleep")
        self._ask_if_idle()

    def reload(self, reason: PauseReason) -> None:
        """Take the open class from the store again, paused, and forget whatever was not committed."""
        self.room = self.store.load(self.store.settings.get(OPEN_CLASS) or "")
        self.pause(reason)

    def pause(self, reason: PauseReason) -> None:
        if self.room.hand and self.room.hand.running:
            self.room.log_events([events.Paused(reason)])

    def warn(self, warning: str) -> None:
        """Tell the instructor of a problem that, unlike `trouble`, the next commit does not end."""
        if warning != self.warning:
            self.warning = warning
            log.warning("%s", warning)

    def open_class(self, code: str) -> None:
        self.idle_hours = None
        if code != self.room.code:
            self._put_away()
            self.store.settings.put(OPEN_CLASS, code)
            self.reload("instructor")

    def new_class(self, *, bots: int = 0) -> None:
        """Put the open class away, and open another like it. With `bots` it is a rehearsal."""
        comes_back = bots > 0 and not self.room.rehearsal
        if comes_back:
            self.store.settings.put(BEFORE_REHEARSAL, self.room.code)
        self._put_away(even_if_empty=comes_back)
        self._open_new(like=self.room, rehearsal=bots > 0)
        if bots:
            instructor.carry_out(self.room, AddBots(count=bots), self.rng)

    def leave_rehearsal(self) -> None:
        """Go back to the class that is waiting, or start one. Nothing tried in the rehearsal comes along."""
        if waiting := self.class_in_waiting():
            self.open_class(waiting.code)
        else:
            like = self._class_before_rehearsal() or self.room
            self._put_away()
            self._open_new(like=like)

    def class_in_waiting(self) -> ClassSummary | None:
        """The unfinished real class that was put away for a rehearsal, or for a look at an old one."""
        real = [each for each in self.store.classes() if not each.rehearsal]
        newest = max(real, key=lambda each: each.opened_at, default=None)
        candidates = (self._summary_of(self._rehearsed_from()), newest)
        return next((each for each in candidates if each and not each.ended), None)

    def save(self) -> list[Entry]:
        """Write what has happened since the last save, and return it."""
        room, entries = self.room, self.room.take_unsaved()
        ms = room.hand.ms if room.hand else 0
        if any(not entry.table for entry in entries) or abs(ms - self._saved_ms) >= CLOCK_SAVE_MS:
            active = not all(isinstance(entry.event, _NOBODY_ACTED) for entry in entries)
            self.store.save(room, entries, self.clock.epoch(), active=active)
            self._saved_ms = ms
            if active or (room.hand and room.hand.running):
                self._active_ms = self.clock.ms()
        elif entries:
            # Most steps hold nothing but trading, and are a page of the database lighter for this.
            self.store.append(room.code, entries)
        return entries

    def is_in_session(self) -> bool:
        """Whether a class is going on, and Pit has not just been left open. Any thread may ask."""
        return self.clock.ms() - self._active_ms < SESSION_GAP_MS

    def _summary_of(self, code: str | None) -> ClassSummary | None:
        return next((each for each in self.store.classes() if each.code == code), None)

    def _rehearsed_from(self) -> str | None:
        """The code of the real class that was open before this one, if this one is a rehearsal."""
        now_open = self._summary_of(self.store.settings.get(OPEN_CLASS))
        return self.store.settings.get(BEFORE_REHEARSAL) if now_open and now_open.rehearsal else None

    def _class_before_rehearsal(self) -> Classroom | None:
        summary = self._summary_of(self._rehearsed_from())
        return self._if_readable(summary.code) if summary else None

    def _reopen(self, room: Classroom) -> None:
        self.store.settings.put(OPEN_CLASS, room.code)
        self.room = room
        self.pause("restart")
        self._ask_if_idle()

    def _ask_if_idle(self) -> None:
        summary = self._summary_of(self.room.code)
        if summary and summary.students and not summary.ended:
            hours = int((self.clock.epoch() - summary.active_at) / 3600)
            self.idle_hours = hours if hours >= IDLE_HOURS else None

    def _open_new(self, *, like: Classroom | None, rehearsal: bool = False) -> None:
        """It takes the settings, rules and grading of `like`."""
        while self.store.has_class((room := Classroom.open(self.rng, rehearsal=rehearsal)).code):
            pass
        self.store.settings.put(OPEN_CLASS, room.code)
        self.room, self.idle_hours = room, None
        if like:
            room.log_events(
                [
                    events.Configured(replace(like.settings, title="", locked=False, speed=1)),
                    events.RulesChosen(like.rules_name, like.rules.stored(), like.split),
                    GradeRuleSet(like.grading.rule.for_next_class()),
                ]
            )

    def _if_readable(self, code: str) -> Classroom | None:
        """Damage to a class that is over or put away must not keep the next one waiting."""
        try:
            return self.store.load(code)
        except StoreError as error:
            log.warning("%s", error)
            return None

    def _put_away(self, *, even_if_empty: bool = False) -> None:
        self.pause("instructor")
        self.save()
        if not (even_if_empty or self.room.students or self.room.settings.title or self.room.grading.edition):
            self.store.delete_class(self.room.code, is_empty=True)
