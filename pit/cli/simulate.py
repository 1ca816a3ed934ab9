"""`pit simulate`."""

import json
import time
from pathlib import Path

import click

from pit.bots.runner import BotMakers
from pit.bots.simulation import Simulation
from pit.catalog import levels_of
from pit.classroom import events
from pit.classroom.records import hand_record, settled_tables
from pit.classroom.students import MAX_STUDENTS
from pit.cli.bot_faults import Watch
from pit.cli.bots_option import bots_option, load_bot, read_lineup
from pit.cli.common import data_option, open_store, with_progress
from pit.cli.rules_option import find_rules, rules_option
from pit.cli.scoreboard import Scoreboard
from pit.core.commands import Command, Refusal
from pit.games.registry import GAMES


@click.command()
@click.argument("game", type=click.Choice(list(GAMES), case_sensitive=False))
@rules_option
@bots_option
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
    lineup = read_lineup(bots, named.rules)
    if len(lineup) * tables > MAX_STUDENTS:
        raise click.BadParameter(f"A class has {MAX_STUDENTS:,} seats at most.", param_hint="--tables")
    levels = levels_of(game)
    own = {
        name: Watch(name, load_bot(game, name), game) for name in dict.fromkeys(lineup) if name not in levels
    }

    def note_refusal(name: str, command: Command, refusal: Refusal) -> None:
        if name in own:
            own[name].refused(command, refusal)

    makers: BotMakers = {**levels, **{name: watch.make for name, watch in own.items()}}
    simulation = Simulation(
        named.rules, named.name, lineup, makers, tables=tables, seed=seed, on_refusal=note_refusal
    )
    room, store, scores = simulation.room, open_store(data) if save else None, Scoreboard(lineup)

    for entries in with_progress(simulation.play(hands), "Playing", hands):
        if failed := next((watch for watch in own.values() if watch.fault), None):
            raise click.ClickException(f"{failed.name} failed in hand {entries[-1].hand}. {failed.fault}")
        if any(isinstance(entry.event, events.TableStopped) for entry in entries):
            raise click.ClickException(f"Hand {entries[-1].hand} was stopped by the error above.")
        if store:
            with store.transaction():
                store.save(room, entries, time.time())
        for settled in settled_tables(entries):
            record = hand_record(room, settled)
            scores.add(record)
            if as_json:
                click.echo(json.dumps(record))

    if not as_json:
        scores.show(named.name)
    for remark in (line for watch in own.values() for line in watch.remarks()):
        click.echo(remark, err=True)
    if store:
        click.echo(f"Saved as class {room.code} in {data}.", err=as_json)
        click.echo(
            f"For its report, run: pit export {room.code} -o report.html{_data_if_given(data)}", err=as_json
        )


def _data_if_given(data: Path) -> str:
    source = click.get_current_context().get_parameter_source("data")
    return f' --data "{data}"' if source is click.core.ParameterSource.COMMANDLINE else ""
