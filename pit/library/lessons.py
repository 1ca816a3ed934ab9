"""The lesson plans to choose from: those that come with Pit, and the instructor's own."""

import logging
from functools import lru_cache

from pit.classroom.lessons.plan import Plan
from pit.classroom.names import tidy
from pit.core.text import plain
from pit.files.lessons.file import read_plan_file, shipped_plans
from pit.files.reading.text import FileError, decode
from pit.store import Store

log = logging.getLogger(__name__)

_OWN = "own:"


class TitleTaken(Exception):
    """An uploaded plan has this `title` already."""

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.title = title


class PlanLibrary:
    """A plan is kept as the text of its file. Its key is its file's name, or is made at its upload."""

    def __init__(self, store: Store) -> None:
        self._documents = store.documents("lesson")

    def is_own(self, key: str) -> bool:
        return self._documents.get(tidy(key)) is not None

    def all(self) -> dict[str, Plan]:
        """The instructor's own first, then the others from the shortest up."""
        plans = {}
        for key in (*self._documents.all(), *shipped_plans()):
            try:
                plans[key] = self.plan(key)
            except FileError as error:
                log.warning("%s", error)
        return dict(sorted(plans.items(), key=lambda each: (each[0] in shipped_plans(), each[1].minutes)))

    def text(self, key: str) -> str:
        """Raises `FileError`, as `plan` does."""
        text = shipped_plans().get(key) or self._documents.get(tidy(key))
        if text is None:
            raise FileError("That lesson plan", "It is not stored here any more. Choose another.")
        return text

    def plan(self, key: str) -> Plan:
        return _read(self.text(key), f"The lesson plan {key.removeprefix(_OWN)}")

    def save(self, data: bytes, file: str, *, replace: bool = True) -> tuple[str, bool]:
        """The file's key, and whether it has replaced an upload of the same title, in any letter case.

        Raises `FileError`, or `TitleTaken` if it would have to replace one and may not.
        """
        title = read_plan_file(data, file).title
        own = {key: plan.title for key, plan in self.all().items() if self.is_own(key)}
        namesake = next((key for key in own if own[key].casefold() == title.casefold()), None)
        if namesake and not replace:
            raise TitleTaken(own[namesake])
        # Keys are tidied when they are looked up, and folding a title's case can undo its tidying.
        key = namesake or self._documents.unused_name(tidy(_OWN + plain(title)))
        self._documents.put(key, decode(data, file))
        return key, namesake is not None

    def delete(self, key: str) -> None:
        self._documents.delete(tidy(key))


@lru_cache(maxsize=64)
def _read(text: str, name: str) -> Plan:
    return read_plan_file(text.encode(), name)
