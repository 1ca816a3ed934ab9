"""The debrief's cache: what is kept in it, and when that is out of date."""

import json
from collections.abc import Collection, Iterable, Iterator, Mapping

from pit.analysis.hands import AnalysedHand
from pit.classroom import events
from pit.core.events import Event
from pit.debrief.recaps import HandRecap, Recap, recap
from pit.debrief.tables import METHOD, from_cache, to_cache
from pit.store import Store
from pit.store.analyses import AnalysisRows

CHANGE_A_FINISHED_HAND = (events.ClassOpened, events.HandStruck, events.Renamed, events.StatusChanged)
CHANGE_THE_SLIDES = (*CHANGE_A_FINISHED_HAND, events.Configured, events.HandFinished)


def revision_of(store: Store, code: str, kinds: Iterable[type[Event]] = CHANGE_THE_SLIDES) -> str | None:
    """A mark that changes whenever a class's slides or replays may. None if there is no such class."""
    latest = store.latest_class_event(code, kinds)
    return f"{METHOD}.{latest}" if latest else None


class AnalysisCache:
    """One class's analysed tables, recaps and slides."""

    def __init__(self, store: Store, code: str) -> None:
        self.store = store
        self.code = code
        self.rows = AnalysisRows(store, code, METHOD)

    def keep_table(self, hand: AnalysedHand) -> None:
        self.rows.keep_table(hand.number, hand.table, *to_cache(hand))

    def tables(self, hands: Iterable[int]) -> Iterator[AnalysedHand]:
        """The analysed tables of some hands, in order and one at a time."""
        for hand in hands:
            for record, analysis in self.rows.tables(hand):
                yield from_cache(record, analysis)

    def keep_recaps(self, hand: int, by_student: Mapping[int, HandRecap]) -> None:
        self.rows.keep_recaps(hand, {student: json.dumps(each) for student, each in by_student.items()})

    def recap(self, student: int, hands: Collection[int]) -> Recap | None:
        """A student's analysis of some finished hands. None if that is not there yet."""
        if not self.rows.has_hands(hands):
            return None
        return recap([json.loads(body) for hand, body in self.rows.recaps(student) if hand in hands])

    def slides(self) -> str | None:
        """The slides' JSON, unless the class has changed since they were made."""
        return self.rows.slides(revision_of(self.store, self.code))
