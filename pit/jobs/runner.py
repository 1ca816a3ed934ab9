"""The server's jobs, and their lanes."""

from pit.jobs.course_work import CourseWork
from pit.jobs.debriefs import Debriefs
from pit.jobs.exports import Exports
from pit.jobs.grades import Grader
from pit.jobs.lane import Lane
from pit.jobs.pictures import Pictures, picture_lane
from pit.jobs.plans import StoredPlans
from pit.jobs.replays import Replays
from pit.jobs.rosters import Rosters
from pit.jobs.terms import Terms
from pit.jobs.uploads import Uploads, upload_lane
from pit.store import Store


class Jobs:
    """Everything here goes by a class's code, or a course's. No process starts until there is work for it."""

    def __init__(self, store: Store) -> None:
        analysis, replays, grades, exports, uploads, pictures = self._lanes = (
            Lane(seconds=600, megabytes=4000, idle_seconds=900),
            Lane(seconds=120, megabytes=2000, idle_seconds=300),
            Lane(seconds=1800, megabytes=4000, idle_seconds=300),
            Lane(seconds=1800, megabytes=4000, idle_seconds=5),
            upload_lane(),
            picture_lane(),
        )
        self.debriefs = Debriefs(store, analysis)
        self.replays = Replays(store, replays)
        self.grader = Grader(store, grades)
        self.terms = Terms(store, grades)
        self.course_work = CourseWork(store, uploads)
        self.exports = Exports(store.folder, exports)
        self.uploads = Uploads(uploads)
        self.rosters = Rosters(self.uploads)
        self.stored_plans = StoredPlans(self.uploads)
        self.pictures = Pictures(pictures)

    def close(self) -> None:
        for lane in self._lanes:
            lane.close()
