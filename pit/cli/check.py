"""`pit check`."""

import json
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

import click

from pit.classroom.rules_names import game_in_a_sentence
from pit.cli.check_plan import plan_lines
from pit.cli.check_roster import roster_fields, roster_lines
from pit.files.lessons.file import is_plan, read_plan_file
from pit.files.reading.text import read_start
from pit.files.reading.toml import MAX_BYTES, read_toml
from pit.files.rosters.file import is_roster, load_roster
from pit.files.rules.file import NamedRules, read_rules_file
from pit.games.option_kinds import as_typed, options_of


class Understood(NamedTuple):
    """What Pit made of a file, for a program and for a person. Each kind of file gives its own."""

    fields: dict[str, Any]
    lines: list[str]


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print what was understood as JSON.")
def check(file: Path, as_json: bool) -> None:
    """Read a rules file, a lesson plan or a roster as the console would, and print what was understood."""
    understood = _understand_roster(file) if is_roster(file) else _understand_toml(file)
    click.echo(json.dumps(understood.fields) if as_json else "\n".join(understood.lines))


def _understand_roster(file: Path) -> Understood:
    roster = load_roster(file)
    return Understood(roster_fields(roster), list(roster_lines(roster)))


def _understand_toml(file: Path) -> Understood:
    data = read_start(file, MAX_BYTES)
    if is_plan(read_toml(data, str(file))):
        plan = read_plan_file(data, str(file))
        return Understood(asdict(plan), list(plan_lines(plan)))
    named = read_rules_file(data, str(file))
    trial = f'To try them with bots, run: pit simulate {named.rules.game} --rules "{file}"'
    return Understood(named.flat(), [*_rules_lines(named), "", trial])


def _rules_lines(named: NamedRules) -> Iterator[str]:
    yield f"{named.name}: rules for {game_in_a_sentence(named.rules.game)}, ready to play."
    if named.description:
        yield named.description
    yield ""
    values, options = named.rules.stored(), options_of(named.rules.game)
    width = max(map(len, options))
    for key, option in options.items():
        standard = "" if values[key] == option.default else f"  (standard: {as_typed(option.default)})"
        yield f"{key:{width}}  {as_typed(values[key])}{standard}"
