"""The outbox, which gathers all that a step has for a connection into one message.

Wi-Fi and the server both pay by the packet, and a page can then draw a seat and its table in one go.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, Literal

Kind = Literal["view", "answer"]
News = dict[str, list[dict[str, Any]]]


class Outbox:
    def __init__(self) -> None:
        self._items: list[tuple[Kind, dict[str, Any]]] = []
        self._items_for: defaultdict[str, list[int]] = defaultdict(list)

    def send(self, connections: Iterable[str], kind: Kind, message: dict[str, Any]) -> None:
        for connection in connections:
            self._items_for[connection].append(len(self._items))
        self._items.append((kind, message))

    def empty(self) -> Iterator[tuple[list[str], News]]:
        """Each different message, with all the connections that it is for."""
        items, self._items = self._items, []
        readers: defaultdict[tuple[int, ...], list[str]] = defaultdict(list)
        for connection, places in self._items_for.items():
            readers[tuple(places)].append(connection)
        self._items_for.clear()
        for shared, connections in readers.items():
            news: News = {"views": [], "answers": []}
            for place in shared:
                kind, message = items[place]
                news["views" if kind == "view" else "answers"].append(message)
            yield connections, news
