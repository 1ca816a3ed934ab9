"""Processor time for rosters at and past the limits. Run `python -m tests.benchmarks.roster`."""

import time
from contextlib import contextmanager, suppress

from pit.files.reading.sheets import MAX_ROWS
from pit.files.reading.text import FileError
from tests.files.rosters import read_roster, workbook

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


if __name__ == "__main__":
    main()
