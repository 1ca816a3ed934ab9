"""The baseline: Pit's own server and sockets, with the writer swapped for one that only relays to a table."""

import asyncio
import json
import uuid
from collections import defaultdict
from contextlib import asynccontextmanager
from functools import partial

from tests.benchmarks.crowd import ceiling, until
from tests.benchmarks.wire import Wire

TABLE_SIZE = 5


class Relay:
    def __init__(self, manager):
        self._outbox = manager.services.outbox
        self._tables = defaultdict(list)
        self.sleep_detector = self

    def receive(self, connection_id, message):
        table = self._tables[message["table"]]
        if message["type"] == "sit":
            table.append(connection_id)
        self._outbox.send(table, "view", message)

    def __getattr__(self, name):
        return lambda *arguments, **options: None


class RelayPhone(Wire):
    def __init__(self, code, table):
        super().__init__({"role": "phone", "code": code, "token": uuid.uuid4().hex})
        self.table = table
        self.mark = uuid.uuid4().hex[:20]
        self.own = self.mark.encode()
        self.relayed, self.then = 0, None

    def connected(self):
        self.emit("command", {"id": self.mark, "type": "sit", "table": self.table})

    def order(self, intended, then):
        self.then = then
        self.emit(
            "command", {"id": self.mark, "type": "bid", "table": self.table, "suit": "clubs", "price": 7}
        )

    def heard(self, text):
        if self.own in text and json.loads(text):
            self.relayed += 1
            if self.then:
                self.then()


@asynccontextmanager
async def relay_hall(server, count):
    """Gives a function that measures the ceiling for so many seconds."""
    phones = [RelayPhone(server.code, place // TABLE_SIZE) for place in range(count)]
    try:
        await asyncio.gather(*(phone.open(int(server.port)) for phone in phones))
        await until(lambda: all(phone.relayed for phone in phones))
        tables = [phones[first : first + TABLE_SIZE] for first in range(0, count, TABLE_SIZE)]
        yield partial(ceiling, tables, lambda: sum(phone.relayed for phone in phones))
    finally:
        for phone in phones:
            phone.close()


if __name__ == "__main__":
    from pit.cli import main
    from pit.web import sockets

    sockets.Writer = Relay
    main()
