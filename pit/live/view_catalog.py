"""Which views each kind of screen gets, and which of them an event may have changed."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

from pit.classroom import events, views
from pit.classroom.events import Entry
from pit.classroom.final.state import Called, CallMade
from pit.classroom.hand import SeatedTable
from pit.classroom.hosted.events import AboutTable
from pit.classroom.lessons.events import Answered, AnswerGiven
from pit.classroom.lessons.views import lesson_view, notes_view, quick_view
from pit.classroom.programs import Histories
from pit.classroom.room import Classroom
from pit.classroom.roster import Identified
from pit.classroom.small_class import HostedClass
from pit.classroom.students import Student
from pit.games.game import View
from pit.live import crowds
from pit.live.connections import Connection
from pit.live.publisher import Topic
from pit.live.server_views import address_view, join_view, server_problem, server_view
from pit.live.services import Services

CLASS, ANALYSIS = Topic("class"), Topic("analysis")
_CLASS_WIDE_VIEWS: dict[str, Callable[[Classroom], View]] = {
    "class": views.class_view,
    "floor": views.all_tables_view,
    "people": views.people_view,
    "open_tables": views.open_tables_view,
    "hosted_tables": views.hosted_tables_view,
    "lesson": lesson_view,
    "question": quick_view,
}
_POLL_MS = {
    "analysis": 200,
    "floor": 250,
    "people": 400,
    "console": 500,
    "open_tables": 500,
    "hosted_tables": 450,
    "join": 2000,
    "address": 1000,
    "lesson": 400,
    "question": 350,
    "notes": 1000,
}
_AUDIENCE_POLL_MS = 400
_LARGE_CLASS = 250
# A view with more viewers is sent less often.
_FEW_VIEWERS, _MS_A_VIEWER = 12, 0.4
_ABOUT_ONE_PHONE = (
    events.Joined,
    events.KeyIssued,
    events.RejoinCodeIssued,
    events.ReadyMarked,
    events.SatOut,
    events.ConnectionChanged,
    events.TableChosen,
    Identified,
    Answered,
    AnswerGiven,
    Called,
    CallMade,
)


class _Place(NamedTuple):
    """A table's view. A final's `audience` has its own, since one with many viewers is sent less often."""

    hand: int
    table: int
    audience: bool = False


def _is_for_audience(topic: Topic) -> bool:
    return isinstance(topic.which, _Place) and topic.which.audience


def _poll_ms(topic: Topic) -> int | None:
    """How often to look at a topic that no event touches."""
    return _AUDIENCE_POLL_MS if _is_for_audience(topic) else _POLL_MS.get(topic.name)


class ViewCatalog:
    """The views of one class. The projector and the console get public ones only: laptops get mirrored."""

    def __init__(self, room: Classroom, services: Services) -> None:
        self.room = room
        self.idle_hours: int | None = None
        self.save_error: str | None = None
        self._services = services
        self._histories = Histories()
        self._crowds = crowds.CrowdedMarkets()
        self._held_back: set[Topic] = set()
        self._is_hosted = isinstance(room, HostedClass)

    def topics(self, connection: Connection) -> list[Topic]:
        room = self.room
        if connection.role == "phone":
            student = room.student_with(connection.key)
            seen = Topic("table", self._place_seen_by(student) if student else None)
            history = [Topic("history", seen.which)] if student and student.is_program else []
            may_pick = room.settings.seating == "chosen" or room.settings.dealing == "tables"
            picking = [Topic("open_tables")] if student and may_pick and not self._is_hosted else []
            is_out = student.status != "in" if student else connection.key in room.credentials.replaced
            summary = [Topic("summary", connection.key)] if is_out else []
            return [
                Topic("me", connection.key),
                *summary,
                *history,
                seen,
                *picking,
                Topic("address"),
                ANALYSIS,
                CLASS,
            ]
        front = [
            Topic("join", connection.instructor),
            Topic("people"),
            Topic("floor"),
            Topic("hosted_tables"),
            Topic("lesson"),
            Topic("question"),
            ANALYSIS,
            CLASS,
        ]
        own = [Topic("console", connection.course), Topic("notes")] if connection.role == "console" else []
        return [*own, *front]

    def build(self, topic: Topic) -> View:
        room = self.room
        match topic.name:
            case "me":
                return views.own_view(room, str(topic.which))
            case "summary":
                return views.summary_view(room, str(topic.which))
            case "table":
                return self._table_view(topic)
            case "history":
                return self._histories.view(self._table(topic))
            case name if name in _CLASS_WIDE_VIEWS:
                return _CLASS_WIDE_VIEWS[name](room)
            case "notes":
                return notes_view(room, int(self._services.clock.epoch()))
            case "address":
                return address_view(self._services, room)
            case "analysis" if self._is_hosted and room.active_hand:
                # Some table's analysis is always ending, and a phone that is trading waits for none.
                return {"runs_ended": 0}
            case "analysis":
                return {"runs_ended": self._services.jobs.debriefs.runs_ended[room.code]}
            case "join":
                return {**join_view(self._services, room), "may_control": topic.which}
            case _:
                return self._console_view(str(topic.which))

    def gap_ms(self, topic: Topic, viewers: int) -> int:
        if period := _poll_ms(topic):
            # These views grow with the class, and every order waits while one is being built. Adding to each
            # period keeps them unequal, so that those waits seldom come together.
            crowd = len(self.room.students)
            if self.room.is_running and topic.name not in ("floor", "table"):
                # The room is watching the market, so the rest can make way for other classes' orders too.
                crowd = max(crowd, self._services.connections)
            return period + max(0, crowd - _LARGE_CLASS)
        if viewers <= _FEW_VIEWERS:
            return 0
        table = self._table(topic)
        return crowds.gap_ms(table) if table and crowds.is_crowded(table) else int(viewers * _MS_A_VIEWER)

    def may_change_untouched(self, topic: Topic) -> bool:
        return topic in self._held_back or _poll_ms(topic) is not None

    def moves_with(self, topic: Topic) -> Iterator[tuple[Topic, Callable[[], View]]]:
        if topic.name == "table" and not _is_for_audience(topic) and (table := self._table(topic)):
            for seat in table.take_changed_seats():
                if key := self.room.credentials.keys.get(table.players[seat].student or 0):
                    yield Topic("me", key), partial(views.own_seat_view, table, seat)
            yield Topic("history", topic.which), partial(self._histories.view, table)

    def changed_by(self, entry: Entry) -> Topic | None:
        """The one topic that an entry can change, apart from those that are polled. None if it can be any."""
        room, event = self.room, entry.event
        if entry.table:
            return Topic("table", _Place(entry.hand, entry.table))
        if isinstance(event, AboutTable) or entry.hand in room.hosted.by_hand:
            # `HostedTables` knows whose views these change. The rest see only that a hand has finished.
            return CLASS
        if isinstance(event, _ABOUT_ONE_PHONE) and not isinstance(event, events.KeyMoved):
            return Topic("me", room.credentials.keys.get(event.student))
        return None

    def _place_seen_by(self, student: Student) -> _Place | None:
        hand, table = self.room.hand, views.table_seen_by(self.room, student)
        if not hand or not table:
            return None
        return _Place(hand.number, table, audience=hand.final == "leaders" and student.id not in hand.places)

    def _table(self, topic: Topic) -> SeatedTable | None:
        room, place = self.room, topic.which
        if isinstance(place, _Place) and room.hand and room.hand.number == place.hand:
            return room.hand.tables.get(place.table)
        return None

    def _table_view(self, topic: Topic) -> View:
        room, table = self.room, self._table(topic)
        self._held_back.discard(topic)
        if not (room.hand and table):
            return {}
        view = views.table_view(room, room.hand, table)
        if not (view["market"] and crowds.is_crowded(table)):
            return view
        market, is_held_back = self._crowds.market(table, self._services.clock.ms())
        if is_held_back:
            self._held_back.add(topic)
        return {**view, "market": market}

    def _console_view(self, course: str) -> View:
        room = self.room
        return {
            **server_view(self._services, room, course),
            "hidden_names": {
                str(each.id): each.hidden_name for each in room.students.values() if each.hidden_name
            },
            "flagged_pairs": views.flagged_pairs(room),
            "erasing": not course and self._services.store.erasures.owed_scrub() is not None,
            "idle_hours": self.idle_hours,
            "problem": self._problem(course),
        }

    def _problem(self, course: str) -> str | None:
        """The server's own words name its folders, which are no business of a course's assistant."""
        if course:
            return self.save_error and "Pit cannot save. Tell whoever runs this server."
        return self.save_error or server_problem(self._services)
