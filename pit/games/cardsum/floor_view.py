"""The parts of a view that only a table making markets on request has."""

from typing import Literal, TypedDict

from pit.games.cardsum.floor import Floor, MadeMarket
from pit.games.cardsum.floor_moves import is_idle
from pit.games.cardsum.rules import CardSumRules

FloorStep = Literal["quote", "answer", "floor", "deserted", "moving_on"]


class Request(TypedDict):
    """`asker` is None for a turn, and the maker itself for a market that it offered."""

    maker: int
    asker: int | None


class FloorView(TypedDict):
    """A maker is `called` in the quote step. A market is `open`, and `waiting` for seats, in the answer step.

    `closes_ms` is None unless the floor is taking requests. `markets` is every one made so far.
    """

    called: Request | None
    open: MadeMarket | None
    waiting: list[int]
    passed: list[int]
    turns_left: list[int]
    closes_ms: int | None
    requests: list[Request]
    done: list[int]
    away: list[int]
    narrowest: int
    widest: int
    markets: list[MadeMarket]


class FloorChoices(TypedDict):
    """What a seat may send now, by command. `answer` is the id of the market to buy, sell or pass on."""

    quote: bool
    answer: int | None
    ask: list[int]
    offer: bool
    done: bool
    back: bool


def step_of(floor: Floor) -> tuple[FloorStep, int | None]:
    """What the table is waiting for, and until when. It is `moving_on` only while a deadline is due."""
    if floor.called:
        return "quote", floor.called.deadline_ms
    if floor.open:
        return "answer", floor.open.deadline_ms
    if not floor.here:
        return "deserted", None
    return ("floor", floor.closes_ms) if is_idle(floor) else ("moving_on", None)


def floor_view(rules: CardSumRules, floor: Floor) -> FloorView:
    called, market = floor.called, floor.open
    latest_declined = floor.declined[-floor.seats :]
    return {
        "called": {"maker": called.maker, "asker": called.asker} if called else None,
        "open": floor.markets[-1] if market else None,
        "waiting": list(floor.waiting),
        "passed": [each["seat"] for each in latest_declined if market and each["quote"] == market.id],
        "turns_left": floor.turns_left if rules.turns else [],
        "closes_ms": floor.closes_ms,
        "requests": [{"maker": maker, "asker": asker} for asker, maker in floor.requests.items()],
        "done": sorted(floor.done),
        "away": sorted(floor.away),
        "narrowest": rules.narrowest_spread,
        "widest": rules.spread,
        "markets": list(floor.markets),
    }


def floor_choices(floor: Floor, seat: int, *, settled: bool) -> FloorChoices:
    on_floor = floor.closes_ms is not None and seat not in floor.away
    may_request = on_floor and seat not in floor.requests
    may_ask = may_request and seat not in floor.owes_market
    return {
        "quote": floor.called is not None and floor.called.maker == seat,
        "answer": floor.open.id if floor.open and seat in floor.waiting else None,
        "ask": [other for other in floor.here if other != seat] if may_ask else [],
        "offer": may_request,
        "done": on_floor and seat not in floor.done,
        "back": floor.away.get(seat) == "slow" and not settled,
    }
