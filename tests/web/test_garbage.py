"""When the server collects garbage, with the real collector."""

import gc
import weakref

import pytest

from pit.web import garbage
from pit.web.garbage import BUSY_COLLECTION_MS, FREEZE_MS, NEWEST_OBJECTS, GarbageSchedule


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def schedule():
    thresholds = gc.get_threshold()
    yield GarbageSchedule(0)
    gc.set_threshold(*thresholds)
    gc.freeze()


def frozen_garbage(schedule):
    cycle = Cycle()
    schedule.tend(FREEZE_MS, is_playing=True)
    return weakref.ref(cycle)


def test_a_hand_that_keeps_what_it_makes_sets_off_no_collection(schedule):
    schedule.tend(FREEZE_MS, is_playing=True)
    before, kept = gc.get_stats(), []
    for second in range(2, 12):
        kept += ([] for _ in range(NEWEST_OBJECTS // 2))
        schedule.tend(second * FREEZE_MS, is_playing=True)
    assert gc.get_stats() == before


def test_a_flood_of_garbage_is_collected_during_a_hand(schedule):
    schedule.tend(FREEZE_MS, is_playing=True)
    first = weakref.ref(Cycle())
    for _ in range(2 * NEWEST_OBJECTS):
        Cycle()
    assert first() is None


@pytest.mark.parametrize(("ms", "is_playing"), [(3 * FREEZE_MS, False), (BUSY_COLLECTION_MS, True)])
def test_the_rest_goes_after_the_hand_or_when_no_gap_comes(schedule, ms, is_playing):
    left = frozen_garbage(schedule)
    schedule.tend(2 * FREEZE_MS, is_playing=True)
    assert left() is not None
    schedule.tend(ms, is_playing=is_playing)
    assert left() is None


def test_memory_that_grows_too_far_does_not_wait_for_a_gap(schedule, monkeypatch):
    left = frozen_garbage(schedule)
    monkeypatch.setattr(garbage, "MOST_NEW_BLOCKS", 5000)
    Cycle().load = [object() for _ in range(50_000)]
    schedule.tend(2 * FREEZE_MS, is_playing=True)
    assert left() is None
