"""A Figgie hand's prices: the measures that its findings share, and its chart."""

from collections.abc import Iterable, Iterator, Sequence

from pit.analysis import charts
from pit.analysis.charts import Axis, DataTable, Plot, Point, Series
from pit.analysis.estimates import Pair, by_table, rate, size, summed
from pit.analysis.figgie.hand import FiggieHand, FiggieTrade
from pit.analysis.findings import Measure, with_secrets
from pit.analysis.wording import NOTHING, money, percent
from pit.core.money import CENTS
from pit.games.figgie.cards import SUITS, Suit


def dearest_suit(trades: Iterable[FiggieTrade]) -> Suit | None:
    """The suit whose last trade had the highest price. A tie goes to the suit that traded last."""
    last = {trade.suit: (trade.price, trade.number) for trade in trades}
    return max(last, key=last.__getitem__, default=None)


def dearest_is_goal(hand: FiggieHand, by_ms: float = float("inf")) -> Pair:
    dearest = dearest_suit(trade for trade in hand.trades if trade.trading_ms <= by_ms)
    return (dearest == hand.goal, 1) if dearest else (0, 0)


def _price_misses(hand: FiggieHand) -> Pair:
    """The mean absolute error of prices. A goal card is worth an equal share of the payout, others 0."""
    goal = hand.goal
    worth = sum(seat.payout_cents for seat in hand.seats) / CENTS / hand.deck[goal]
    return summed(abs(trade.price - worth * (trade.suit == goal)) for trade in hand.trades)


PRICE_ERROR = Measure("Price error", money, by_table(_price_misses), size)
HIT_RATE = Measure("Goal-suit hit rate", percent, dearest_is_goal, rate)
BEST_GUESS = Measure[FiggieHand]("Best guess from one hand", percent, lambda hand: (hand.best_guess, 1))
GOAL_PRICE = Measure[FiggieHand](
    "Price of the goal suit", money, lambda hand: prices_of(hand, goal=True), size
)
OTHER_PRICE = Measure[FiggieHand](
    "Price of the other suits", money, lambda hand: prices_of(hand, goal=False), size
)


def traded(hands: Sequence[FiggieHand]) -> Sequence[FiggieHand]:
    return with_secrets([hand for hand in hands if hand.trades])


def longest_ms(hands: Sequence[FiggieHand]) -> int:
    return max(sum(each.ms for each in hand.periods) for hand in hands)


def trades_in(hand: FiggieHand, *, goal: bool) -> Iterator[FiggieTrade]:
    return (trade for trade in hand.trades if (trade.suit == hand.goal) == goal)


def prices_of(hand: FiggieHand, goal: bool, after_ms: int = -1, by_ms: float = float("inf")) -> Pair:
    return summed(trade.price for trade in trades_in(hand, goal=goal) if after_ms < trade.trading_ms <= by_ms)


def dot_of(trade: FiggieTrade) -> Point:
    return Point(trade.trading_ms, trade.price, bot=trade.bot)


def tape(hand: FiggieHand) -> Plot:
    goal = hand.goal
    goal_dots, other_dots = (
        [Point(trade.ms, trade.price, bot=trade.bot) for trade in trades_in(hand, goal=each)]
        for each in (True, False)
    )
    rows = []
    for suit in SUITS:
        prices = [trade.price for trade in hand.trades if trade.suit == suit]
        first_and_last = [money(prices[0]), money(prices[-1])] if prices else [NOTHING] * 2
        rows.append([f"{suit.title()}{' (goal)' if suit == goal else ''}", str(len(prices)), *first_and_last])
    return Plot(
        "Trades at this table" + charts.hollow([*goal_dots, *other_dots]),
        Axis("clock", reach=(0, hand.length_ms)),
        Axis("dollars", reach=(0,)),
        [
            Series("dots", "plain", other_dots, "Other suits"),
            Series("dots", "main", goal_dots, f"Goal: {goal}"),
        ],
        DataTable(["Suit", "Trades", "First price", "Last price"], rows),
    )
