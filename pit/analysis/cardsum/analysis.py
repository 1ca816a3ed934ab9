"""The analysis of a card-sum hand."""

from collections import defaultdict, deque
from collections.abc import Iterable
from itertools import pairwise
from statistics import fmean

from pit.analysis.analyst import FEES, Part, whole_cents
from pit.analysis.cardsum.hand import CardSumHand, CardSumQuote, CardSumTrade, Lean
from pit.analysis.hands import Fill, fills_of
from pit.analysis.periods import StandingQuote, TradingClock, periods
from pit.core.money import CENTS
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

    def __init__(self, hand: CardSumHand) -> None:
        self._hand = hand
        self._deck = Deck(hand.deck, 1, len(hand.centre) + sum(map(len, hand.private_hands)))

    def seen_by(self, round: int, *seats: int) -> float:
        """The value to some seats together, or with none the public value. A shared hand counts once."""
        if self._hand.rules.open_hands:
            return self.pooled(round)
        return self._given(round, {self._hand.seats[seat].private_hand for seat in seats})

    def pooled(self, round: int) -> float:
        return self._given(round, range(len(self._hand.private_hands)))

    def _given(self, round: int, places: Iterable[int | None]) -> float:
        hidden = [card for place in places if place is not None for card in self._hand.private_hands[place]]
        return sum_odds(self._deck, tuple(sorted(self._hand.centre[: round - 1] + hidden))).mean


def analyse(hand: CardSumHand, table: Table) -> None:
    fair, clock = FairValues(hand), TradingClock(table)
    rounds = range(1, len(hand.round_starts_ms) + 1)
    hand.public_values, hand.pooled_values = list(map(fair.seen_by, rounds)), list(map(fair.pooled, rounds))
    for trade in hand.trades:
        trade.trading_ms, trade.period = clock.at(trade.ms), trade.round - 1
        trade.buyer_worth = fair.seen_by(trade.round, trade.buyer)
        trade.seller_worth = fair.seen_by(trade.round, trade.seller)
        trade.pair_value = fair.seen_by(trade.round, trade.buyer, trade.seller)
        trade.public_value = hand.public_values[trade.period]
        trade.pooled_value = hand.pooled_values[trade.period]
        trade.buyer_outcome = trade.seller_outcome = hand.value
    _note_other_sides(hand)
    for seat, parts in zip(hand.seats, _parts(hand), strict=True):
        seat.parts_cents = whole_cents(parts | {FEES.key: -seat.fees_cents}, seat.profit_cents)
    for answer in hand.beliefs:
        answer.error = abs(answer.sum - hand.value)
    standing = (
        StandingQuote("sum", side == "bid", price, quote.ms, quote.ended_ms)
        for quote in hand.quotes
        for side, price in quote.prices.items()
    )
    edges_ms = [clock.at(ms) for ms in (*hand.round_starts_ms, hand.length_ms)]
    hand.periods = periods(standing, edges_ms, clock, markets=1)
    hand.leans = _leans(hand, fair)


def parts_of_fill(fill: Fill[CardSumTrade]) -> dict[str, float]:
    """A fill's result in parts, in dollars. Each is the step to a value that knows more than the last."""
    trade = fill.trade
    steps = (trade.price, fill.worth, trade.pair_value, trade.pooled_value, fill.outcome)
    return {part.key: fill.gain(*step) for part, step in zip(PARTS, pairwise(steps), strict=True)}


def _note_other_sides(hand: CardSumHand) -> None:
    """On request it is the rest of the market that was taken. In a book it is the best that stood."""
    by_id = {each.id: each for each in hand.quotes}
    coming = deque(hand.quotes)
    standing = list[CardSumQuote]()
    for trade in hand.trades:
        while coming and coming[0].ms < trade.ms:
            standing.append(coming.popleft())
        standing = [each for each in standing if each.ended_ms > trade.ms]
        side: Side = "bid" if trade.maker == trade.seller else "ask"
        quotes = standing if len(by_id[trade.quote].prices) == 1 else [by_id[trade.quote]]
        prices = [price for each in quotes if (price := each.prices.get(side)) is not None]
        trade.other_side = (max if side == "bid" else min)(prices, default=None)


def _parts(hand: CardSumHand) -> list[dict[str, float]]:
    totals = [dict.fromkeys((part.key for part in PARTS), 0.0) for _ in hand.seats]
    for fill in fills_of(hand.trades):
        for key, dollars in parts_of_fill(fill).items():
            totals[fill.seat][key] += dollars * CENTS
    return totals


def _leans(hand: CardSumHand, fair: FairValues) -> list[Lean]:
    """The lean of the quotes at each position that a maker held.

    A quote leans by its distance above the maker's own fair value. Bids lie below it and asks above, so each
    is first centred on the table's mean for its side.
    """
    trades, positions = deque(hand.trades), [0] * len(hand.seats)
    gaps: dict[Side, list[tuple[int, float]]] = {side: [] for side in SIDES}
    for quote in hand.quotes:
        # A trade in the same millisecond came first unless it took this quote or a later one.
        while trades and (trades[0].ms, trades[0].quote) < (quote.ms, quote.id):
            trade = trades.popleft()
            positions[trade.buyer] += trade.lots
            positions[trade.seller] -= trade.lots
        own_value = fair.seen_by(quote.round, quote.maker)
        if not quote.automatic:
            for side, price in quote.prices.items():
                gaps[side].append((positions[quote.maker], price - own_value))

    leans: dict[int, list[float]] = defaultdict(list)
    for quoted in filter(None, gaps.values()):
        usual = fmean(gap for _, gap in quoted)
        for position, gap in quoted:
            leans[position].append(gap - usual)
    return [Lean(position, len(own), sum(own)) for position, own in leans.items()]
