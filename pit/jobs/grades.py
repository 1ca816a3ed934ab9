"""A class's grades. A child reads what each student did in its finished hands."""

from collections.abc import Callable
from contextlib import closing
from functools import lru_cache
from pathlib import Path

from pit.classroom.grades import Grades, grades_of
from pit.classroom.participation import Participation, participations_in
from pit.classroom.records import hand_record, settled_tables
from pit.classroom.room import Classroom
from pit.jobs.lane import Lane, Pause, result_of
from pit.store import Store

CLASSES_KEPT = 64

ByHand = dict[int, list[Participation]]


def participations_of(store: Store, room: Classroom, hand: int) -> list[Participation]:
    tables = settled_tables(store.hand_log(room.code, hand))
    return [each for table in tables for each in participations_in(hand_record(room, table))]


def stored_participations(folder: Path, code: str, hands: list[int]) -> ByHand:
    with closing(Store(folder)) as store:
        room = store.load_without_tables(code)
        return {hand: participations_of(store, room, hand) for hand in hands}


class Grader:
    def __init__(self, folder: Path, lane: Lane) -> None:
        self._folder = folder
        self._lane = lane
        self._known: Callable[[str], ByHand] = lru_cache(CLASSES_KEPT)(lambda code: {})

    def grades(self, room: Classroom, pause: Pause) -> Grades:
        """A finished hand never changes, so each is read once. Raises `JobStopped` or `ClassGone`."""
        known = self._known(room.code)
        while missing := [hand for hand in room.finished_hands if hand not in known]:
            known |= result_of(
                self._lane.submit(stored_participations, self._folder, room.code, missing), pause
            )
        return grades_of(room, [each for hand in room.finished_hands for each in known[hand]])
