"""The analysis of a card-sum hand."""

from collections import deque
from collections.abc import Iterable, Iterator
from itertools import pairwise
from statistics import fmean

from pit.core.money import CENTS
from pit.debrief.hands import Fill, Json, fills_of
from pit.debrief.parts import FEES, Part, whole_cents
from pit.debrief.quoting import StandingQuote, periods
from pit.debrief.stops import TradingClock
from pit.games.cardsum.cards import SIDES, Deck, Side
from pit.games.cardsum.odds import sum_odds
from pit.games.table import Table

PRICES = Part("prices", "Your prices", "Your trades, valued on the cards you could see")
COUNTERPARTY = Part("counterparty", "What the other side knew", "The cards of the people you traded with")
OTHERS = Part("others", "What the rest of the table knew", "The cards that the other players held")
UNTURNED = Part("luck", "The unturned cards", "Centre cards that nobody had seen when you traded")
PARTS = (PRICES, COUNTERPARTY, OTHERS, UNTURNED)


class FairValues:
    """The expected sum, on the cards face up in a round and on some of the private hands."""

    def __init__(self, record: Json) -> None:
        self._record = record
        self._hands: list[list[int]] = record["private_hands"]
        in_play = len(record["centre"]) + sum(map(len, self._hands))
        self._deck = Deck(tuple(record["deck"]), 1, in_play)

    def seen_by(self, round: int, *seats: int) -> float:
        """With no seats, it is the public value. A hand that two of them share counts once."""
        if self._record["rules"]["open_hands"]:
            return self.pooled(round)
        return self._given(round, {self._record["seats"][seat]["private_hand"] for seat in seats} - {None})

    def pooled(self, round: int) -> float:
        return self._given(round, range(len(self._hands)))

    def _given(self, round: int, hands: Iterable[int]) -> float:
        known = self._record["centre"][: round - 1] + [card for hand in hands for card in self._hands[hand]]
        return sum_odds(self._deck, tuple(sorted(known))).mean


def analyse(record: Json, table: Table) -> Json:
    fair, starts_ms = FairValues(record), record["round_starts_ms"]
    clock = TradingClock(table)
    edges_ms = [clock.at(ms) for ms in (*starts_ms, record["length_ms"])]
    rounds = [
        {"public_value": fair.seen_by(round), "pooled_value": fair.pooled(round)}
        for round in range(1, len(starts_ms) + 1)
    ]
    trades = [
        {
            "trading_ms": clock.at(trade["ms"]),
            "period": trade["round"] - 1,
            "buyer_worth": fair.seen_by(trade["round"], trade["buyer"]),
            "seller_worth": fair.seen_by(trade["round"], trade["seller"]),
            "pair_value": fair.seen_by(trade["round"], trade["buyer"], trade["seller"]),
            **rounds[trade["round"] - 1],
            "buyer_outcome": record["value"],
            "seller_outcome": record["value"],
        }
        for trade in record["trades"]
    ]
    valued = [trade | values for trade, values in zip(record["trades"], trades, strict=True)]
    return {
        "seats": [{"parts_cents": parts} for parts in _parts(record["seats"], valued)],
        "trades": trades,
        "beliefs": [{"error": abs(answer["sum"] - record["value"])} for answer in record["beliefs"]],
        "periods": periods(_standing_quotes(record), edges_ms, clock, markets=1),
        "rounds": rounds,
        "leaning": _leaning(record, fair),
    }


def parts_of_fill(fill: Fill) -> dict[str, float]:
    """In dollars. Each part is the step to a value that knows more, from the price to the final sum."""
    trade = fill.trade
    steps = (trade["price"], fill.worth, trade["pair_value"], trade["pooled_value"], fill.outcome)
    return {part.key: fill.gain(*step) for part, step in zip(PARTS, pairwise(steps), strict=True)}


def _parts(seats: list[Json], trades: list[Json]) -> Iterator[dict[str, int]]:
    totals = [dict.fromkeys((part.key for part in PARTS), 0.0) for _ in seats]
    for fill in fills_of(trades):
        for key, dollars in parts_of_fill(fill).items():
            totals[fill.seat][key] += dollars * CENTS
    for seat, parts in zip(seats, totals, strict=True):
        yield whole_cents(parts | {FEES.key: -seat["fees_cents"]}, seat["profit_cents"])


def _standing_quotes(record: Json) -> Iterator[StandingQuote]:
    for quote in record["quotes"]:
        for side in SIDES:
            if quote[side] is not None:
                yield StandingQuote("sum", side == "bid", quote[side], quote["ms"], quote["ended_ms"])


def _leaning(record: Json, fair: FairValues) -> list[Json]:
    """For each position that a maker held: how many quotes they made, and how far in all those leaned.

    A quote leans by its distance above the maker's own fair value. Bids lie below it and asks above, so each
    is first centred on the table's mean for its side.
    """
    trades, positions = deque(record["trades"]), [0] * len(record["seats"])
    gaps: dict[Side, list[tuple[int, float]]] = {side: [] for side in SIDES}
    for quote in record["quotes"]:
        # A trade in the same millisecond came first unless it took this quote or a later one.
        while trades and (trades[0]["ms"], trades[0]["quote"]) < (quote["ms"], quote["id"]):
            trade = trades.popleft()
            positions[trade["buyer"]] += trade["lots"]
            positions[trade["seller"]] -= trade["lots"]
        own_value = fair.seen_by(quote["round"], quote["maker"])
        for side in SIDES:
            if quote[side] is not None and not quote["automatic"]:
                gaps[side].append((positions[quote["maker"]], quote[side] - own_value))

    found: dict[int, Json] = {}
    for quoted in filter(None, gaps.values()):
        usual = fmean(gap for _, gap in quoted)
        for position, gap in quoted:
            tally = found.setdefault(position, {"position": position, "prices": 0, "lean": 0.0})
            tally["prices"] += 1
            tally["lean"] += gap - usual
    return list(found.values())
