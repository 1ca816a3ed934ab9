"""The rules that come with Pit."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from pit.core.text import plain, read_word
from pit.files.bundled import LESSON_PLANS
from pit.files.rules.file import NamedRules, load_rules_file, read_named_rules
from pit.games.registry import GAMES


@cache
def presets() -> dict[str, NamedRules]:
    """By short name, which is the file's: game by game, with the standard rules first."""
    found = {path.stem: load_rules_file(path) for path in (LESSON_PLANS / "variants").glob("*.toml")}
    order = sorted(found, key=lambda key: (list(GAMES).index(found[key].rules.game), key not in GAMES, key))
    return {key: found[key] for key in order}


def find_preset(name: str) -> NamedRules | None:
    """The preset with this short or full name, in any letter case."""
    return next(
        (each for key, each in presets().items() if plain(name) in map(plain, (key, each.name))), None
    )


def read_with_preset(values: Mapping[str, Any]) -> NamedRules:
    """Like `read_named_rules`, but a `preset` may stand in for `game`. An unknown one is `Unreadable`."""
    options = {key: each for key, each in values.items() if plain(key) != "preset"}
    for name in (each for key, each in values.items() if plain(key) == "preset"):
        preset = find_preset(name) if isinstance(name, str) else None
        preset = preset or presets()[read_word(name, presets(), "a preset")]
        changed = set(map(plain, options))
        twists = preset.rules.model_dump(mode="json", exclude_defaults=True)
        # The standard game is left nameless, since with a change it is no longer standard.
        kept = {"game": preset.rules.game, "name": preset.name if twists else "", **twists}
        options = {key: each for key, each in kept.items() if plain(key) not in changed} | options
    return read_named_rules(options)
