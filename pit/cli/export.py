"""`pit export`."""

from contextlib import closing, suppress
from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress

from pit.classroom.names import read_code
from pit.cli.common import data_option, existing_store
from pit.cli.gradebook import warn_of_the_unwritten
from pit.files.exports.formats import FORMATS
from pit.files.exports.gradebook import GRADEBOOKS
from pit.jobs.analysis import catch_up
from pit.jobs.cache import AnalysisCache
from pit.jobs.exports import stored_results
from pit.store import ClassGone, Store, StoreError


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
        closing(Store(data, durable=False)) as store,
        Progress(console=console, transient=True, disable=not console.is_terminal) as progress,
    ):
        room, task = store.load_without_tables(code), progress.add_task("Analysing", total=1)
        # On a full disk the results are worked out below, without the cache.
        with suppress(StoreError):
            for share in catch_up(AnalysisCache(store, code), room):
                progress.update(task, completed=share)
        progress.remove_task(task)
        progress.add_task("Writing", total=None)
        results = stored_results(store, room, anonymous=anonymous)
        if format_name in GRADEBOOKS:
            warn_of_the_unwritten(room, results.hands, format_name, anonymous=anonymous)
        return FORMATS[format_name].write(results)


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
