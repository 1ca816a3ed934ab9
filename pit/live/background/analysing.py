"""The debrief's slow work. It runs in a child process or a command, and never in the server."""

from collections.abc import Iterator

from pit.classroom.records import settled_tables
from pit.classroom.room import Classroom
from pit.debrief.analysis import analyse
from pit.debrief.luck import with_luck
from pit.debrief.recaps import HandRecap, hand_recaps
from pit.files.exports.formats import FORMATS
from pit.files.exports.results import results_of
from pit.store.analyses import AnalysisStore


def catch_up(store: AnalysisStore, room: Classroom) -> Iterator[float]:
    """Analyse what the cache lacks, and yield the share that is done after each new table.

    Work that is cut short is not done twice. Stories come last, since a hand's luck rests on those before it.
    """
    missing = sorted(set(room.finished_hands) - store.analysed_hands(room.code))
    for hands_done, hand in enumerate(missing):
        logs = store.table_logs(room.code, hand)
        for tables_done, (table, log) in enumerate(logs.items(), start=1):
            if not store.has_table(room.code, hand, table):
                for settled in settled_tables(log):
                    store.keep_table(room.code, analyse(room, settled))
                    yield (hands_done + tables_done / len(logs)) / len(missing)
    if missing:
        _keep_stories(store, room, missing)


def _keep_stories(store: AnalysisStore, room: Classroom, hands: list[int]) -> None:
    told: dict[int, dict[int, HandRecap]] = {hand: {} for hand in hands}
    for table in with_luck(store.tables_of(room.code, room.finished_hands)):
        if table.record["hand"] in told:
            told[table.record["hand"]] |= hand_recaps(table)
    for hand, own in told.items():
        store.keep_hand(room.code, hand, own)


def export(store: AnalysisStore, room: Classroom, format_name: str, *, anonymous: bool) -> bytes:
    """A class's results as a file. Whatever has not been analysed yet is analysed first."""
    for _ in catch_up(store, room):
        pass
    opened_at = next(each.opened_at for each in store.classes() if each.code == room.code)
    return FORMATS[format_name].write(results_of(room, store.tables(room), opened_at, anonymous=anonymous))
