"""The debrief's slow work. It runs in a child process or a command, and never in the server."""

from collections.abc import Iterator

from pit.classroom.records import settled_tables
from pit.classroom.room import Classroom
from pit.debrief.analysis import analyse
from pit.debrief.compact import compact
from pit.debrief.standings import against_same_seat
from pit.files.exports.formats import FORMATS
from pit.files.exports.results import results_of
from pit.store.analyses import AnalysisStore


def catch_up(store: AnalysisStore, room: Classroom) -> Iterator[float]:
    """Analyse what the cache lacks, and yield the share that is done after each new table.

    The latest hand goes first, since phones are waiting for it. Work that is cut short is not done twice.
    """
    missing = sorted(set(room.finished_hands) - store.analysed_hands(room.code), reverse=True)
    for hands_done, hand in enumerate(missing):
        logs = store.table_logs(room.code, hand)
        for tables_done, (table, log) in enumerate(logs.items(), start=1):
            if not store.has_table(room.code, hand, table):
                for settled in settled_tables(log):
                    store.keep_table(room.code, analyse(room, settled))
                    yield (hands_done + tables_done / len(logs)) / len(missing)
        matched = [compact(each) for each in store.tables_of(room.code, [hand]) if each.deal]
        store.keep_hand(room.code, hand, against_same_seat(matched))


def export(store: AnalysisStore, room: Classroom, format_name: str, *, anonymous: bool) -> bytes:
    """A class's results as a file. Whatever has not been analysed yet is analysed first."""
    for _ in catch_up(store, room):
        pass
    opened_at = next(each.opened_at for each in store.classes() if each.code == room.code)
    return FORMATS[format_name].write(results_of(room, store.tables(room), opened_at, anonymous=anonymous))
