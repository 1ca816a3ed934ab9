"""A class's results as a file. Nothing has to be written on the way, so a full disk does not stop it."""

from concurrent.futures import Future
from contextlib import closing
from pathlib import Path

from pit.classroom.room import Classroom
from pit.files.exports.formats import FORMATS
from pit.files.exports.results import Results, results_of
from pit.jobs.analysis import analysed_tables
from pit.jobs.lane import Lane
from pit.store import Store


def stored_results(store: Store, room: Classroom, *, anonymous: bool) -> Results:
    """Whatever has not been analysed yet is analysed first."""
    opened_at = next(each.opened_at for each in store.classes() if each.code == room.code)
    return results_of(room, analysed_tables(store, room), opened_at, anonymous=anonymous)


def export(folder: Path, code: str, format_name: str, *, anonymous: bool = False) -> bytes:
    """Raises `ClassGone`."""
    with closing(Store(folder, durable=False)) as store:
        results = stored_results(store, store.load_without_tables(code), anonymous=anonymous)
    return FORMATS[format_name].write(results)


class Exports:
    def __init__(self, folder: Path, lane: Lane) -> None:
        self._folder = folder
        self._lane = lane

    def start(self, code: str, format_name: str, *, anonymous: bool) -> Future[bytes]:
        return self._lane.submit(export, self._folder, code, format_name, anonymous=anonymous)
