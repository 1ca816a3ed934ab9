"""Courses' results for the console, the projector and phones. A child works them out, and they are kept."""

import json
from concurrent.futures import Future
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple

from pit.course.views import class_list, own_results, season_view
from pit.files.exports.grade_views import course_names, course_summary
from pit.jobs.lane import Lane
from pit.jobs.turnouts import stored_term
from pit.store import ClassGone, Store

COURSES_KEPT = 16

Revision = tuple[int, int]


class TermViews(NamedTuple):
    """The large ones are JSON already, so that the server spends no time on them."""

    revision: Revision
    summary: str
    with_names: str
    season: dict[str, Any]
    classes: list[dict[str, Any]]
    by_profile: dict[int, str]


def term_views(folder: Path, code: str, revision: Revision) -> TermViews:
    with closing(Store(folder, durable=False)) as store:
        term = stored_term(store, code)
    summary = course_summary(term) | {"revision": str(revision)}
    return TermViews(
        revision,
        json.dumps(summary | {"names": None}),
        json.dumps(summary | {"names": course_names(term)}, separators=(",", ":")),
        season_view(term),
        class_list(term),
        {profile: json.dumps(own) for profile, own in own_results(term)},
    )


class Terms:
    def __init__(self, store: Store, lane: Lane) -> None:
        self._store, self._lane = store, lane
        self._ready: dict[str, TermViews] = {}
        self._jobs: dict[str, Future[TermViews]] = {}
        self._waiting: dict[tuple[str, object], Revision] = {}

    def views(self, code: str, asker: object) -> TermViews | None:
        """A course as it was when `asker` began to ask, or later. If that is not ready, it is requested.

        A class in play changes all the time, so nobody waits for the very latest. Raises `JobStopped`.
        """
        if (job := self._jobs.get(code)) and job.done():
            del self._jobs[code]
            if not isinstance(job.exception(), ClassGone):
                self._keep(code, job.result())
        if (code, asker) not in self._waiting:
            self._waiting[code, asker] = self._store.course_revision(code)
        if (ready := self._ready.get(code)) and ready.revision >= self._waiting[code, asker]:
            del self._waiting[code, asker]
            return ready
        if code not in self._jobs:
            revision = self._store.course_revision(code)
            self._jobs[code] = self._lane.submit(term_views, self._store.folder, code, revision)
        return None

    def _keep(self, code: str, views: TermViews) -> None:
        others = [each for each in self._ready.items() if each[0] != code and each[0] in self._store.courses]
        self._ready = dict([*others[1 - COURSES_KEPT :], (code, views)])
