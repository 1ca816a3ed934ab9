"""The chart of one Figgie hand."""

from pit.debrief import charts
from pit.debrief.charts import Axis, DataTable, Plot, Series
from pit.debrief.figgie.prices import dot_of, trades_in
from pit.debrief.hands import AnalysedHand
from pit.debrief.wording import NOTHING, money
from pit.games.figgie.cards import SUITS


def tape(hand: AnalysedHand) -> Plot:
    goal = hand.record["goal"]
    goal_dots, other_dots = (
        [dot_of(trade, "ms") for trade in trades_in(hand, goal=each)] for each in (True, False)
    )
    rows = []
    for suit in SUITS:
        prices = [trade["price"] for trade in hand.trades if trade["suit"] == suit]
        first_and_last = [money(prices[0]), money(prices[-1])] if prices else [NOTHING] * 2
        rows.append([f"{suit.title()}{' (goal)' if suit == goal else ''}", str(len(prices)), *first_and_last])
    return Plot(
        "Trades at this table" + charts.hollow([*goal_dots, *other_dots]),
        Axis("clock", reach=(0, hand.record["length_ms"])),
        Axis("dollars", reach=(0,)),
        [
            Series("dots", "plain", other_dots, "Other suits"),
            Series("dots", "main", goal_dots, f"Goal: {goal}"),
        ],
        DataTable(["Suit", "Trades", "First price", "Last price"], rows),
    )
