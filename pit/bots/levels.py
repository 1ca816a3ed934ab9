"""The built-in bots. Each game's are in the package named after it, as `LEVELS`."""

from importlib import import_module

from pit.bots.bot import AnyBot


def levels_of(game: str) -> dict[str, type[AnyBot]]:
    levels: dict[str, type[AnyBot]] = import_module(f"pit.bots.{game}").LEVELS
    return levels
