"""`pit check`: what Pit understood of a rules file, a lesson plan or a roster."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, NamedTuple

import click

from pit.analysis.wording import count
from pit.classroom.lessons.plan import Plan
from pit.classroom.lessons.views import what_is_played
from pit.files.lessons import archive
from pit.files.lessons.file import is_plan, read_plan_file
from pit.files.lessons.pictures import name_of
from pit.files.reading.text import ZIP, read_start
from pit.files.reading.toml import read_toml
from pit.files.rosters.file import RosterFile, is_roster, load_roster
from pit.files.rosters.headings import LABELS
from pit.files.rules.file import NamedRules, read_rules_file
from pit.games.option_kinds import as_typed, options_of
from pit.games.registry import game_in_a_sentence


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
        click.echo("\n".join(_column_lines(roster)), err=True)
        raise roster.problem
    if as_json and roster.notes:
        click.echo("\n".join(roster.notes), err=True)
    # Only the students, so that the same class gives the same answer however its file was saved.
    return Understood({"students": list(map(asdict, roster.students))}, list(_roster_lines(roster)))


def _understand_toml(file: Path) -> Understood:
    data = read_start(file, archive.MAX_BYTES)
    pictures: list[bytes] = []
    if data.startswith(ZIP):
        data, pictures = archive.read_archive(data, str(file))
    if is_plan(read_toml(data, str(file))):
        plan = read_plan_file(data, str(file), set(map(name_of, pictures)))
        return Understood(plan.model_dump(mode="json"), list(_plan_lines(plan)))
    named = read_rules_file(data, str(file))
    return Understood(named.flat(), list(_rules_lines(named, file)))


def _rules_lines(named: NamedRules, file: Path) -> Iterator[str]:
    yield f"{named.name}: rules for {game_in_a_sentence(named.rules.game)}, ready to play."
    if named.description:
        yield named.description
    yield ""
    values, options = named.rules.stored(), options_of(named.rules.game)
    width = max(map(len, options))
    for key, option in options.items():
        standard = "" if values[key] == option.default else f"  (standard: {as_typed(option.default)})"
        yield f"{key:{width}}  {as_typed(values[key])}{standard}"
    yield ""
    yield f'To try them with bots, run: pit simulate {named.rules.game} --rules "{file}"'


def _plan_lines(plan: Plan) -> Iterator[str]:
    steps, minutes = count(len(plan.steps), "step"), count(plan.minutes, "minute")
    yield f"{plan.title}: a lesson plan of {steps} in {minutes}, ready to run."
    if spare := plan.minutes - plan.starts_at(len(plan.steps)):
        yield f"Its steps leave {spare} of those minutes spare."
    yield ""
    yield "Step  Minute  Kind       Title"
    for index, step in enumerate(plan.steps):
        detail = what_is_played(step) or " / ".join(step.choices) or ", ".join(step.topics)
        title = f"{step.title} ({detail})" if detail else step.title
        yield f"{index + 1:4}  {plan.starts_at(index):6}  {step.kind:9}  {title}"


def _roster_lines(roster: RosterFile) -> Iterator[str]:
    yield f"A roster of {count(len(roster.students), 'student')}."
    yield from _column_lines(roster)
    yield from roster.notes
    yield ""
    yield from _aligned([(one.name, one.id, one.email, one.login, one.section) for one in roster.students])


def _column_lines(roster: RosterFile) -> Iterator[str]:
    """Every column: what it is read as, and its first values."""
    rows = []
    for number, (heading, samples, role, guessed) in enumerate(roster.columns, start=1):
        title = heading or f"column {number}"
        use = f"{LABELS[role]} is read from {title}" if role else f"Nothing is read from {title}"
        rows.append((f"{use}, as a guess." if guessed else f"{use}.", " | ".join(samples)))
    return _aligned(rows)


def _aligned(rows: Sequence[Sequence[str]]) -> Iterator[str]:
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        yield "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True) if width).rstrip()
