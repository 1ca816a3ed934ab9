"""A watcher's call of the sum."""

from pit.core.commands import Refusal
from pit.games.cardsum.odds import sum_range
from pit.games.cardsum.state import Market
from pit.games.game import Call


def check(market: Market, call: Call) -> None:
    low, high = sum_range(market.deck)
    if isinstance(call, str) or not low <= call <= high:
        raise Refusal("sum_out_of_range", f"This deck's sums run from {low} to {high}.")


def miss(market: Market, call: Call) -> int | None:
    return abs(int(call) - market.settled.value) if market.settled else None
