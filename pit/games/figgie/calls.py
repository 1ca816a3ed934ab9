"""A watcher's call of the goal suit."""

from pit.core.commands import Refusal
from pit.games.figgie.cards import SUITS
from pit.games.figgie.state import Market
from pit.games.game import Call


def check(market: Market, call: Call) -> None:
    if call not in SUITS:
        raise Refusal("bad_call", f"Call one of the suits: {', '.join(SUITS)}.")


def miss(market: Market, call: Call) -> int | None:
    return 0 if market.settled and call == market.settled.goal else None
