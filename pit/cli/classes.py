"""`pit classes` and `pit export`."""

import json
from contextlib import closing
from datetime import datetime
from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from pit.classroom.names import read_code
from pit.cli.common import data_option, existing_store, open_store
from pit.cli.gradebook import warn_of_the_unwritten
from pit.files.exports.formats import FORMATS
from pit.files.exports.gradebook import GRADEBOOKS
from pit.live.background import analysing
from pit.store import Store
from pit.store.analyses import AnalysisStore, ClassGone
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


@click.command()
@click.argument("code", metavar="CODE|latest")
@click.option(
    "--format",
    "format_name",
    type=click.Choice(list(FORMATS), case_sensitive=False),
    help="What to write. By default, what the file's ending says.",
)
@click.option("-o", "--output", required=True, metavar="FILE", help="The file to write, or - to print it.")
@click.option("--anonymous", is_flag=True, help="Leave out typed names and identities.")
@data_option
def export(code: str, format_name: str | None, output: str, anonymous: bool, data: Path) -> None:
    """Write a class's results to a file. It works while the server runs."""
    format_name = format_name or Path(output).suffix.lower().removeprefix(".")
    if format_name not in FORMATS:
        raise click.UsageError(f"The name {output} does not tell a format. Add --format {'|'.join(FORMATS)}.")
    code = _find_class(existing_store(data), code)
    try:
        body = _build(data, code, format_name, anonymous=anonymous)
    except ClassGone:
        raise click.ClickException(f"Class {code} was deleted before it could be exported.") from None
    try:
        with click.open_file(output, "wb") as file:
            file.write(body)
    except OSError as error:
        advice = "Close it if it is open, or choose another place with -o."
        raise click.ClickException(f"{output} cannot be written: {error.strerror}. {advice}") from None


def _build(data: Path, code: str, format_name: str, *, anonymous: bool) -> bytes:
    console = Console(stderr=True)
    with (
        closing(AnalysisStore(data)) as store,
        Progress(console=console, transient=True, disable=not console.is_terminal) as progress,
    ):
        room, task = store.load_without_tables(code), progress.add_task("Analysing", total=1)
        for share in analysing.catch_up(store, room):
            progress.update(task, completed=share)
        progress.remove_task(task)
        progress.add_task("Writing", total=None)
        if format_name in GRADEBOOKS:
            warn_of_the_unwritten(room, store.tables(room), format_name, anonymous=anonymous)
        return analysing.export(store, room, format_name, anonymous=anonymous)


def _find_class(store: Store, typed: str) -> str:
    stored = store.classes()
    if typed.lower() == "latest":
        # Starting Pit after a class has ended opens an empty one, which nobody means to export.
        stored.sort(key=lambda each: not each.students)
    else:
        stored = [each for each in stored if each.code == read_code(typed)]
    if not stored:
        raise click.ClickException(
            f"There is no class {typed!r} in {store.folder}. `pit classes` lists them."
        )
    return stored[0].code
