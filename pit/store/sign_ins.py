"""One-time links to the console, and the browsers that they signed in. Only hashes of tokens are kept."""

import hashlib
import secrets
from dataclasses import dataclass

from sqlite_utils import Database

LINK_SECONDS = 24 * 3600
# It goes by e-mail, to somebody who may not look until next week's class.
INVITATION_SECONDS = 14 * 24 * 3600
BROWSER_SECONDS = 365 * 24 * 3600


def new_token() -> str:
    return secrets.token_urlsafe(24)


def key_of(token: str) -> str:
    """What is stored in place of a token, so that a copy of the database signs nobody in."""
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()[:32]


@dataclass(frozen=True)
class Access:
    """What a sign-in reaches: the whole server, or one `course`.

    An assistant's link, their browser and their phone share an `invitation`, and are revoked together.
    """

    course: str = ""
    invitation: str = ""
    label: str = ""

    @property
    def is_owner(self) -> bool:
        return not self.course


OWNER = Access()


class SignIns:
    """Times are seconds since the epoch."""

    def __init__(self, db: Database) -> None:
        self._db = db

    def new_link(self, now: float, seconds: int = LINK_SECONDS, access: Access = OWNER) -> str:
        return self._issue("link", now + seconds, access)

    def invite(self, course: str, label: str, now: float) -> str:
        """A link that is limited to one course."""
        return self.new_link(now, INVITATION_SECONDS, Access(course, secrets.token_hex(8), label))

    def invitations(self, course: str, now: float) -> list[dict[str, object]]:
        """Those that still work, each with its `label` and whether it has been `used`."""
        query = """SELECT invitation, label, max(kind = 'browser') AS used FROM sign_ins
            WHERE course = ? AND expires_at > ? GROUP BY invitation ORDER BY label, invitation"""
        return list(self._db.query(query, [course, now]))

    def redeem(self, link_token: str, now: float) -> str | None:
        """Use a link up, and return a browser's token. None if it is unknown, used or too old."""
        if not (access := self.of_link(link_token, now)):
            return None
        with self._db.atomic():
            self._db.execute(
                "DELETE FROM sign_ins WHERE key = ? OR expires_at <= ?", [key_of(link_token), now]
            )
            return self.new_browser(now, access)

    def revoke_all(self, course: str = "") -> None:
        """Sign every browser out and cancel the links that have not been used, or only those of a course."""
        self._db.execute("DELETE FROM sign_ins WHERE ? IN ('', course)", [course])

    def revoke(self, course: str, invitation: str) -> None:
        self._db.execute("DELETE FROM sign_ins WHERE course = ? AND invitation = ?", [course, invitation])

    def new_browser(self, now: float, access: Access = OWNER) -> str:
        return self._issue("browser", now + BROWSER_SECONDS, access)

    def of_link(self, token: str, now: float) -> Access | None:
        return self._access("link", token, now)

    def of_browser(self, token: str, now: float) -> Access | None:
        return self._access("browser", token, now)

    def _issue(self, kind: str, expires_at: float, access: Access) -> str:
        token = new_token()
        row = {"key": key_of(token), "kind": kind, "expires_at": expires_at, **vars(access)}
        self._db.table("sign_ins").insert(row)
        return token

    def _access(self, kind: str, token: str, now: float) -> Access | None:
        query = "SELECT course, invitation, label FROM sign_ins WHERE key = ? AND kind = ? AND expires_at > ?"
        row = token and self._db.execute(query, [key_of(token), kind, now]).fetchone()
        return Access(*row) if row else None
