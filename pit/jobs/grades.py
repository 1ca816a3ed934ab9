"""A class's grades, as the JSON that the Roster tab reads. A child makes it, unless there is little to do."""

import json
from collections.abc import Sequence
from concurrent.futures import Future
from contextlib import closing
from datetime import date
from pathlib import Path

from pit.classroom.grades import grades_of
from pit.classroom.participation import Participation
from pit.classroom.room import Classroom
from pit.files.exports import grade_views
from pit.files.exports.scores import column_name
from pit.jobs.lane import Lane, Pause, result_of
from pit.jobs.turnouts import turnout_of
from pit.store import Store

FEW_PEOPLE = 600
REPORTS_KEPT = 8


def class_report(room: Classroom, seats: Sequence[Participation], day: date, with_names: bool) -> str:
    grades = grades_of(room, seats)
    summary = grade_views.summary(room.grading, grades, column_name(grades.rule, room.code, day))
    names = grade_views.names(grades) if with_names else None
    return json.dumps({"code": room.code, **summary, "names": names})


def stored_report(folder: Path, code: str, day: date, with_names: bool) -> str:
    with closing(Store(folder, durable=False)) as store:
        seats = [seat for each in turnout_of(store, code).attendees.values() for seat in each.seats]
        return class_report(store.load_without_tables(code), seats, day, with_names)


class Grader:
    def __init__(self, store: Store, lane: Lane) -> None:
        self._store, self._lane = store, lane
        self._jobs: dict[object, Future[str]] = {}

    def report(self, room: Classroom, day: date, pause: Pause, *, with_names: bool) -> str:
        """A class's `class_report`, kept until it changes. Raises `JobStopped` or `ClassGone`."""
        if not room.finished_hands and len(room.students) + len(room.grading.roster.people) <= FEW_PEOPLE:
            return class_report(room, [], day, with_names)
        key = room.code, self._store.latest_class_event(room.code), with_names
        if not (job := self._jobs.pop(key, None)) or (job.done() and job.exception()):
            job = self._lane.submit(stored_report, self._store.folder, room.code, day, with_names)
        self._jobs = dict([*self._jobs.items(), (key, job)][-REPORTS_KEPT:])
        return result_of(job, pause)
