"""The stored list of the classes that phones may join, in memory or not."""

from pit.store import ClassSummary, Store

OPEN_CLASS = "open_class"


class OpenClasses:
    """One is the default, which a console gets if it names none. The others are open alongside it."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._alongside = store.documents("open_alongside")
        self._rehearsed_from = store.documents("rehearsed_from")

    def __contains__(self, code: str) -> bool:
        return code == self.default or self._alongside.get(code) is not None

    @property
    def default(self) -> str:
        return self._store.settings.get(OPEN_CLASS) or ""

    def codes(self) -> list[str]:
        return [self.default, *self._alongside.all()]

    def add(self, code: str, *, default: bool = False) -> None:
        """A new `default` closes the old one."""
        if default:
            self._store.settings.put(OPEN_CLASS, code)
            self._alongside.delete(code)
        elif code not in self:
            self._alongside.put(code, "")

    def remove(self, code: str) -> None:
        self._alongside.delete(code)

    def note_rehearsal(self, code: str, rehearsed_from: str) -> None:
        self._rehearsed_from.put(code, self._rehearsed_from.get(rehearsed_from) or rehearsed_from)

    def before_rehearsal(self, code: str) -> ClassSummary | None:
        """The real class that was put away for this one, if this one is a rehearsal."""
        return self._store.summary_of(self._rehearsed_from.get(code) or "")

    def waiting_behind(self, code: str) -> ClassSummary | None:
        """The unfinished real class that was put away for this rehearsal, or for a look at this old class."""
        course_of = self._store.courses.course_of
        real = (
            each
            for each in self._store.classes()
            if not each.rehearsal and course_of(each.code) == course_of(code)
        )
        candidates = (self.before_rehearsal(code), max(real, key=lambda each: each.opened_at, default=None))
        waiting = (each for each in candidates if each and not each.ended and each.code not in self)
        return next((each for each in waiting if course_of(each.code) == course_of(code)), None)
