"""The lesson plans to choose from: those that come with Pit, and the instructor's own."""

import hashlib
import logging
from itertools import count

from pit.classroom.lessons.fields import Line
from pit.classroom.lessons.plan import Plan
from pit.classroom.names import tidy
from pit.core.text import plain
from pit.files.lessons.file import read_plan_file, shipped_plans
from pit.files.reading.text import FileError
from pit.library.pictures import PictureLibrary
from pit.store import Store

log = logging.getLogger(__name__)

_OWN = "own:"
# Plans by their text, since a long one is slow to read.
_known: dict[str, Plan] = {}


class TitleTaken(Exception):
    """Another plan has this `title` already."""

    def __init__(self, title: str) -> None:
        super().__init__(title)
        self.title = title


class PlanLibrary:
    """A plan is kept as the text of its file. Its key is its file's name, or is made when it is saved."""

    def __init__(self, store: Store) -> None:
        self._documents = store.documents("lesson")
        self.pictures = PictureLibrary(store)

    def is_own(self, key: str) -> bool:
        return self._documents.get(tidy(key)) is not None

    def all(self) -> dict[str, Plan]:
        """The instructor's own first, then the others from the shortest up."""
        plans, texts = {}, self.texts()
        for gone in _known.keys() - texts.values():
            del _known[gone]
        for key in texts:
            try:
                plans[key] = self.plan(key)
            except FileError as error:
                log.warning("%s", error)
        return dict(sorted(plans.items(), key=lambda each: (each[0] in shipped_plans(), each[1].minutes)))

    def texts(self) -> dict[str, str]:
        return self._documents.all() | shipped_plans()

    def text(self, key: str) -> str:
        """Raises `FileError`, as `plan` does."""
        text = shipped_plans().get(key) or self._documents.get(tidy(key))
        if text is None:
            raise FileError("That lesson plan", "It is not stored here any more. Choose another.")
        return text

    def plan(self, key: str) -> Plan:
        if (text := self.text(key)) not in _known:
            name = f"The lesson plan {key.removeprefix(_OWN)}"
            remember(text, read_plan_file(text.encode(), name, pictures=None))
        return _known[text]

    def version(self, key: str) -> str:
        """A digest that changes with one of the instructor's own plans. It is empty for any other key."""
        text = self._documents.get(tidy(key))
        return hashlib.sha256(text.encode()).hexdigest() if text else ""

    def title_for_copy(self, title: str) -> str:
        """One that no plan has, and that is not too long."""
        taken, reader = {plan.title.casefold() for plan in self.all().values()}, Plan.reader("title")
        assert isinstance(reader, Line)
        endings = (f" (copy {number})" if number > 1 else " (copy)" for number in count(1))
        titles = (title[: reader.longest - len(ending)].rstrip() + ending for ending in endings)
        return next(each for each in titles if each.casefold() not in taken)

    def save(self, plan: Plan, text: str, *, replace: bool = True) -> tuple[str, bool]:
        """The file's key, and whether it has replaced an upload of the same title, in any letter case.

        Raises `TitleTaken` if it would have to replace one and may not.
        """
        title = plan.title
        own = {key: each.title for key, each in self.all().items() if self.is_own(key)}
        namesake = next((key for key in own if own[key].casefold() == title.casefold()), None)
        if namesake and not replace:
            raise TitleTaken(own[namesake])
        key = namesake or self._new_key(title)
        self._documents.put(key, text)
        remember(text, plan)
        return key, namesake is not None

    def key_for_edited(self, plan: Plan, key: str, version: str) -> str:
        """Where a plan goes that was edited from that `version` of `key`. Raises `TitleTaken`.

        It takes that one's place, unless that one has been changed or deleted since, and then it is new.
        """
        others = self.all()
        edited = others.pop(key, None) if version and version == self.version(key) else None
        if edited and edited.title.casefold() == plan.title.casefold():
            return key
        for other_key, other in others.items():
            if not edited and other == plan and self.is_own(other_key):
                # It has been saved already, and the answer was lost.
                return other_key
            if other.title.casefold() == plan.title.casefold():
                raise TitleTaken(other.title)
        return key if edited else self._new_key(plan.title)

    def put(self, key: str, plan: Plan, text: str) -> None:
        """A plan that has not changed keeps its file, and so its comments."""
        if self.all().get(key) != plan:
            self._documents.put(key, text)
            remember(text, plan)

    def delete(self, key: str) -> None:
        self._documents.delete(tidy(key))

    def sweep_pictures(self, now: float) -> None:
        self.pictures.sweep({name for plan in self.all().values() for name in plan.pictures}, now)

    def _new_key(self, title: str) -> str:
        # Keys are tidied when they are looked up, and folding a title's case can undo its tidying.
        return self._documents.unused_name(tidy(_OWN + plain(title)))


def remember(text: str, plan: Plan) -> None:
    """Spare the library from reading a text that has been read elsewhere."""
    _known[text] = plan
