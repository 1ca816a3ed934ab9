"""The debrief's cache: what is kept in it, and when that is out of date."""

import json
from collections.abc import Iterable, Iterator, Mapping

from pit.analysis.hands import AnalysedHand
from pit.classroom import events
from pit.debrief.recaps import HandRecap, Recap, recap
from pit.debrief.tables import METHOD, from_cache, to_cache
from pit.store import Store
from pit.store.analyses import AnalysisRows

CHANGE_THE_SLIDES = (
    events.ClassOpened,
    events.Configured,
    events.HandFinished,
    events.HandStruck,
    events.Renamed,
    events.StatusChanged,
)


def revision_of(store: Store, code: str) -> str | None:
    """A mark that changes whenever a class's slides or replays may. None if there is no such class."""
    latest = store.latest_class_event(code, CHANGE_THE_SLIDES)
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

    def recap(self, student: int, hand: int | None = None) -> Recap | None:
        """A student's analysis of one finished hand, or of them all. None if that is not there yet."""
        if not (self.rows.has_every_hand() if hand is None else hand in self.rows.hands()):
            return None
        return recap([json.loads(each) for each in self.rows.recaps(student, hand)])

    def slides(self) -> str | None:
        """The slides' JSON, unless the class has changed since they were made."""
        return self.rows.slides(revision_of(self.store, self.code))
