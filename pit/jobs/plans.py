"""Lesson plans from uploads, from the editor and from the library. A long one takes seconds to read."""

from collections.abc import Container, Iterable
from contextlib import suppress
from typing import NamedTuple

from pydantic import BaseModel, ValidationError

from pit.classroom.lessons.plan import Plan
from pit.classroom.lessons.views import plan_view
from pit.files.lessons.draft import Draft, read_draft, readable_part
from pit.files.lessons.file import Mistake, PlanError, read_plan_file
from pit.files.lessons.writing import write_plan
from pit.files.reading.text import FileError, decode
from pit.games.game import View
from pit.jobs.lane import Pause
from pit.jobs.uploads import Uploads


class Editing(BaseModel):
    """A draft, the `version` of the plan that it is to replace, if any, and the `step` to preview."""

    plan: Draft
    key: str = ""
    version: str = ""
    step: int = 0


class Edited(NamedTuple):
    """An `Editing`, read. With `mistakes`, the `plan` is its readable part, and has no file's `text`."""

    plan: Plan
    text: str
    mistakes: list[Mistake]
    key: str
    version: str
    step: int


def read_editing(data: bytes, file: str, pictures: Container[str]) -> Edited | None:
    """None if it is not what the editor sends."""
    try:
        editing = Editing.model_validate_json(data)
    except ValidationError:
        return None
    place = editing.key, editing.version, editing.step
    try:
        plan = read_draft(editing.plan, pictures)
    except PlanError as error:
        return Edited(readable_part(editing.plan, pictures), "", error.mistakes, *place)
    return Edited(plan, write_plan(plan), [], *place)


def read_upload(data: bytes, file: str, pictures: Container[str]) -> tuple[Plan, str]:
    """A plan, and its file's text. Raises `FileError`."""
    return read_plan_file(data, file, pictures), decode(data, file)


def _read_stored(data: bytes, file: str) -> tuple[Plan, View]:
    plan = read_plan_file(data, file, pictures=None)
    return plan, plan_view(plan)


class StoredPlans:
    """The library's plans, with the views that the console shows. Each is read once."""

    def __init__(self, uploads: Uploads) -> None:
        self._uploads = uploads
        self._by_text: dict[str, tuple[Plan, View]] = {}

    def read(self, texts: Iterable[str], pause: Pause) -> dict[str, tuple[Plan, View]]:
        """By text. One that can no longer be read is left out, and any that is not asked for is forgotten."""
        read = {}
        for text in texts:
            if text in self._by_text:
                read[text] = self._by_text[text]
                continue
            with suppress(FileError):
                read[text] = self._uploads.read(_read_stored, text.encode(), "The plan", pause=pause)
            pause(0)
        self._by_text = read
        return read
