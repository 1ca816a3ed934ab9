"""The measures of a Figgie hand's prices that its findings share."""

from collections.abc import Iterator

from pit.core.money import CENTS
from pit.debrief.charts import Point
from pit.debrief.estimates import Pair, by_table, rate, size, summed
from pit.debrief.findings import Hands, Measure, with_secrets
from pit.debrief.hands import AnalysedHand, Json
from pit.debrief.wording import money, percent
from pit.games.figgie.cards import SUITS

BLIND_GUESS = 1 / len(SUITS)


def dearest_is_goal(hand: AnalysedHand, by_ms: float = float("inf"), timed_by: str = "trading_ms") -> Pair:
    """A suit's price is its last trade's, and a tie goes to the suit that traded last."""
    last = {
        trade["suit"]: (trade["price"], place)
        for place, trade in enumerate(hand.trades)
        if trade[timed_by] <= by_ms
    }
    return (max(last, key=last.__getitem__) == hand.record["goal"], 1) if last else (0, 0)


def _price_misses(hand: AnalysedHand) -> Pair:
    """A goal card is taken to be worth an equal share of all that was paid out, and any other nothing."""
    goal = hand.record["goal"]
    worth = sum(seat["payout_cents"] for seat in hand.seats) / CENTS / hand.record["deck"][goal]
    return summed(abs(trade["price"] - worth * (trade["suit"] == goal)) for trade in hand.trades)


PRICE_ERROR = Measure("Price error", money, by_table(_price_misses), size)
HIT_RATE = Measure("Goal-suit hit rate", percent, dearest_is_goal, rate)
BEST_GUESS = Measure("Best guess from one hand", percent, lambda hand: (hand.analysis["best_guess"], 1))
GOAL_PRICE = Measure("Price of the goal suit", money, lambda hand: prices_of(hand, goal=True), size)
OTHER_PRICE = Measure("Price of the other suits", money, lambda hand: prices_of(hand, goal=False), size)


def insiders(hand: AnalysedHand) -> set[int]:
    return {hand.record["insider"]} - {None}


def traded(hands: Hands) -> Hands:
    return with_secrets([hand for hand in hands if hand.trades])


def longest_ms(hands: Hands) -> int:
    return int(max(sum(each["ms"] for each in hand.analysis["periods"]) for hand in hands))


def trades_in(hand: AnalysedHand, *, goal: bool) -> Iterator[Json]:
    return (trade for trade in hand.trades if (trade["suit"] == hand.record["goal"]) == goal)


def prices_of(hand: AnalysedHand, goal: bool, after_ms: int = -1, by_ms: float = float("inf")) -> Pair:
    return summed(
        trade["price"] for trade in trades_in(hand, goal=goal) if after_ms < trade["trading_ms"] <= by_ms
    )


def dot_of(trade: Json, timed_by: str = "trading_ms") -> Point:
    return Point(trade[timed_by], trade["price"], bot=trade["bot"])
