"""Rewrite the manual's reference tables from the code that they describe."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

import click

from pit.classroom import student_commands
from pit.classroom.lessons.plan import KINDS, PROMPT, Plan, Section, Step, StepKind
from pit.cli import main
from pit.core.commands import Command
from pit.files.rules.presets import presets
from pit.games.option_kinds import Option, as_typed, options_of
from pit.games.registry import GAMES
from pit.live.dispatcher import CONSOLE_COMMANDS

DOCS = Path(__file__).resolve().parent.parent / "docs"
# The instructor's commands that programs may rely on. Any other, such as a new one, is the console's own.
PROMISED_COMMANDS = {
    *("deal", "pause", "resume", "add_time", "bell", "void", "end_class", "new_class", "open_class"),
    *("rename", "remove", "issue_code", "reshuffle", "move", "add_bots", "hand_to_bot"),
    *("configure", "choose_rules", "delete_class", "new_course"),
}
# The page of commands explains these once, and not under every command that has them.
COMMON_FLAGS = {"--data"}
_TABLE = re.compile(r"<!-- table: (.+?) -->\n.*?<!-- end of table -->", re.DOTALL)


def tables() -> dict[str, str]:
    """Each table, by the name that its marker has in the page."""
    options = {game: options_of(game).values() for game in GAMES}
    shared = {each.key: each for listed in options.values() for each in listed if each.shared}
    console = CONSOLE_COMMANDS.by_type
    return {
        **{game: _options(each for each in listed if not each.shared) for game, listed in options.items()},
        **{f"pit {name}": _flags(command) for name, command in cli_commands(main)},
        "student commands": _commands(student_commands.COMMANDS.by_type),
        "instructor commands": _commands({k: v for k, v in console.items() if k in PROMISED_COMMANDS}),
        **{f"{name} moves": _commands(game.commands.by_type) for name, game in GAMES.items()},
        "shared": _options(shared.values()),
        "plan keys": _plan_keys(Plan),
        "step keys": _plan_keys(Step),
        "step kinds": _table(
            ["Kind", "Shows", "Its other keys"],
            ([f"`{name}`", kind.shows, _own_keys(kind)] for name, kind in KINDS.items()),
        ),
        "presets": _table(
            ["Preset", "Game", "What it teaches"],
            ([each.name, GAMES[each.rules.game].title, each.description] for each in presets().values()),
        ),
        "preset names": ", ".join(f"`{key}`" for key in presets()),
    }


def refreshed(page: str) -> str:
    fresh = tables()
    return _TABLE.sub(lambda old: f"<!-- table: {old[1]} -->\n{fresh[old[1]]}\n<!-- end of table -->", page)


def cli_commands(group: click.Group) -> Iterator[tuple[str, click.Command]]:
    for name, command in group.commands.items():
        if isinstance(command, click.Group):
            yield from ((f"{name} {inner}", each) for inner, each in cli_commands(command))
        else:
            yield name, command


def _flags(command: click.Command) -> str:
    context = click.Context(command)
    options = (each for each in command.params if isinstance(each, click.Option))
    records = filter(
        None, (each.get_help_record(context) for each in options if each.opts[0] not in COMMON_FLAGS)
    )
    return _list((f"`{flag}`", " ".join(text.split())) for flag, text in records)


def _commands(commands: Mapping[str, type[Command]]) -> str:
    def fields(command: type[Command]) -> str:
        named = ((name, field) for name, field in command.model_fields.items() if name != "type")
        listed = ", ".join(f"`{name}`{'' if field.is_required() else '?'}" for name, field in named)
        return listed and f" ({listed})"

    def meaning(command: type[Command]) -> str:
        return " ".join((command.__doc__ or "").split("\n\n")[0].split())

    return _list((f"`{name}`{fields(each)}", meaning(each)) for name, each in commands.items())


def _options(options: Iterable[Option]) -> str:
    return _table(
        ["Key", "In the console", "Standard", "Values", "Meaning"],
        (
            [f"`{o.key}`", o.label, f"`{as_typed(o.default)}`", _values(o.kind.accepts), o.help]
            for o in options
        ),
    )


def _plan_keys(model: type[Section]) -> str:
    def values(key: str) -> str:
        return {"kind": "one of those above", "split": "as for `rules`"}.get(key) or model.reader(key).accepts

    rows = (
        [f"`{key}`{'*' * field.is_required()}", _values(values(key)), field.description or ""]
        for key, field in model.model_fields.items()
    )
    return _table(["Key", "Values", "Meaning"], rows)


def _own_keys(kind: StepKind) -> str:
    longer = "" if kind.text == PROMPT else f" ({kind.text.accepts})"
    keys = (f"`{key}`{'*' * (key in kind.needs)}{longer * (key == 'text')}" for key in kind.keys)
    return ", ".join(keys) or "none"


def _values(accepts: str) -> str:
    """What a field accepts, less the words that every row of numbers would repeat."""
    return accepts.removeprefix("a whole number from ")


def _list(items: Iterable[tuple[str, str]]) -> str:
    return "\n".join(f"- {term}: {meaning}" for term, meaning in items)


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    lines = (headings, ["---"] * len(headings), *rows)
    return "\n".join("| " + " | ".join(cell.replace("|", "\\|") for cell in line) + " |" for line in lines)


if __name__ == "__main__":
    for page in DOCS.rglob("*.md"):
        page.write_text(refreshed(page.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
