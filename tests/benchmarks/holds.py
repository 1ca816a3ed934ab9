"""The longest that the writer is held by work at the limits: `python -m tests.benchmarks.holds [CLASSES]`.

It counts the processor time of each step, and so leaves out any wait for the disk.
"""

import gc
import sys
import tempfile
import time
from contextlib import closing
from itertools import count
from pathlib import Path

from pit.classroom.roster import Person
from pit.files.reading.sheets import MAX_ROWS
from pit.live.clock import SystemClock
from pit.store.sign_ins import key_of
from pit.web.garbage import GarbageSchedule
from tests.benchmarks.course import PEOPLE, build
from tests.live.rig import Rig

OTHERS = [Person(f"Other {n}", f"9{n:07}", f"o{n}@example.edu", f"o{n}") for n in range(MAX_ROWS)]


def timed(screen, type, refusal=None, **fields):
    writer, longest, started = screen.rig.writer, 0, time.perf_counter()
    # As during a hand.
    gc.freeze()
    command = screen.post(type, **fields)
    while command not in screen.answers:
        before = time.thread_time()
        writer.step()
        longest = max(longest, time.thread_time() - before)
        time.sleep(0.001 if writer.has_work_left() else 0.02)
    print(f"  {type:20}{longest * 1000:5.0f} ms, and answered in {time.perf_counter() - started:.1f} s")
    answer = screen.answers[command]
    assert answer["ok"] or answer["code"] == refusal, answer
    return answer


def command_a_course(rig, course, size, first):
    """`first` is the first of the rows and classes that it may use up."""
    print(f"A roster of {size:,}")
    console, people, hold = rig.console, (*PEOPLE, *OTHERS)[:size], rig.manager.jobs.rosters.hold
    timed(console, "use_course_roster", course=course, upload=hold(course, people))
    one, other, third, *_ = (each.id for each in rig.store.courses.roster(course)[first:])
    code = rig.store.courses.classes_of(course)[first]
    timed(console, "match_player", course=course, person=one, code=code, student=1)
    private_code = timed(console, "issue_private_code", course=course, person=other)["private_code"]
    timed(console, "erase_person", course=course, person=third)
    timed(console, "take_from_course", course=course, code=code)
    timed(console, "add_to_course", course=course, code=code)
    timed(console, "new_class", course=course)
    phone = rig.phone(key_of(PEOPLE[100 + first].name))
    timed(phone, "join")
    timed(phone, "rejoin", "other_student", code=private_code)
    timed(console, "open_class", code=code)
    timed(console, "use_roster", upload=hold(code, people))
    timed(console, "new_class")
    timed(console, "open_class", code=code)


def main(classes=300):
    with tempfile.TemporaryDirectory() as place:
        course, clock = build(Path(place), classes), SystemClock()
        GarbageSchedule(clock.ms())
        with closing(Rig(Path(place), clock=clock)) as rig:
            # The folder has the receipts of another rig's commands.
            rig.ids = count(10**6)
            command_a_course(rig, course, len(PEOPLE), 0)
            command_a_course(rig, course, MAX_ROWS, 10)
            timed(rig.console, "delete_course", course=course)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
