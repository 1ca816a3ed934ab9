"""`pit courses`."""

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
def courses(data: Path, as_json: bool) -> None:
    """List the courses, the newest first."""
    stored = open_store(data).courses.all() if (data / FILE_NAME).exists() else []
    if as_json:
        click.echo(json.dumps({"courses": [vars(each) for each in stored]}))
    elif not stored:
        click.echo(f"There are no courses in {data} yet.")
    else:
        table = Table("Code", "Opened", "Classes", "On the roster", "Title", box=None, pad_edge=False)
        for each in stored:
            opened = f"{datetime.fromtimestamp(each.opened_at):%Y-%m-%d}"
            table.add_row(each.code, opened, str(len(each.classes)), str(each.enrolled), each.title)
        Console(markup=False, emoji=False).print(table)
