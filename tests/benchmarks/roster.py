"""Processor time for rosters at and past the limits. Run `python -m tests.benchmarks.roster`."""

import json
import tempfile
import time
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from pit.classroom.grades import grades_of
from pit.files.exports import grade_views
from pit.files.reading.sheets import MAX_ROWS
from pit.files.reading.text import FileError
from tests.files.rosters import read_roster, workbook
from tests.live.rig import Rig

PLAYERS = 300


def rows(size):
    people = ([f"Student Number{n}", f"{n:07}", f"student{n}@example.edu"] for n in range(1, size + 1))
    return [["Name", "ID", "Email"], *people]


def as_csv(size):
    return "\n".join(map(",".join, rows(size))).encode()


@contextmanager
def timed(what):
    start = time.process_time()
    yield
    print(f"{what:50}{(time.process_time() - start) * 1000:7.0f} ms")


def main():
    for size in (PLAYERS, MAX_ROWS, 5 * MAX_ROWS):
        for kind, data in (("CSV", as_csv(size)), ("workbook", workbook(rows(size)))):
            with timed(f"Read or refuse a {kind} of {size:,}"), suppress(FileError):
                read_roster(data, kind)
    with tempfile.TemporaryDirectory() as folder, closing((rig := Rig(Path(folder))).store):
        rig.console.do("configure", ask_identity=True)
        for n in range(PLAYERS):
            rig.phone().do("join", identity=str(n))
        for size in (PLAYERS, MAX_ROWS):
            grading = rig.room.grading
            people = read_roster(as_csv(size), "CSV").students
            with timed(f"In the server: use a roster of {size:,}"):
                rig.use_roster(people)
            for when in ("first", "later"):
                with timed(f"In the server: a {when} report with names"):
                    grades = grades_of(rig.room, [])
                    json.dumps([grade_views.summary(grading, grades, "Pit"), grade_views.names(grades)])


if __name__ == "__main__":
    main()
