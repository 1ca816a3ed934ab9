"""`pit link`."""

import time
from pathlib import Path

import click

from pit.cli.common import data_option, existing_store
from pit.cli.listening import DEFAULT_PORT
from pit.store import Store

CONSOLE_BASE = "console_base"


@click.command()
@data_option
@click.option("--revoke", is_flag=True, help="First sign every browser out, and cancel all earlier links.")
def link(data: Path, revoke: bool) -> None:
    """Print a new one-time link to the console."""
    store = existing_store(data)
    if revoke:
        with store.transaction():
            store.sign_ins.revoke_all()
        click.echo("Every browser is signed out, and earlier links no longer work.", err=True)
    click.echo(console_link(store))


def console_link(store: Store) -> str:
    with store.transaction():
        base = store.settings.get(CONSOLE_BASE) or f"http://127.0.0.1:{DEFAULT_PORT}"
        return f"{base}/sign-in/{store.sign_ins.new_link(time.time())}"
