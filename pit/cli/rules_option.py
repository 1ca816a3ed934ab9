"""`--rules NAME|FILE`, for the commands that take it."""

import os
from pathlib import Path

import click

from pit.cli.common import open_store
from pit.core.text import nearest
from pit.files.rules.file import NamedRules, load_rules_file
from pit.files.rules.presets import find_preset, presets
from pit.games.registry import game_in_a_sentence
from pit.library.rules import SavedRules
from pit.store.database import FILE_NAME

rules_option = click.option(
    "--rules",
    "rules_given",
    metavar="NAME|FILE",
    help="A preset, rules saved in the console, or a rules file. By default, the standard game.",
)


def find_rules(game: str, given: str | None, data: Path) -> NamedRules:
    """A file comes before saved rules of the same name, and those before a preset."""
    named = presets()[game] if given is None else _look_up(game, given, data)
    if (other := named.rules.game) != game:
        raise click.BadParameter(
            f"{given} holds rules for {game_in_a_sentence(other)}, not {game_in_a_sentence(game)}. "
            f"Write {other} in place of {game}, or choose other rules.",
            param_hint="--rules",
        )
    return named


def _look_up(game: str, given: str, data: Path) -> NamedRules:
    path = Path(given)
    # Unlike `is_file`, this does not raise on a name that is too long for a file.
    if os.path.isfile(path):  # noqa: PTH113
        return load_rules_file(path)
    saved = SavedRules(open_store(data)) if (data / FILE_NAME).exists() else None
    if named := (saved and saved.find(given)) or find_preset(given):
        return named
    if path.suffix or path.name != given:
        return load_rules_file(path)
    names = [key for key, each in presets().items() if each.rules.game == game]
    names += [each.name for each in (saved.all() if saved else ()) if each.rules.game == game]
    meant = nearest(given, names)
    fix = f"Did you mean {meant}?" if meant else f"Use a file, or one of: {', '.join(names)}."
    raise click.BadParameter(
        f"No preset, saved rules or file is called {given!r}. {fix}", param_hint="--rules"
    )
