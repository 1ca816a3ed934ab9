"""Limits on guessing and on connecting, which must hold although a whole hall may share one address."""

from pit.core.commands import Refusal
from pit.live.connections import Connection
from pit.live.limits import RateLimit
from pit.live.manager import ClassManager
from pit.network.addresses import is_loopback

MOST_REMEMBERED = 50_000


class AccessLimits:
    """Each method raises `Refusal` if the visitor has to wait."""

    def __init__(self, manager: ClassManager) -> None:
        self._manager = manager
        self._wrong_codes = RateLimit(burst=60, refill_ms=1000)
        self._wrong_links = RateLimit(burst=20, refill_ms=3000)
        self._private_codes = RateLimit(burst=300, refill_ms=2000)
        self._phones = RateLimit(burst=20, refill_ms=1000)
        self._projectors = RateLimit(burst=60, refill_ms=500)
        self._have_shown: dict[tuple[str, str], None] = {}

    def check_code(self, address: str, code: str, *, key: str = "", instructor: bool = False) -> None:
        """Count a class code that is wrong. After too many, the address may not try any for a while.

        A right code has to wait too, or the limit would hide nothing. But one that the address has shown
        before is no secret from it, so once one student is in, no guesser can shut out the hall.
        """
        if (address, code) in self._have_shown:
            return
        session, now = self._manager.running.get(code), self._manager.clock.ms()
        insider = session and (key in session.room.credentials.students or is_loopback(address))
        if not (insider or instructor or self._wrong_codes.allows(address, now)):
            raise Refusal(
                "too_many_guesses",
                "Too many wrong class codes have come from your network. Pit will try again in a moment.",
            )
        if session or self._manager.store.has_class(code) or code in self._manager.store.courses:
            self._have_shown[address, code] = None
            if len(self._have_shown) > MOST_REMEMBERED:
                del self._have_shown[next(iter(self._have_shown))]
        elif not instructor:
            self._wrong_codes.use(address, now)

    def note_wrong_link(self, address: str) -> None:
        """A right link never waits. It is far too long to guess, so nothing need be hidden about it."""
        if not self._wrong_links.take(address, self._manager.clock.ms()):
            raise Refusal(
                "too_many_guesses",
                "Too many wrong links have come from your network. A new one from `pit link` still works.",
            )

    def guess_private_code(self, address: str) -> None:
        """Every try counts, since a student needs only one a term."""
        if not self._private_codes.take(address, self._manager.clock.ms()):
            raise Refusal("too_many_guesses", "Too many codes have come from your network. Wait a moment.")

    def admit(self, connection: Connection) -> None:
        """A phone is limited by its token. A projector has none, and its views are far larger."""
        if connection.instructor:
            return
        self.check_code(connection.address, connection.code, key=connection.key)
        limit = self._phones if connection.key else self._projectors
        if not limit.take(connection.key or connection.address, self._manager.clock.ms()):
            raise Refusal("too_fast", "This page has connected too often. It will try again in a moment.")
