"""The pictures of lesson plans. Each is kept once, for as long as a plan, a class or a draft may show it."""

import base64
from collections.abc import Collection

from pit.files.lessons.pictures import name_of
from pit.store import Store

# Only its browser knows of a draft, so a picture that nothing uses is given this long.
DRAFT_SECONDS = 7 * 24 * 60 * 60


class PictureLibrary:
    """Pictures by their `name_of`."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._pictures = store.documents("picture")
        self._added_at = store.documents("picture_added")
        self._by_class = store.documents("class_pictures")

    def __contains__(self, name: object) -> bool:
        return isinstance(name, str) and name.isascii() and self._added_at.get(name) is not None

    def names(self) -> set[str]:
        return set(self._added_at.all())

    def __getitem__(self, name: str) -> bytes:
        if (encoded := self._pictures.get(name)) is None:
            raise KeyError(name)
        return base64.b64decode(encoded)

    def add(self, picture: bytes, now: float) -> str:
        """Keep what `read_picture` gave, and return its name."""
        name = name_of(picture)
        self._pictures.put(name, base64.b64encode(picture).decode())
        self._added_at.put(name, str(now))
        return name

    def keep_for_class(self, code: str, names: Collection[str]) -> None:
        """Until the class is deleted, whatever becomes of its plan."""
        if names:
            self._by_class.put(code, " ".join(sorted({*names, *(self._by_class.get(code) or "").split()})))

    def sweep(self, in_plans: Collection[str], now: float) -> None:
        """Delete the pictures that nothing can show any more."""
        used = set(in_plans)
        for code, names in self._by_class.all().items():
            if self._store.has_class(code):
                used.update(names.split())
            else:
                self._by_class.delete(code)
        for name, added_at in self._added_at.all().items():
            if name not in used and now - float(added_at) > DRAFT_SECONDS:
                self._pictures.delete(name)
                self._added_at.delete(name)
