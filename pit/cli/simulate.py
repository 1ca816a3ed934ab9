"""`pit simulate`."""

import json
import runpy
import time
from collections import defaultdict
from pathlib import Path
from statistics import fmean, stdev

import click
from rich.console import Console
from rich.table import Column, Table

from pit.bots.bot import AnyBot, Bot
from pit.bots.levels import levels_of
from pit.bots.simulation import Simulation
from pit.classroom import events
from pit.classroom.records import hand_record, settled_tables
from pit.classroom.students import MAX_STUDENTS
from pit.cli.common import data_option, open_store, with_progress
from pit.cli.rules_option import find_rules, rules_option
from pit.games.money import CENTS
from pit.games.registry import GAMES
from pit.games.rules import Rules

DEFAULT_PIT_SIZE = 30
Z_95 = 1.96
FEWEST_FOR_AN_INTERVAL = 30


@click.command()
@click.argument("game", type=click.Choice(list(GAMES), case_sensitive=False))
@rules_option
@click.option(
    "--bots",
    metavar="A,B,C",
    help="A bot for each seat: a level, or FILE.py:CLASS for your own. By default, a full table of counter.",
)
@click.option("--hands", type=click.IntRange(min=1), default=1, show_default=True, help="Hands to play.")
@click.option(
    "--tables", type=click.IntRange(min=1), default=1, show_default=True, help="Tables in each hand."
)
@click.option("--seed", type=int, help="The same seed gives the same hands.")
@click.option("--json", "as_json", is_flag=True, help="Print a hand record a line.")
@click.option("--save", is_flag=True, help="Keep the hands as a class in the data folder.")
@data_option
def simulate(
    game: str,
    rules_given: str | None,
    bots: str | None,
    hands: int,
    tables: int,
    seed: int | None,
    as_json: bool,
    save: bool,
    data: Path,
) -> None:
    """Let bots play through the real rules on a virtual clock."""
    named = find_rules(game, rules_given, data)
    rules, rules_name = named.rules, named.name
    lineup = _read_lineup(bots, rules, tables)
    makers = {name: _find_bot(game, name) for name in dict.fromkeys(lineup)}
    simulation = Simulation(rules, rules_name, lineup, makers, tables=tables, seed=seed)
    room, store = simulation.room, open_store(data) if save else None
    profits: dict[str, list[float]] = defaultdict(list)
    trades = []

    for entries in with_progress(simulation.play(hands), "Playing", hands):
        if any(isinstance(entry.event, events.TableStopped) for entry in entries):
            raise click.ClickException(f"Hand {entries[-1].hand} was stopped by the error above.")
        if store:
            with store.transaction():
                store.save(room, entries, time.time())
        for settled in settled_tables(entries):
            record = hand_record(room, settled)
            trades.append(len(record["trades"]))
            # Seats at one table are not independent, so a bot's mean over its seats is one observation.
            for name in makers:
                profits[name].append(
                    fmean(s["profit_cents"] / CENTS for s in record["seats"] if s["bot"] == name)
                )
            if as_json:
                click.echo(json.dumps(record))

    if not as_json:
        click.echo(f"{rules_name}: {len(trades):,} played, with {fmean(trades):.1f} trades a hand.")
        Console(markup=False).print(_profit_table(lineup, profits))
    if store:
        click.echo(f"Saved as class {room.code} in {data}.", err=as_json)


def _read_lineup(bots: str | None, rules: Rules, tables: int) -> list[str]:
    sizes = rules.table_sizes
    full_table = max(sizes.smallest, DEFAULT_PIT_SIZE) if sizes.preferred == MAX_STUDENTS else sizes.preferred
    lineup = [name.strip() for name in bots.split(",")] if bots else ["counter"] * full_table
    if not sizes.smallest <= len(lineup) <= sizes.largest:
        wanted = f"These rules seat {sizes.smallest} to {sizes.largest}"
        raise click.BadParameter(
            f"{wanted}, and this names {len(lineup)}. Give one a seat.", param_hint="--bots"
        )
    if len(lineup) * tables > MAX_STUDENTS:
        raise click.BadParameter(f"A class has {MAX_STUDENTS:,} seats at most.", param_hint="--tables")
    return lineup


def _find_bot(game: str, name: str) -> type[AnyBot]:
    """A user's own code is loaded here, from the command line, and nowhere else."""
    levels = levels_of(game)
    if name in levels:
        return levels[name]
    file, _, class_name = name.rpartition(":")
    if not file:
        choices = f"{', '.join(levels)}, or FILE.py:CLASS"
        raise click.BadParameter(f"There is no bot {name!r}. Use {choices}.", param_hint="--bots")
    try:
        found = runpy.run_path(file).get(class_name)
    except Exception as error:
        raise click.ClickException(f"{file} could not be loaded. {type(error).__name__}: {error}") from None
    if not (isinstance(found, type) and issubclass(found, Bot)):
        raise click.ClickException(f"{file} has no class {class_name} that extends pit.bots.Bot.")
    return found


def _profit_table(lineup: list[str], profits: dict[str, list[float]]) -> Table:
    figures = (Column(title, justify="right") for title in ("Seats", "Profit a hand ($)", "95% interval"))
    table = Table(Column("Bot", overflow="fold"), *figures, box=None, pad_edge=False)
    for name, results in profits.items():
        mean, interval = fmean(results), "needs more hands"
        if len(results) >= FEWEST_FOR_AN_INTERVAL:
            margin = Z_95 * stdev(results) / len(results) ** 0.5
            interval = f"{mean - margin:+z.2f} to {mean + margin:+z.2f}"
        table.add_row(name, str(lineup.count(name)), f"{mean:+z.2f}", interval)
    return table
