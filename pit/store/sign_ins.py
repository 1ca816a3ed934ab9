"""The instructor's one-time links and signed-in browsers. Only hashes of their tokens are kept."""

import hashlib
import secrets

from sqlite_utils import Database

LINK_SECONDS = 24 * 3600
BROWSER_SECONDS = 365 * 24 * 3600


def new_token() -> str:
    return secrets.token_urlsafe(24)


def key_of(token: str) -> str:
    """What is stored in place of a token, so that a copy of the database signs nobody in."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:32]


class SignIns:
    """Times are seconds since the epoch."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def new_link(self, now: float, seconds: int = LINK_SECONDS) -> str:
        return self._issue("link", now + seconds)

    def redeem(self, link_token: str, now: float) -> str | None:
        """Use a link up, and return a browser's token. None if it is unknown, used or too old."""
        if not self.is_link(link_token, now):
            return None
        with self._db.atomic():
            self._db.execute(
                "DELETE FROM sign_ins WHERE key = ? OR expires_at <= ?", [key_of(link_token), now]
            )
            return self.new_browser(now)

    def revoke_all(self) -> None:
        """Sign every browser out, and cancel the links that have not been used."""
        self._db.execute("DELETE FROM sign_ins")

    def new_browser(self, now: float) -> str:
        return self._issue("browser", now + BROWSER_SECONDS)

    def is_link(self, token: str, now: float) -> bool:
        return self._valid("link", token, now)

    def is_signed_in(self, browser_token: str, now: float) -> bool:
        return self._valid("browser", browser_token, now)

    def _issue(self, kind: str, expires_at: float) -> str:
        token = new_token()
        self._db.table("sign_ins").insert({"key": key_of(token), "kind": kind, "expires_at": expires_at})
        return token

    def _valid(self, kind: str, token: str, now: float) -> bool:
        where = "key = ? AND kind = ? AND expires_at > ?"
        return bool(token and self._db.table("sign_ins").count_where(where, [key_of(token), kind, now]))
