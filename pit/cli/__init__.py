"""The `pit` command."""

from typing import Any

import click

from pit.cli.bot import bot
from pit.cli.check import check
from pit.cli.export import export
from pit.cli.link import link
from pit.cli.listings import classes, courses
from pit.cli.odds import odds
from pit.cli.serve import serve
from pit.cli.simulate import simulate
from pit.cli.terminal import use_utf8
from pit.files.reading.text import FileError
from pit.store import StoreError


class PitGroup(click.Group):
    def parse_args(self, context: click.Context, args: list[str]) -> list[str]:
        """With no command, or only its options, `pit` means `pit serve`."""
        if not args or (args[0].startswith("-") and args[0] not in ("--help", "--version")):
            args = ["serve", *args]
        return super().parse_args(context, args)

    def invoke(self, context: click.Context) -> Any:
        try:
            return super().invoke(context)
        except (FileError, StoreError) as error:
            raise click.ClickException(str(error)) from None


@click.group(cls=PitGroup, commands=[serve, link, simulate, bot, odds, check, classes, courses, export])
@click.version_option(package_name="classroom-pit")
def main() -> None:
    """Turn a classroom into a trading pit. With no command, start the server."""
    use_utf8()
