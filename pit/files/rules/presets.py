"""The rules that come with Pit."""

from functools import cache

from pit.core.text import plain
from pit.files.bundled import LESSON_PLANS
from pit.files.rules.file import NamedRules, load_rules_file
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
