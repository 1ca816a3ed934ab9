"""`--bots A,B,C`. A user's own code is loaded here, from the command line, and nowhere else."""

import inspect
import os
import runpy
import sys
from contextlib import redirect_stdout
from pathlib import Path

import click

from pit.bots.bot import AnyBot, Bot
from pit.catalog import levels_of
from pit.classroom.seating import is_one_pit
from pit.cli.bot_faults import in_own_code
from pit.core.text import nearest
from pit.games.rules import Rules

# Not a class's default level: scripts that leave out `--bots` look for this name in the output.
DEFAULT_LEVEL = "counter"
DEFAULT_PIT_SIZE = 30

bots_option = click.option(
    "--bots",
    metavar="A,B,C",
    help="A bot for each seat: a level, or FILE.py:CLASS for your own. noise=20 fills 20 seats. "
    f"By default, a full table of {DEFAULT_LEVEL}.",
)


def read_lineup(bots: str | None, rules: Rules) -> list[str]:
    """The name of the bot in each seat of a table."""
    sizes = rules.table_sizes
    full_table = max(sizes.smallest, DEFAULT_PIT_SIZE) if is_one_pit(sizes) else sizes.preferred
    entries = [_read_entry(each) for each in bots.split(",")] if bots else [(DEFAULT_LEVEL, full_table)]
    seats = sum(copies for _, copies in entries)
    if not sizes.smallest <= seats <= sizes.largest:
        fix = "Name fewer."
        if seats < sizes.smallest:
            fix = f"To fill the table, add ,{DEFAULT_LEVEL}={full_table - seats}"
        raise _bad(f"These rules seat {sizes.smallest} to {sizes.largest:,}, and this names {seats:,}. {fix}")
    return [name for name, copies in entries for _ in range(copies)]


def load_bot(game: str, name: str) -> type[AnyBot]:
    """The class that a name stands for, if it is none of the built-in levels."""
    file, _, class_name = (name, "", "") if name.endswith(".py") else name.rpartition(":")
    if not file:
        levels = list(levels_of(game))
        meant = nearest(name, levels)
        fix = f"Did you mean {meant}?" if meant else f"Use {', '.join(levels)}, or FILE.py:CLASS."
        raise _bad(f"There is no bot {name!r}. {fix}")
    found = _bots_in(file)
    if class_name not in found:
        cause = f"has no class {class_name} that extends pit.bots.Bot" if class_name else "needs a class name"
        usable = [f"{file}:{each}" for each, bot in found.items() if not inspect.isabstract(bot)]
        fix = f"Use {' or '.join(usable)}." if usable else "Write one like `class MyBot(Bot):`."
        raise _bad(f"{file} {cause}. {fix}")
    if inspect.isabstract(found[class_name]):
        missing = ", ".join(sorted(found[class_name].__abstractmethods__))
        raise _bad(f"{name} has no method {missing}. A bot needs `def act(self, sight):`.")
    return found[class_name]


def _read_entry(typed: str) -> tuple[str, int]:
    name, _, copies = (part.strip() for part in typed.rpartition("="))
    if not name or ":" in copies:
        return typed.strip(), 1
    if not (copies.isdecimal() and len(copies) < 10 and int(copies)):
        raise _bad(f"{typed.strip()!r} needs a number of seats from 1, as in {name}=3.")
    return name, int(copies)


def _bots_in(file: str) -> dict[str, type[AnyBot]]:
    # Unlike `is_file`, this does not raise on a name that is too long for a file.
    if not os.path.isfile(file):  # noqa: PTH113
        raise _bad(f"There is no file {file}{'' if Path(file).is_absolute() else f' in {Path.cwd()}'}.")
    # As under `python FILE`, it may import the files beside it.
    sys.path.append(str(Path(file).resolve().parent))
    try:
        with redirect_stdout(sys.stderr):
            names = runpy.run_path(file)
    except Exception as error:
        raise click.ClickException(f"{file} could not be loaded.\n{in_own_code(error)}") from None
    return {key: each for key, each in names.items() if isinstance(each, type) and issubclass(each, Bot)}


def _bad(message: str) -> click.BadParameter:
    return click.BadParameter(message, param_hint="--bots")
