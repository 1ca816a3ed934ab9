"""Filling the debrief's cache. This runs in a child process or a command, and never in the server."""

import time
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from pit.analysis.hands import AnalysedHand
from pit.classroom.records import settled_tables
from pit.classroom.room import Classroom
from pit.debrief.luck import Learnt, with_luck
from pit.debrief.recaps import HandRecap, hand_recaps
from pit.debrief.slides import class_slides, slides_json
from pit.debrief.tables import analyse
from pit.jobs.cache import AnalysisCache, revision_of
from pit.store import Store, StoreError

TURN_SECONDS = 2
LARGE_CLASS = 500

# Hosted hands finish one by one, and fitting each from the class's first would take ever longer.
_fitted: dict[tuple[Path, str], tuple[list[int], Learnt]] = {}
"""By class, the hands whose luck this process has fitted, and what it learnt from them."""


class Turn(NamedTuple):
    """The share of the tables that is done, and whether the process has memory to give back."""

    progress: float
    holds_much_memory: bool = False


def take_turn(folder: Path, code: str) -> Turn:
    """Analyse a class's tables for a short while, or make its slides if none is left. Raises `ClassGone`."""
    with closing(Store(folder, durable=False)) as store:
        # Read before the class, so that a change in between leaves the slides stale rather than wrong.
        revision = revision_of(store, code) or ""
        room, cache = store.load_without_tables(code), AnalysisCache(store, code)
        if cache.rows.hands().issuperset(room.finished_hands):
            slides = slides_json(class_slides(room, cache.tables(room.finished_hands)))
            cache.rows.keep_slides(revision, slides)
        else:
            end = time.monotonic() + TURN_SECONDS
            for progress in catch_up(cache, room):
                if time.monotonic() > end:
                    return Turn(progress)
            if room.hosted.by_hand:
                # These come a table at a time, and the next will soon be here.
                return Turn(1)
        return Turn(1, holds_much_memory=len(room.students) >= LARGE_CLASS)


def catch_up(cache: AnalysisCache, room: Classroom) -> Iterator[float]:
    """Analyse what the cache lacks, and yield the share that is done after each new table.

    Work that is cut short is not done twice. Recaps come last, since a hand's luck rests on those before it.
    """
    missing = sorted(set(room.finished_hands) - cache.rows.hands())
    for hands_done, hand in enumerate(missing):
        logs = cache.store.table_logs(room.code, hand)
        for tables_done, (table, log) in enumerate(logs.items(), start=1):
            if not cache.rows.has_table(hand, table):
                for settled in settled_tables(log):
                    cache.keep_table(analyse(room, settled))
                    yield (hands_done + tables_done / len(logs)) / len(missing)
    if missing:
        _keep_recaps(cache, room, missing)


def _keep_recaps(cache: AnalysisCache, room: Classroom, hands: list[int]) -> None:
    recaps: dict[int, dict[int, HandRecap]] = {hand: {} for hand in hands}
    key, finished = (cache.store.folder, room.code), room.finished_hands
    done, learnt = _fitted.pop(key, ([], {}))
    if finished[: len(done)] != done or recaps.keys() & set(done):
        done, learnt = [], {}
    for table in with_luck(cache.tables(finished[len(done) :]), learnt):
        if table.number in recaps:
            recaps[table.number] |= hand_recaps(table)
    _fitted[key] = finished, learnt
    for hand, by_student in recaps.items():
        cache.keep_recaps(hand, by_student)


def analysed_tables(store: Store, room: Classroom) -> list[AnalysedHand]:
    """Every finished table. If the disk is too full for the cache, they are analysed without it."""
    cache = AnalysisCache(store, room.code)
    try:
        for _ in catch_up(cache, room):
            pass
    except StoreError:
        return [analyse(room, settled) for settled in store.settled_tables(room.code, room.finished_hands)]
    return list(cache.tables(room.finished_hands))
