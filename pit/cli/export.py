"""`pit export`."""

from contextlib import suppress
from pathlib import Path

import click
from rich.console import Console
from rich.progress import Progress

from pit.classroom.names import read_code
from pit.cli.common import data_option, existing_store
from pit.files.exports.formats import FORMATS
from pit.files.exports.gradebook import GRADEBOOKS
from pit.files.exports.results import CourseResults, Results
from pit.jobs.analysis import catch_up
from pit.jobs.cache import AnalysisCache
from pit.jobs.exports import results_for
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
@click.option("--each-class", is_flag=True, help="Give a course's gradebook a column for each class.")
@data_option
def export(
    code: str, format_name: str | None, output: str, anonymous: bool, each_class: bool, data: Path
) -> None:
    """Write a class's or a course's results to a file. It works while the server runs."""
    format_name = format_name or Path(output).suffix.lower().removeprefix(".")
    if format_name not in FORMATS:
        raise click.UsageError(f"The name {output} does not tell a format. Add --format {'|'.join(FORMATS)}.")
    store = existing_store(data, durable=False)
    code = _find(store, code)
    try:
        body = _build(store, code, format_name, anonymous=anonymous, each_class=each_class)
    except ClassGone:
        raise click.ClickException(
            f"{code}, or a class of it, was deleted before it could be exported."
        ) from None
    try:
        with click.open_file(output, "wb") as file:
            file.write(body)
    except OSError as error:
        advice = "Close it if it is open, or choose another place with -o."
        raise click.ClickException(f"{output} cannot be written: {error.strerror}. {advice}") from None


def _build(store: Store, code: str, format_name: str, *, anonymous: bool, each_class: bool) -> bytes:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        is_course, task = code in store.courses, progress.add_task("Analysing", total=1)
        codes = store.courses.classes_of(code) * (format_name not in GRADEBOOKS) if is_course else [code]
        # On a full disk the results are worked out below, without the cache.
        with suppress(StoreError):
            for done, each in enumerate(codes):
                for share in catch_up(AnalysisCache(store, each), store.load_without_tables(each)):
                    progress.update(task, completed=(done + share) / len(codes))
        progress.remove_task(task)
        progress.add_task("Writing", total=None)
        results = results_for(store, code, anonymous=anonymous, each_class=each_class)
        if format_name in GRADEBOOKS:
            _warn_of_the_unwritten(results, format_name)
        return FORMATS[format_name].write(results)


def _warn_of_the_unwritten(results: Results | CourseResults, format_name: str) -> None:
    """It goes to standard error, clear of the file."""
    scores, rehearsal = results.scores, isinstance(results, Results) and results.rehearsal
    if rehearsal or results.anonymous:
        cause = "A rehearsal earns no grades" if rehearsal else "--anonymous leaves out every identity"
        click.echo(f"{cause}, so nobody is in this file.", err=True)
        return
    book = GRADEBOOKS[format_name](scores)
    if scores.warning:
        click.echo(f"Warning: {scores.warning}", err=True)
    if book.unwritten:
        click.echo(f"Not in this file ({len(book.unwritten)}). See the console's Roster tab.", err=True)
    for player, who, score, reason in book.unwritten:
        earned = "" if score is None else f" (score {score:g})"
        click.echo(f"  {', '.join(filter(None, (player, who)))}{earned}: {reason}", err=True)
    if book.match_by and book.rows:
        click.echo(f'When you import it, map students by "{book.match_by}".', err=True)


def _find(store: Store, typed: str) -> str:
    if read_code(typed) in store.courses:
        return read_code(typed)
    stored = store.classes()
    if typed.lower() == "latest":
        # Starting Pit after a class has ended opens an empty one, which nobody means to export.
        stored.sort(key=lambda each: not each.students)
    else:
        stored = [each for each in stored if each.code == read_code(typed)]
    if not stored:
        raise click.ClickException(
            f"There is no class {typed!r} in {store.folder}. `pit classes` and `pit courses` list the codes."
        )
    return stored[0].code
