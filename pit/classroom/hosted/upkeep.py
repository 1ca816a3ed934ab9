"""What happens at hosted tables with nobody asking: hosts hand over, seats are freed and tables close."""

from random import Random

from pit.classroom import hand_runner
from pit.classroom.events import AtHostedTable, Outcome, Resumed
from pit.classroom.hosted import dealing, events
from pit.classroom.hosted.commands import leaving
from pit.classroom.hosted.state import HostedTable
from pit.classroom.room import Classroom
from pit.classroom.seating import free_numbers
from pit.classroom.small_class import HostedClass

CHECK_MS = 500
HOST_AWAY_MS = 20_000
# Phones lock while their owners talk.
SEAT_KEPT_MS = 300_000
# A hand that was paused for ever would never count.
LONGEST_PAUSE_MS = 600_000
TO_READ_A_RESULT_MS = 20_000


class Upkeep:
    """Its times are not stored, so after a restart or a sleep everyone has their full grace again."""

    def __init__(self) -> None:
        self._check_at = 0
        self._seen_at: dict[int, int] = {}
        self._ran_at: dict[HostedTable, int] = {}

    def is_due(self, room: Classroom, now: int) -> bool:
        has_tables = bool(room.hosted.tables) or room.settings.dealing == "tables"
        return has_tables and now >= self._check_at and not room.ended

    def run(self, room: Classroom, now: int, rng: Random, *, is_watched: bool) -> None:
        """Bots deal only in a class that `is_watched`, or they would go on for ever."""
        hosted, self._check_at = room.hosted, now + CHECK_MS
        self._note_times(room, now)
        for table in [] if hosted.paused_by_instructor else list(hosted.tables.values()):
            if outcome := list(self._decide(room, table, now, is_watched)):
                room.log_events(outcome)
                hand_runner.catch_up(HostedClass(room, table), rng)
        if room.settings.dealing == "tables" and room.rehearsal:
            _seat_bots(room)

    def _note_times(self, room: Classroom, now: int) -> None:
        frozen = room.hosted.paused_by_instructor
        self._seen_at = {
            each: now if frozen or room.students[each].present else self._seen_at.get(each, now)
            for each in room.hosted.table_of
        }
        self._ran_at = {
            table: now if frozen or (table.hand and table.hand.running) else self._ran_at.get(table, now)
            for table in room.hosted.tables.values()
        }

    def _decide(self, room: Classroom, table: HostedTable, now: int, is_watched: bool) -> Outcome:
        hand, still_ms, host = table.active_hand, now - self._ran_at[table], room.students[table.host]
        gone = [
            each
            for each in (table.watchers if hand else table.members)
            if room.students[each].status != "in" or now - self._seen_at[each] >= SEAT_KEPT_MS
        ]
        people = [
            each for each in table.players if room.students[each].present and not room.students[each].bot
        ]
        host_gone = host.bot or host.status != "in" or now - self._seen_at[host.id] >= HOST_AWAY_MS
        if gone:
            yield from leaving(room, table, gone)
        # A new host in mid-hand would tell who had dropped out of anonymous trading.
        elif host_gone and people and not (hand and hand.running):
            yield events.HostChanged(table.number, people[0])
        elif hand:
            if still_ms >= LONGEST_PAUSE_MS:
                yield AtHostedTable(table.number, [Resumed()])
        elif dealing.is_closing(room, table):
            if still_ms >= TO_READ_A_RESULT_MS:
                yield events.Closed(table.number)
        elif host.bot and dealing.ready_players(room, table) and not dealing.why_no_hands(room, table):
            has_waited = not table.hand or still_ms * room.settings.speed >= TO_READ_A_RESULT_MS
            if has_waited and is_watched:
                yield dealing.announcement(room, table.number, dealing.rules_at(room, table))


def check_deadline(room: Classroom, epoch: float) -> None:
    closes_at = room.settings.closes_at
    if (passed := closes_at is not None and epoch >= closes_at) != room.hosted.past_deadline:
        room.log_events([events.DeadlineChecked(passed)])


def _seat_bots(room: Classroom) -> None:
    """A rehearsal's bots open tables among themselves. People may join those."""
    hosted, size = room.hosted, room.rules.table_sizes.smallest
    bots = [each.id for each in room.students.values() if each.played_by_server and each.status == "in"]
    waiting = [each for each in bots if each not in hosted.table_of]
    for start in range(0, len(waiting), size):
        number, (host, *others) = next(free_numbers(hosted.tables)), waiting[start : start + size]
        entered = (events.Entered(number, each, watching=False) for each in others)
        room.log_events([events.Opened(number, host, alone=False), *entered])
