"""Noticing that an address which phones were using has gone, so that they have to scan again."""

import json

from pit.classroom.room import Classroom
from pit.network.addresses import Network
from pit.store.documents import Documents

ADDRESSES_IN_USE = "addresses_in_use"
# Whoever is still away after this has probably gone home.
NOTICE_MS = 5 * 60_000
LOOK_MS = 500


class AddressChange:
    """The addresses in use are stored, since a free tunnel has another one after every restart of Pit."""

    def __init__(self, network: Network, settings: Documents) -> None:
        self._network = network
        self._settings = settings
        self._in_use: set[str] = set(json.loads(settings.get(ADDRESSES_IN_USE) or "[]"))
        self._students: dict[str, list[int]] = {}
        self._until = self._look_at = 0

    def update(self, now: int) -> None:
        """Call it inside a transaction."""
        network = self._network
        # A new address is stored with the first join through it, so that no kill can come between the two.
        if (now < self._look_at and network.reached_urls <= self._in_use) or not network.settled:
            return
        self._look_at = now + LOOK_MS
        in_use = self._in_use | network.reached_urls
        if lost := {url for url in in_use if not network.leads_here(url)}:
            network.reached_urls -= lost
            self._students, self._until = {}, now + NOTICE_MS
        if in_use - lost != self._in_use:
            self._in_use = in_use - lost
            self._settings.put(ADDRESSES_IN_USE, json.dumps(sorted(self._in_use)))

    def students_to_scan(self, room: Classroom, now: int) -> int:
        """How many who were in the class when the address changed are away now."""
        if room.ended or now >= self._until:
            return 0
        were_here = self._students.setdefault(room.code, list(room.students))
        students = (room.students[each] for each in were_here if each in room.students)
        return sum(student.status == "in" and not student.present for student in students)
