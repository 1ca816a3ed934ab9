"""Markets made on request: a round of turns, if the rules have them, then the open floor.

A command brings about only its own events. What follows from them, such as closing an answered market or
calling the next maker, is a deadline that is due at once. So the table moves on in one place, `expire`,
whether it was an answer, a clock or a dropped phone that let it.
"""

from collections.abc import Iterable, Iterator

from pit.core.commands import Refusal
from pit.core.events import Event
from pit.games.cardsum import dealing, events, trading
from pit.games.cardsum.cards import OPPOSITE, Side
from pit.games.cardsum.commands import Ask, Back, Buy, Done, FloorCommand, Offer, Pass, Quote, Sell
from pit.games.cardsum.floor import Floor
from pit.games.cardsum.rules import CardSumRules
from pit.games.cardsum.state import CardSumState

AT_ONCE = 0
TIMEOUTS_TO_BE_AWAY = 2
OWES_MARKET = "You were away, so make a market before you buy or sell again."


def decide(state: CardSumState, floor: Floor, seat: int, command: FloorCommand, now: int) -> list[Event]:
    if seat in floor.away and not isinstance(command, Back):
        raise Refusal("away", "You are being skipped. Rejoin the table first.")
    match command:
        case Quote():
            return [_quote(state, floor, seat, command, now)]
        case Buy():
            return _take(state, _to_answer(floor, seat, command.quote), seat, "ask", command.lots)
        case Sell():
            return _take(state, _to_answer(floor, seat, command.quote), seat, "bid", command.lots)
        case Pass():
            return [events.Passed(_to_answer(floor, seat, command.quote).id, seat)]
        case Ask():
            if command.seat == seat or not 0 <= command.seat < floor.seats:
                raise Refusal("no_such_seat", "Ask one of the other players at your table.")
            if seat in floor.owes_market:
                raise Refusal("owes_market", OWES_MARKET)
            return [_request(floor, seat, command.seat)]
        case Offer():
            return [_request(floor, seat, seat)]
        case Done():
            _check_floor_open(floor)
            if seat in floor.done:
                raise Refusal("already_done", "You have already said that you are done.")
            return [events.SaidDone(seat)]
        case Back():
            if floor.away.get(seat) != "slow":
                raise Refusal("not_skipped", "You have not been skipped for running out of time.")
            return [events.CameBack(seat, reconnected=False)]


def presence(floor: Floor, seat: int, present: bool) -> Iterator[Event]:
    if not present:
        yield events.WentAway(seat, "dropped")
    elif seat in floor.away:
        yield events.CameBack(seat, reconnected=True)


def deadline(floor: Floor) -> int | None:
    times = (_step_deadline(floor), floor.closes_ms)
    return min((ms for ms in times if ms is not None), default=None)


def expire(state: CardSumState, floor: Floor, now: int) -> Iterator[Event]:
    rules = state.rules
    quote_by = now + rules.quote_seconds * 1000
    if floor.closes_ms is not None and floor.closes_ms <= now:
        yield events.FloorClosed()
    elif floor.called:
        bid, ask = trading.neutral_market(rules, state.public)
        yield _market(rules, floor, floor.called.maker, bid, ask, now, automatic=True)
        yield from _too_slow(floor, [floor.called.maker])
    elif floor.open:
        yield events.MarketClosed(floor.open.id, late=tuple(floor.waiting))
        yield from _too_slow(floor, floor.waiting)
    elif rules.turns and floor.turns_left:
        yield events.MakerCalled(floor.turns_left[0], None, quote_by)
    elif floor.requests:
        asker, maker = next(iter(floor.requests.items()))
        yield events.MakerCalled(maker, asker, quote_by)
    elif rules.floor_seconds and not floor.turns_over:
        yield events.FloorOpened(now + rules.floor_seconds * 1000)
    else:
        yield from dealing.end_round(state, now)


def is_idle(floor: Floor) -> bool:
    """Whether the floor is open with no market under way, and someone may yet want one."""
    busy = floor.called or floor.open or floor.requests
    return floor.closes_ms is not None and not busy and not floor.done.issuperset(floor.here)


def _step_deadline(floor: Floor) -> int | None:
    if floor.called:
        return floor.called.deadline_ms
    if floor.open:
        return floor.open.deadline_ms if floor.waiting else AT_ONCE
    return None if not floor.here or is_idle(floor) else AT_ONCE


def _too_slow(floor: Floor, late: Iterable[int]) -> Iterator[Event]:
    for seat in late:
        if floor.timeouts_running[seat] + 1 >= TIMEOUTS_TO_BE_AWAY:
            yield events.WentAway(seat, "slow")


def _quote(state: CardSumState, floor: Floor, seat: int, quote: Quote, now: int) -> events.MarketMade:
    rules = state.rules
    if not floor.called or floor.called.maker != seat:
        if floor.open and floor.open.maker == seat and floor.open.automatic:
            raise Refusal("not_your_turn", "Time ran out, so a market was made for you.")
        raise Refusal("not_your_turn", "It is not your turn to make a market.")
    if not rules.narrowest_spread <= quote.ask - quote.bid <= rules.spread:
        widths = "exactly" if rules.narrowest_spread == rules.spread else "1 to"
        raise Refusal("wrong_spread", f"Your ask must be {widths} {rules.spread} above your bid.")
    trading.check_price(rules, state.public, quote.bid)
    trading.check_price(rules, state.public, quote.ask)
    return _market(rules, floor, seat, quote.bid, quote.ask, now, automatic=False)


def _market(
    rules: CardSumRules, floor: Floor, maker: int, bid: int, ask: int, now: int, *, automatic: bool
) -> events.MarketMade:
    answerers = tuple(seat for seat in floor.here if seat != maker and seat not in floor.owes_market)
    deadline_ms = now + rules.answer_seconds * 1000
    return events.MarketMade(len(floor.markets) + 1, maker, bid, ask, automatic, answerers, deadline_ms)


def _to_answer(floor: Floor, seat: int, quote_id: int) -> events.MarketMade:
    market = floor.open
    if not market or market.id != quote_id:
        raise Refusal("quote_gone", "That market has closed.")
    if market.maker == seat:
        raise Refusal("own_quote", "That is your own market.")
    if seat in floor.owes_market:
        raise Refusal("owes_market", OWES_MARKET)
    if seat not in floor.waiting:
        raise Refusal("already_answered", "You have already answered this market.")
    return market


def _take(state: CardSumState, market: events.MarketMade, seat: int, side: Side, lots: int) -> list[Event]:
    trading.check_lots(state.rules, state.seats[seat].position, OPPOSITE[side], lots)
    price = market.bid if side == "bid" else market.ask
    return trading.trades(state, seat, [trading.Fill(market.id, market.maker, side, price, lots)])


def _request(floor: Floor, asker: int, maker: int) -> events.MarketRequested:
    _check_floor_open(floor)
    if asker in floor.requests:
        raise Refusal("already_asked", "You already have a request waiting.")
    if maker in floor.away:
        raise Refusal("maker_away", "{who} is away. Ask someone else.", seat=maker)
    return events.MarketRequested(asker, maker)


def _check_floor_open(floor: Floor) -> None:
    if floor.closes_ms is None:
        why = "The floor has closed for this round." if floor.turns_over else "The floor is not open."
        raise Refusal("floor_closed", why)
