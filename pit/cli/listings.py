"""`pit classes` and `pit courses`."""

import json
from collections.abc import Sequence
from datetime import datetime
from pathlib import Path

import click
from rich.console import Console
from rich.table import Table

from pit.cli.common import data_option, open_store
from pit.store.database import FILE_NAME

json_option = click.option("--json", "as_json", is_flag=True, help="Print them as JSON.")


@click.command()
@data_option
@json_option
def classes(data: Path, as_json: bool) -> None:
    """List the stored classes, the most recently used first."""
    stored = open_store(data).classes() if (data / FILE_NAME).exists() else []
    table = Table("Code", "Opened", "Players", "Hands", "State", "Title", box=None, pad_edge=False)
    for each in stored:
        state = "rehearsal" if each.rehearsal else "ended" if each.ended else "open"
        opened = f"{datetime.fromtimestamp(each.opened_at):%Y-%m-%d %H:%M}"
        table.add_row(each.code, opened, str(each.students), str(each.hands), state, each.title)
    _show("classes", stored, table, data, as_json=as_json)


@click.command()
@data_option
@json_option
def courses(data: Path, as_json: bool) -> None:
    """List the courses, the newest first."""
    stored = open_store(data).courses.all() if (data / FILE_NAME).exists() else []
    table = Table("Code", "Opened", "Classes", "On the roster", "Title", box=None, pad_edge=False)
    for each in stored:
        opened = f"{datetime.fromtimestamp(each.opened_at):%Y-%m-%d}"
        table.add_row(each.code, opened, str(len(each.classes)), str(each.enrolled), each.title)
    _show("courses", stored, table, data, as_json=as_json)


def _show(what: str, stored: Sequence[object], table: Table, data: Path, *, as_json: bool) -> None:
    if as_json:
        click.echo(json.dumps({what: [vars(each) for each in stored]}))
    elif stored:
        Console(markup=False, emoji=False).print(table)
    else:
        click.echo(f"There are no {what} in {data} yet.")
