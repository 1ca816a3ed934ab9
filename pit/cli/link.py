"""`pit link`."""

import time
from pathlib import Path

import click

from pit.cli.common import data_option, existing_store, stored_course
from pit.store import Store

# Not Flask's 5000, which macOS keeps for AirPlay.
DEFAULT_PORT = 8740
CONSOLE_BASE = "console_base"


@click.command()
@data_option
@click.option("--revoke", is_flag=True, help="First sign every browser out, and cancel all earlier links.")
@click.option("--course", metavar="CODE", help="Limit the link, and --revoke, to one course.")
def link(data: Path, revoke: bool, course: str | None) -> None:
    """Print a new one-time link to the console."""
    store = existing_store(data)
    course = "" if course is None else stored_course(store, course)
    if revoke:
        with store.transaction():
            store.sign_ins.revoke_all(course)
        whose = " that is limited to this course" if course else ""
        click.echo(f"Every browser{whose} is signed out, and earlier links no longer work.", err=True)
    click.echo(console_link(store, course))


def console_link(store: Store, course: str = "") -> str:
    with store.transaction():
        base, now = store.settings.get(CONSOLE_BASE) or f"http://127.0.0.1:{DEFAULT_PORT}", time.time()
        token = (
            store.sign_ins.invite(course, "Made with pit link", now)
            if course
            else store.sign_ins.new_link(now)
        )
        return f"{base}/sign-in/{token}"
