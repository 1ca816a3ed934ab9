"""What `pit simulate` prints when the hands are over."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean, stdev

import click
from rich.console import Console
from rich.table import Column, Table

from pit.analysis.hands import Json
from pit.analysis.wording import clock, count
from pit.core.money import CENTS

Z_95 = 1.96
FEWEST_FOR_AN_INTERVAL = 30


class Scoreboard:
    def __init__(self, lineup: Sequence[str]) -> None:
        self._seats = Counter(lineup)
        self._profits: dict[str, list[float]] = {name: [] for name in self._seats}
        self._trades: list[int] = []
        self._lengths_ms: list[int] = []

    def add(self, record: Json) -> None:
        self._trades.append(len(record["trades"]))
        self._lengths_ms.append(record["length_ms"])
        # Seats at one table are not independent, so a bot's mean over its seats is one observation.
        for name, profits in self._profits.items():
            profits.append(fmean(s["profit_cents"] / CENTS for s in record["seats"] if s["bot"] == name))

    def show(self, rules_name: str) -> None:
        played = f"{rules_name}: {count(len(self._trades), 'hand')} played"
        click.echo(
            f"{played}, with {fmean(self._trades):.1f} trades in {clock(fmean(self._lengths_ms))} on average."
        )
        figures = (Column(title, justify="right") for title in ("Seats", "Profit a hand ($)", "95% interval"))
        table = Table(Column("Bot", overflow="fold"), *figures, box=None, pad_edge=False)
        for name, profits in self._profits.items():
            table.add_row(name, str(self._seats[name]), f"{fmean(profits):+z.2f}", _interval(profits))
        Console(markup=False, emoji=False).print(table)
        if len(self._seats) == 1:
            click.echo("One bot had every seat, so its wins and losses cancel. Mix levels with --bots.")


def _interval(profits: list[float]) -> str:
    if len(profits) < FEWEST_FOR_AN_INTERVAL:
        return f"needs {FEWEST_FOR_AN_INTERVAL} hands"
    mean, margin = fmean(profits), Z_95 * stdev(profits) / len(profits) ** 0.5
    return f"{mean - margin:+z.2f} to {mean + margin:+z.2f}"
