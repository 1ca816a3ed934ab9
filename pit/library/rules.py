"""The rules that an instructor has saved. Each is kept as the text of a rules file."""

import logging

from pit.core.text import plain
from pit.files.reading.text import FileError
from pit.files.rules.file import NamedRules, read_rules_file, write_rules_file
from pit.store import Store

log = logging.getLogger(__name__)


class SavedRules:
    """Names that differ only in letter case are the same name."""

    def __init__(self, store: Store) -> None:
        self._documents = store.documents("rules")

    def __contains__(self, name: str) -> bool:
        return self._key_of(name) is not None

    def all(self) -> list[NamedRules]:
        return list(self._readable().values())

    def find(self, name: str) -> NamedRules | None:
        """The rules of this name, or else of one that differs in its spaces and dashes.

        Raises `FileError` if they are stored but can no longer be played.
        """
        text = self._documents.get(self._key_of(name) or plain(name))
        return None if text is None else _read(name, text)

    def save(self, named: NamedRules) -> None:
        key = self._key_of(named.name) or self._documents.unused_name(plain(named.name))
        self._documents.put(key, write_rules_file(named))

    def delete(self, name: str) -> None:
        if key := self._key_of(name):
            self._documents.delete(key)

    def _key_of(self, name: str) -> str | None:
        alike = (key for key, each in self._readable().items() if each.name.casefold() == name.casefold())
        return next(alike, None)

    def _readable(self) -> dict[str, NamedRules]:
        readable = {}
        for key, text in self._documents.all().items():
            try:
                readable[key] = _read(key, text)
            except FileError as error:
                log.warning("%s", error)
        return readable


def _read(name: str, text: str) -> NamedRules:
    return read_rules_file(text.encode(), f"The saved rules {name}")
