"""The proof that an address leads to this Pit, and not to another one or to a provider's own page."""

import hmac
import json
import secrets
import time
from dataclasses import dataclass
from http import HTTPStatus
from http.client import HTTPException
from urllib.error import HTTPError
from urllib.request import Request

from pit.tunnel.https import opener

PATH = "/tunnel-proof"
# Reserved for examples, so no visitor has it.
_MADE_UP_VISITOR = "192.0.2.1"
_LONGEST_REPLY = 1000


@dataclass(frozen=True)
class Proof:
    """A successful round trip. `names_visitors` says that X-Forwarded-For can be believed on this route."""

    seconds: float
    names_visitors: bool


class OverLimit(Exception):
    """The provider answered in Pit's place, that it has too many requests."""


class Prover:
    """Both ends of the proof: it asks through the address, and answers what arrives."""

    def __init__(self) -> None:
        self._secret = secrets.token_bytes()

    def answer(self, challenge: str, forwarded_for: str) -> dict[str, object]:
        # A tunnel that only carries bytes, as ssh does, lets visitors claim any address that they like.
        visitor = forwarded_for.rpartition(",")[2].strip()
        return {"signature": self._sign(challenge), "names_visitors": visitor not in ("", _MADE_UP_VISITOR)}

    def ask(self, url: str, timeout: float) -> Proof | None:
        """The proof, or None if `url` does not lead here. Raises `OverLimit`."""
        challenge, started = secrets.token_hex(), time.monotonic()
        request = Request(f"{url}{PATH}/{challenge}", headers={"X-Forwarded-For": _MADE_UP_VISITOR})
        try:
            with opener(follow_redirects=False).open(request, timeout=timeout) as response:
                reply = json.loads(response.read(_LONGEST_REPLY))
        except HTTPError as error:
            error.close()
            if error.code == HTTPStatus.TOO_MANY_REQUESTS:
                raise OverLimit from None
            return None
        except (OSError, HTTPException, ValueError, RecursionError):
            return None
        if not isinstance(reply, dict) or reply.get("signature") != self._sign(challenge):
            return None
        return Proof(time.monotonic() - started, reply.get("names_visitors") is True)

    def _sign(self, challenge: str) -> str:
        return hmac.new(self._secret, challenge.encode(errors="replace"), "sha256").hexdigest()
