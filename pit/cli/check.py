"""`pit check`."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

import click

from pit.cli.check_plan import plan_lines
from pit.cli.check_roster import column_lines, roster_fields, roster_lines
from pit.cli.check_rules import rules_lines
from pit.files.lessons.file import is_plan, read_plan_file
from pit.files.reading.text import read_start
from pit.files.reading.toml import MAX_BYTES, read_toml
from pit.files.rosters.file import is_roster, load_roster
from pit.files.rules.file import read_rules_file


class Understood(NamedTuple):
    """What Pit made of a file, for a program and for a person. Each kind of file gives its own."""

    fields: dict[str, Any]
    lines: list[str]


@click.command()
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--json", "as_json", is_flag=True, help="Print what was understood as JSON.")
def check(file: Path, as_json: bool) -> None:
    """Read a rules file, a lesson plan or a roster as the console would, and print what was understood."""
    understood = _understand_roster(file, as_json=as_json) if is_roster(file) else _understand_toml(file)
    click.echo(json.dumps(understood.fields) if as_json else "\n".join(understood.lines))


def _understand_roster(file: Path, *, as_json: bool) -> Understood:
    """What JSON or a refusal has no place for goes to standard error."""
    roster = load_roster(file)
    if roster.problem:
        click.echo("\n".join(column_lines(roster)), err=True)
        raise roster.problem
    if as_json and roster.notes:
        click.echo("\n".join(roster.notes), err=True)
    return Understood(roster_fields(roster), list(roster_lines(roster)))


def _understand_toml(file: Path) -> Understood:
    data = read_start(file, MAX_BYTES)
    if is_plan(read_toml(data, str(file))):
        plan = read_plan_file(data, str(file))
        return Understood(asdict(plan), list(plan_lines(plan)))
    named = read_rules_file(data, str(file))
    return Understood(named.flat(), list(rules_lines(named, file)))
