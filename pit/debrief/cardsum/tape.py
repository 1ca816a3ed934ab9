"""The chart of one card-sum hand."""

from pit.debrief import charts
from pit.debrief.cardsum.rounds import traded_rounds
from pit.debrief.charts import Axis, DataTable, Plot, Point, Series
from pit.debrief.hands import AnalysedHand
from pit.debrief.wording import NOTHING, money, number


def tape(hand: AnalysedHand) -> Plot:
    record, rounds = hand.record, hand.analysis["rounds"]
    edges_ms = [*record["round_starts_ms"], record["length_ms"]]
    dots = [Point(trade["ms"], trade["price"], bot=trade["bot"]) for trade in hand.trades]

    def steps(key: str) -> list[Point]:
        return [Point(ms, each[key]) for at, each in enumerate(rounds) for ms in edges_ms[at : at + 2]]

    prices = {each.number: money(each.price) for each in traded_rounds(hand)}
    return Plot(
        f"Trades at this table, where the sum was {number(record['value'], 0)}{charts.hollow(dots)}",
        Axis("clock", reach=(0, edges_ms[-1])),
        Axis("dollars"),
        [
            Series("guide", "plain", steps("public_value"), "Public value"),
            Series("guide", "other", steps("pooled_value"), "All hands known"),
            Series("dots", "main", charts.thinned(dots)),
        ],
        DataTable(
            ["Round", "Mean price", "Public value", "All hands known"],
            [
                [
                    str(at),
                    prices.get(at, NOTHING),
                    money(each["public_value"]),
                    money(each["pooled_value"]),
                ]
                for at, each in enumerate(rounds, start=1)
            ],
        ),
    )
