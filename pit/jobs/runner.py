"""The server's jobs, and their lanes."""

from concurrent.futures import Future

from pit.jobs.course_work import CourseWork
from pit.jobs.debriefs import Debriefs
from pit.jobs.exports import export
from pit.jobs.grades import Grader
from pit.jobs.lane import Lane
from pit.jobs.plans import StoredPlans
from pit.jobs.replays import Replays
from pit.jobs.terms import Terms
from pit.jobs.uploads import HeldRosters, Uploads
from pit.store import Store


class Jobs:
    """Everything here goes by a class's code, or a course's. No process starts until there is work for it."""

    def __init__(self, store: Store) -> None:
        analysis, replays, grades, exports, uploads, pictures = self._lanes = (
            Lane(seconds=600, megabytes=4000, idle_seconds=900),
            Lane(seconds=120, megabytes=2000, idle_seconds=300),
            Lane(seconds=1800, megabytes=4000, idle_seconds=300),
            Lane(seconds=1800, megabytes=4000, idle_seconds=5),
            # The largest roster that Pit takes, of 10,000 rows and 100 columns, needs about 400 MB.
            Lane(seconds=60, megabytes=500, idle_seconds=300),
            # The largest picture is 256 MB once decoded, and scaling it makes a few copies.
            Lane(seconds=120, megabytes=1500, idle_seconds=60),
        )
        self.debriefs = Debriefs(store, analysis)
        self.replays = Replays(store, replays)
        self.grader = Grader(store, grades)
        self.terms = Terms(store, grades)
        self.course_work = CourseWork(store, uploads)
        self._folder, self._exports = store.folder, exports
        self.uploads = Uploads(uploads, pictures)
        self.rosters = HeldRosters()
        self.stored_plans = StoredPlans(self.uploads)

    def start_export(self, code: str, format_name: str, **options: bool) -> Future[bytes]:
        return self._exports.submit(export, self._folder, code, format_name, **options)

    def close(self) -> None:
        for lane in self._lanes:
            lane.close()
