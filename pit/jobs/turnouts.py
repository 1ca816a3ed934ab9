"""Each class's turnout, read from its log once and then cached. This runs in a child or a command."""

from contextlib import suppress

from pit.analysis.hands import adapter_of
from pit.classroom import events
from pit.classroom.lessons.events import Answered
from pit.classroom.participation import participations_in
from pit.classroom.records import hand_record
from pit.classroom.roster import GradeRuleSet, Identified
from pit.classroom.turnout import Turnout
from pit.course.term import Term
from pit.debrief.tables import METHOD
from pit.jobs.cache import CHANGE_THE_SLIDES
from pit.store import ClassGone, Store, StoreError
from pit.store.analyses import AnalysisRows

CHANGE_A_TURNOUT = (*CHANGE_THE_SLIDES, events.Joined, Identified, Answered, GradeRuleSet)


def stored_term(store: Store, code: str) -> Term:
    """Raises `ClassGone` if the course, or one of its classes, is deleted meanwhile."""
    with store.snapshot():
        if code not in store.courses:
            raise ClassGone(code)
        course = store.courses.load(code)
    return Term(course, {each.code: turnout_of(store, each.code) for each in course.classes})


def turnout_of(store: Store, code: str) -> Turnout:
    """A finished hand never changes, so a stale turnout still saves reading those that it has."""
    rows, adapter = AnalysisRows(store, code, METHOD), adapter_of(Turnout)
    revision, kept = store.latest_class_event(code, CHANGE_A_TURNOUT), rows.turnout()
    old: Turnout | None = adapter.validate_json(kept[1]) if kept else None
    if kept and old and kept[0] == revision:
        return old
    room = store.load_without_tables(code)
    known = set(room.finished_hands).intersection([*old.dealt_hands, *old.hosted_hands] if old else ())
    seats = [
        seat for each in (old.attendees.values() if old else ()) for seat in each.seats if seat.hand in known
    ]
    for table in store.settled_tables(code, (hand for hand in room.finished_hands if hand not in known)):
        seats += participations_in(hand_record(room, table))
    turnout = Turnout.of(room, seats)
    # A full disk costs only the cache.
    with suppress(StoreError):
        rows.keep_turnout(revision or 0, adapter.dump_json(turnout).decode())
    return turnout
