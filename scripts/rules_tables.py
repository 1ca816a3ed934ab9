"""Rewrite the tables of docs/rules.md from the rules models and the presets."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

from pit.files.presets import presets
from pit.files.rules_files import NamedRules
from pit.games.option_kinds import Option, as_typed, options_of
from pit.games.registry import GAMES

PAGE = Path(__file__).resolve().parent.parent / "docs" / "rules.md"
_TABLE = re.compile(r"<!-- table: (.+?) -->\n.*?<!-- end of table -->", re.DOTALL)


def tables() -> dict[str, str]:
    """Each table, by the name that its marker has in the page."""
    options = {game: options_of(game).values() for game in GAMES}
    shared = {each.key: each for listed in options.values() for each in listed if each.shared}
    return {
        **{game: _options(each for each in listed if not each.shared) for game, listed in options.items()},
        "shared": _options(shared.values()),
        "presets": _table(
            ["Preset", "Short name", "Game", "Changes", "What it teaches"],
            (
                [each.name, f"`{key}`", GAMES[each.rules.game].title, _changes(each), each.description]
                for key, each in presets().items()
            ),
        ),
    }


def refreshed(page: str) -> str:
    fresh = tables()
    return _TABLE.sub(lambda old: f"<!-- table: {old[1]} -->\n{fresh[old[1]]}\n<!-- end of table -->", page)


def _options(options: Iterable[Option]) -> str:
    return _table(
        ["Key", "In the console", "Standard", "Values", "Meaning"],
        ([f"`{o.key}`", o.label, f"`{as_typed(o.default)}`", o.kind.accepts, o.help] for o in options),
    )


def _changes(named: NamedRules) -> str:
    values = named.rules.stored()
    changed = (key for key, option in options_of(named.rules.game).items() if values[key] != option.default)
    return "; ".join(f"`{key}`: {as_typed(values[key])}" for key in changed) or "none"


def _table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    return "\n".join(f"| {' | '.join(row)} |" for row in (headings, ["---"] * len(headings), *rows))


if __name__ == "__main__":
    PAGE.write_text(refreshed(PAGE.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
