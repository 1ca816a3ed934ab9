"""The analysis of a Figgie hand."""

from bisect import bisect_right
from collections.abc import Iterator
from statistics import fmean

from pit.core.money import CENTS
from pit.debrief.figgie.beliefs import scored
from pit.debrief.figgie.worth import Position
from pit.debrief.hands import Json
from pit.debrief.parts import FEES, Part, whole_cents
from pit.debrief.quoting import StandingQuote, periods
from pit.debrief.stops import TradingClock
from pit.games.figgie.cards import SUITS, Side, Suit
from pit.games.figgie.events import Quoted, QuotesPulled, Traded
from pit.games.figgie.odds import goal_odds_from_hand
from pit.games.figgie.rules import FiggieRules
from pit.games.table import Table

DEAL = Part("deal", "Had nobody traded", "What your dealt cards would have paid, less the ante")
PRICES = Part("prices", "Your prices", "Your trades, valued on the cards you could see")
REST = Part("rest", "Reading and chance", "What the market told you, and chance")

QUARTERS = 4


def analyse(record: Json, table: Table) -> Json:
    rules = table.rules
    assert isinstance(rules, FiggieRules)
    position = Position(rules, record)
    at_the_deal = position.payouts()
    prices = [0.0] * len(at_the_deal)
    clock = TradingClock(table)
    edges_ms = [clock.at(record["length_ms"]) * quarter // QUARTERS for quarter in range(QUARTERS + 1)]

    trades, paid = [], at_the_deal
    for trade in record["trades"]:
        buyer, seller, cash = trade["buyer"], trade["seller"], trade["price"] * CENTS
        buyer_worth, seller_worth = position.trade(buyer, seller, trade["suit"])
        prices[buyer] += buyer_worth - cash
        prices[seller] += cash - seller_worth
        before, paid = paid, position.payouts()
        trades.append(
            {
                "lots": 1,
                "trading_ms": clock.at(trade["ms"]),
                "period": bisect_right(edges_ms[1:-1], clock.at(trade["ms"])),
                "buyer_worth": buyer_worth / CENTS,
                "seller_worth": seller_worth / CENTS,
                "buyer_outcome": (paid[buyer] - before[buyer]) / CENTS,
                "seller_outcome": (before[seller] - paid[seller]) / CENTS,
            }
        )
    return {
        "seats": [
            {"parts_cents": _parts(*each)} for each in zip(record["seats"], at_the_deal, prices, strict=True)
        ],
        "trades": trades,
        "beliefs": [scored(answer, record["goal"]) for answer in record["beliefs"]],
        "periods": periods(_standing_quotes(table), edges_ms, clock, markets=len(SUITS)),
        "best_guess": fmean(
            max(goal_odds_from_hand(rules.suit_sizes, hand).values()) for hand in position.dealt
        ),
    }


def _parts(seat: Json, payout_at_the_deal: int, prices: float) -> dict[str, int]:
    deal, fees = payout_at_the_deal - seat["ante_cents"], -seat["fees_cents"]
    rest = seat["profit_cents"] - deal - prices - fees
    parts = {DEAL.key: deal, PRICES.key: prices, REST.key: rest, FEES.key: fees}
    return whole_cents(parts, seat["profit_cents"])


def _standing_quotes(table: Table) -> Iterator[StandingQuote]:
    best: dict[tuple[Suit, Side], tuple[int, Quoted]] = {}

    def end(place: tuple[Suit, Side], ms: int) -> StandingQuote:
        from_ms, quote = best.pop(place)
        return StandingQuote(quote.suit, quote.side == "bid", quote.price, from_ms, ms)

    for ms, event in table.history:
        match event:
            case Quoted():
                if (event.suit, event.side) in best:
                    yield end((event.suit, event.side), ms)
                best[event.suit, event.side] = ms, event
            case QuotesPulled(ids=gone) | Traded(cleared=gone):
                yield from [end(place, ms) for place, (_, quote) in list(best.items()) if quote.id in gone]
    yield from [end(place, table.ms) for place in list(best)]
