"""The steps that the replay page plays. A child makes them, and the server keeps the latest."""

import gzip
import json
from concurrent.futures import Future
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from pit.analysis.hands import Json
from pit.catalog import narrator_of
from pit.classroom.events import PROGRAM, TableOpened
from pit.classroom.records import SettledTable, settled_tables
from pit.classroom.room import Classroom
from pit.core.patches import difference
from pit.debrief.tables import public_names, unanalysed
from pit.jobs.cache import CHANGE_A_FINISHED_HAND, CHANGE_THE_SLIDES, revision_of
from pit.jobs.lane import Lane
from pit.replay.narrator import steps
from pit.replay.summary import Summary, is_too_long
from pit.store import Store

# A short queue keeps the instructor's wait short when a whole hall asks for replays too.
MOST_WAITING = 6
MOST_KEPT = 400


class NothingToReplay(LookupError):
    """Its message says why, to whoever asked."""


class Packed(NamedTuple):
    """A replay as gzipped JSON. One that is summed up has each seat's story too, to be sent by itself."""

    hand: int
    table: int
    replay: bytes
    stories: list[bytes]


def replay_of(room: Classroom, settled: SettledTable) -> Json:
    """Each step has its frame as a patch on the one before, and the first on an empty object."""
    table, opened = settled.table, settled.entries[0].event
    assert isinstance(opened, TableOpened)
    unpaid = range(len(table.players)) if settled.practice else table.handed_over_ms
    narrator, names = narrator_of(unanalysed(room, settled), table.engine, unpaid), public_names(room)
    summary = Summary(settled, narrator) if is_too_long(settled, narrator) else None
    told: list[Json] = []
    before: Json = {}
    for ms, text, frame in summary.steps if summary else steps(settled, narrator):
        told.append({"ms": ms, "text": text, "patch": difference(before, frame)})
        before = frame
    return {
        "game": table.engine.game.name,
        "hand": settled.hand,
        "table": table.number,
        "practice": settled.practice,
        "rules_name": table.rules_name,
        "rules": table.engine.rules.stored(),
        "players": [
            {
                "name": names.get(player.student or 0, player.name),
                "bot": player.bot is not None,
                "program": player.bot == PROGRAM,
            }
            for player in opened.players
        ],
        "facts": (summary or narrator).facts(),
        "steps": told,
        **({"summed_actions": summary.actions, "stories": summary.stories} if summary else {}),
    }


def stored_replay(
    folder: Path, code: str, hand: int | None, table: int | None, or_first: bool = False
) -> Packed:
    """A replay: by default, of the latest hand's first table. Raises `NothingToReplay`.

    With `or_first`, the first table also stands in for one that did not play the hand.
    """
    with closing(Store(folder)) as store:
        room = store.load_without_tables(code)
        if not room.finished_hands:
            raise NothingToReplay("No hand of this class has finished yet.")
        hand = room.finished_hands[-1] if hand is None else hand
        if hand not in room.finished_hands:
            raise NothingToReplay(f"Hand {hand} has not been played to its end.")
        tables = store.table_logs(code, hand)
        if table is None or (or_first and table not in tables):
            table = min(tables, default=1)
        if table not in tables:
            raise NothingToReplay(f"No table {table} finished hand {hand}.")
        (settled,) = settled_tables(tables[table])
    replay = replay_of(room, settled) | {"hands": room.finished_hands, "tables": list(tables)}
    stories = replay.pop("stories", [])
    return Packed(hand, table, _packed(replay), list(map(_packed, stories)))


def _packed(value: object) -> bytes:
    return gzip.compress(json.dumps(value, separators=(",", ":")).encode(), compresslevel=6)


class Replays:
    def __init__(self, store: Store, lane: Lane) -> None:
        self._store = store
        self._lane = lane
        self._jobs: dict[tuple[object, ...], Future[Packed]] = {}

    def get(
        self,
        room: Classroom,
        hand: int | None,
        table: int | None,
        *,
        or_first: bool = False,
        urgent: bool = False,
    ) -> Packed | None:
        """What `stored_replay` gives, or None if it is not ready: ask again. Raises `NothingToReplay`."""
        # Hosted hands end all the time. If each outdated every replay's list of hands, none would be ready.
        lasts = hand in room.hosted.by_hand and hand in room.finished_hands and not urgent
        code, kinds = room.code, CHANGE_A_FINISHED_HAND if lasts else CHANGE_THE_SLIDES
        key = code, revision_of(self._store, code, kinds), hand, table, or_first
        if key not in self._jobs:
            if urgent or sum(not each.done() for each in self._jobs.values()) < MOST_WAITING:
                self._jobs[key] = self._lane.submit(
                    stored_replay, self._store.folder, code, hand, table, or_first
                )
            while len(self._jobs) > MOST_KEPT:
                del self._jobs[next(iter(self._jobs))]
            return None
        if not (job := self._jobs[key]).done():
            return None
        if job.exception() and not isinstance(job.exception(), NothingToReplay):
            # A fault is reported once, and whoever asks next gets a fresh try.
            del self._jobs[key]
        made = job.result()
        # A page asks for a story by its hand and table, which it may have left to Pit at first.
        self._jobs.setdefault((*key[:2], made.hand, made.table, False), job)
        return made
