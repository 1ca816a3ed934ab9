"""The rules that an instructor has saved. Each is kept as the text of a rules file."""

import logging

from pit.files.reading.text import FileError
from pit.files.rules.file import NamedRules, read_rules_file, write_rules_file
from pit.games.typed import plain
from pit.store import Store

log = logging.getLogger(__name__)


class SavedRules:
    """Names that differ only in letter case, spaces and dashes are the same name."""

    def __init__(self, store: Store) -> None:
        self._documents = store.documents("rules")

    def __contains__(self, name: str) -> bool:
        return self._documents.get(plain(name)) is not None

    def all(self) -> list[NamedRules]:
        readable = []
        for name, text in self._documents.all().items():
            try:
                readable.append(_read(name, text))
            except FileError as error:
                log.warning("%s", error)
        return readable

    def find(self, name: str) -> NamedRules | None:
        """Raises `FileError` if they are stored but can no longer be played."""
        text = self._documents.get(plain(name))
        return None if text is None else _read(name, text)

    def save(self, named: NamedRules) -> None:
        self._documents.put(plain(named.name), write_rules_file(named))

    def delete(self, name: str) -> None:
        self._documents.delete(plain(name))


def _read(name: str, text: str) -> NamedRules:
    return read_rules_file(text.encode(), f"The saved rules {name}")
