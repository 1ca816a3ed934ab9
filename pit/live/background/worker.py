"""The server's child process: `FOLDER` keeps the debrief up to date, and `FOLDER CODE FORMAT` exports.

It talks to the server through the database and files alone, since eventlet cannot wait on a pipe on Windows.
Nothing is ever written to its standard input, which closes when the server ends, however that comes about.
"""

import json
import logging
import os
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from pit.classroom.room import Classroom
from pit.debrief.slides import class_slides
from pit.live.background.analysing import catch_up, export
from pit.live.background.children import give_way
from pit.live.manager import OPEN_CLASS
from pit.store import StoreError
from pit.store.analyses import AnalysisStore, ClassGone

log = logging.getLogger(__name__)

POLL_SECONDS = 0.2
LARGE_CLASS = 500


def work_once(store: AnalysisStore) -> bool:
    """Bring one class up to date, the open one before any other. False if there was nothing to do."""
    code = _open_class_if_stale(store) or next(iter(store.queue()), None)
    if code:
        with suppress(ClassGone):
            _bring_up_to_date(store, code)
    return bool(code)


def _open_class_if_stale(store: AnalysisStore) -> str | None:
    code = store.settings.get(OPEN_CLASS)
    return code if code and store.edition(code) and not store.current_deck(code) else None


def _bring_up_to_date(store: AnalysisStore, code: str) -> None:
    # Read before the class, so that a change in between leaves the deck stale rather than wrong.
    edition = store.edition(code) or ""
    store.ask_for(code)
    try:
        room = store.load_without_tables(code)
        share = 0.0
        for share in catch_up(store, room):
            store.note_progress(code, share)
            if _open_class_if_stale(store) not in (None, code):
                return
        if share:
            _hand_back_memory(room)
        deck = class_slides(room, store.tables_of(code, room.finished_hands))
    except ClassGone:
        raise
    except Exception:
        # It would only fail again, so the fault stands until the class changes or Pit restarts.
        log.exception("Class %s could not be analysed.", code)
        deck = None
    store.keep_deck(code, edition, json.dumps(deck))
    if deck:
        _hand_back_memory(room)


def _hand_back_memory(room: Classroom) -> None:
    """Python keeps what it has used, so after each stage of a large class a fresh worker takes over."""
    if len(room.students) >= LARGE_CLASS:
        sys.exit(0)


def _exit_with_the_server() -> None:
    # The pipe moves off standard input: on Windows, loading a library can hang while a thread reads that.
    lifeline = os.dup(sys.stdin.fileno())
    os.dup2(os.open(os.devnull, os.O_RDONLY), sys.stdin.fileno())

    def wait() -> None:
        os.read(lifeline, 1)
        os._exit(0)

    threading.Thread(target=wait, daemon=True).start()


def main(folder: str, *wanted: str) -> None:
    give_way()
    _exit_with_the_server()
    store = AnalysisStore(Path(folder))
    if wanted:
        code, format_name, *flags = wanted
        room = store.load_without_tables(code)
        sys.stdout.buffer.write(export(store, room, format_name, anonymous="anonymous" in flags))
        return
    store.forget_faults()
    while True:
        if not work_once(store):
            time.sleep(POLL_SECONDS)


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except StoreError as error:
        sys.exit(str(error))
