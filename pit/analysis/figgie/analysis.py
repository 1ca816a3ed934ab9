"""The analysis of a Figgie hand."""

from bisect import bisect_right
from statistics import fmean

from pit.analysis.analyst import FEES, Part, whole_cents
from pit.analysis.figgie.hand import FiggieHand, FiggieSeat
from pit.analysis.figgie.worth import Position
from pit.analysis.periods import StandingQuote, TradingClock, periods
from pit.core.money import CENTS
from pit.games.figgie.cards import SUITS
from pit.games.figgie.odds import goal_odds_from_hand
from pit.games.table import Table

DEAL = Part("deal", "Had nobody traded", "What your dealt cards would have paid, less the ante")
PRICES = Part("prices", "Your prices", "Your trades, valued on the cards you could see")
REST = Part("rest", "Reading and chance", "What the market told you, and chance")

QUARTERS = 4


def analyse(hand: FiggieHand, table: Table) -> None:
    position, clock = Position(hand), TradingClock(table)
    at_the_deal = paid = position.payouts()
    prices = [0.0] * len(hand.seats)
    edges_ms = [clock.at(hand.length_ms) * quarter // QUARTERS for quarter in range(QUARTERS + 1)]
    for trade in hand.trades:
        buyer, seller, cash = trade.buyer, trade.seller, trade.price * CENTS
        buyer_worth, seller_worth = position.trade(buyer, seller, trade.suit)
        prices[buyer] += buyer_worth - cash
        prices[seller] += cash - seller_worth
        before, paid = paid, position.payouts()
        trade.trading_ms = clock.at(trade.ms)
        trade.period = bisect_right(edges_ms[1:-1], trade.trading_ms)
        trade.buyer_worth, trade.seller_worth = buyer_worth / CENTS, seller_worth / CENTS
        trade.buyer_outcome = (paid[buyer] - before[buyer]) / CENTS
        trade.seller_outcome = (before[seller] - paid[seller]) / CENTS
    for seat, payout, gained in zip(hand.seats, at_the_deal, prices, strict=True):
        seat.parts_cents = _parts(seat, payout, gained)
    for answer in hand.beliefs:
        answer.right = answer.suit == hand.goal
        answer.brier = sum((answer.chance(suit) - (suit == hand.goal)) ** 2 for suit in SUITS)
    standing = (
        StandingQuote(each.suit, each.side == "bid", each.price, each.ms, each.ended_ms)
        for each in hand.quotes
    )
    hand.periods = periods(standing, edges_ms, clock, markets=len(SUITS))
    odds = (goal_odds_from_hand(hand.rules.suit_sizes, seat.dealt) for seat in hand.seats)
    hand.best_guess = fmean(max(each.values()) for each in odds)


def _parts(seat: FiggieSeat, payout_at_the_deal: int, prices: float) -> dict[str, int]:
    deal, fees = payout_at_the_deal - seat.ante_cents, -seat.fees_cents
    rest = seat.profit_cents - deal - prices - fees
    parts = {DEAL.key: deal, PRICES.key: prices, REST.key: rest, FEES.key: fees}
    return whole_cents(parts, seat.profit_cents)
