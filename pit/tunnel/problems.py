"""What can go wrong with a tunnel, in the instructor's words and with the next step."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Problem:
    """One thing that is wrong. After a `final` one, Pit stops trying until the instructor acts."""

    code: str
    message: str
    final: bool = False


class TunnelError(Exception):
    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.message)
        self.problem = problem


_ELSEWHERE = "Put this computer on a phone's hotspot, or ask your IT staff to run Pit on a server."
_FOR_A_HALL = "For a hall, use a lasting address, or ask your IT staff to run Pit on a server."

NOT_INSTALLED = Problem(
    "not_installed",
    "A public address needs Cloudflare's program, cloudflared. Press Try again in the console to get it.",
    final=True,
)
NO_RELEASE = Problem(
    "no_release", f"Cloudflare has no checked download for this kind of computer. {_FOR_A_HALL}", final=True
)
WRONG_DIGEST = Problem(
    "wrong_digest",
    "The download was not the file that Cloudflare published, so Pit threw it away. Try another network.",
    final=True,
)
BAD_TOKEN = Problem(
    "bad_token",
    "Cloudflare did not accept the token. Copy it from your Cloudflare account again.",
    final=True,
)
OFFLINE = Problem(
    "offline",
    "This computer cannot reach Cloudflare. Check that it is online, and signed in to the Wi-Fi. "
    "Pit keeps trying.",
)
BLOCKED = Problem(
    "blocked",
    f"This network blocks Cloudflare's tunnels (they need port 7844). {_ELSEWHERE} Pit keeps trying.",
)
RATIONED = Problem(
    "rationed",
    f"Cloudflare is giving this network no more free addresses just now. {_ELSEWHERE} "
    "Pit tries again in a minute.",
)
EXPIRED = Problem("expired", "Cloudflare has withdrawn the address. Pit is getting a new one.")
NO_ROUTE = Problem(
    "no_route",
    "The tunnel is connected, but has no address yet. In your Cloudflare account, give it a public hostname.",
)
NO_ADDRESS = Problem("no_address", f"No address has come yet, which is too slow. {_ELSEWHERE}")
LOST = Problem(
    "lost",
    "The public address has stopped answering. Check that this computer is online. Pit keeps trying.",
)
SLOW = Problem(
    "slow",
    "The public address is slow, so trades will lag. Plug this computer into a network cable if you can.",
)
CROWDED = Problem("crowded", f"A free address may turn phones away as the class nears 200. {_FOR_A_HALL}")
OVER_LIMIT = Problem(
    "over_limit", f"The public address is past its provider's limit, and turns phones away. {_FOR_A_HALL}"
)


def download_failed(cause: object) -> Problem:
    message = (
        f"Pit could not download cloudflared ({cause}). Check that this computer is online, and try again."
    )
    return Problem("download_failed", message, final=True)


def cannot_start(cause: object) -> Problem:
    message = f"The tunnel's program would not start ({cause}). Security software may be stopping it."
    return Problem("cannot_start", f"{message} Ask your IT staff.", final=True)


def stopped(last_words: str) -> Problem:
    said = f", saying “{last_words}”" if last_words else ""
    return Problem("stopped", f"The tunnel's program stopped{said}. Pit is starting it again.")


def unproved(url: str, target: str) -> Problem:
    return Problem(
        "unproved",
        f"{url} does not lead to this Pit. If you set the tunnel up yourself, point it at {target}. "
        f"Otherwise this network may block it. {_ELSEWHERE}",
    )
