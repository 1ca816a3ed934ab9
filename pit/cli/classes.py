"""`pit classes`."""

import json
from datetime import datetime
from pathlib import Path

import click
from rich.console import Console
from rich.table import Table

from pit.cli.common import data_option, open_store
from pit.store.database import FILE_NAME


@click.command()
@data_option
@click.option("--json", "as_json", is_flag=True, help="Print them as JSON.")
def classes(data: Path, as_json: bool) -> None:
    """List the stored classes, the most recently used first."""
    stored = open_store(data).classes() if (data / FILE_NAME).exists() else []
    if as_json:
        click.echo(json.dumps({"classes": [vars(each) for each in stored]}))
    elif not stored:
        click.echo(f"There are no classes in {data} yet.")
    else:
        table = Table("Code", "Opened", "Players", "Hands", "State", "Title", box=None, pad_edge=False)
        for each in stored:
            state = "rehearsal" if each.rehearsal else "ended" if each.ended else "open"
            opened = f"{datetime.fromtimestamp(each.opened_at):%Y-%m-%d %H:%M}"
            table.add_row(each.code, opened, str(each.students), str(each.hands), state, each.title)
        Console(markup=False, emoji=False).print(table)
