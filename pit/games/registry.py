"""The games that Pit knows, what they are called, and the way from plain values to their rules."""

from collections.abc import Mapping
from typing import Any

from pit.games.cardsum import CARD_SUM
from pit.games.figgie import FIGGIE
from pit.games.game import AnyGame
from pit.games.rules import Rules

GAMES: dict[str, AnyGame] = {game.name: game for game in (FIGGIE, CARD_SUM)}
MOVES = frozenset(name for game in GAMES.values() for name in game.commands.by_type)
"""The type of every command that is a move in some game."""


def standard_rules(game: str = FIGGIE.name) -> Rules:
    rules: Rules = GAMES[game].rules()
    return rules


def restore_rules(stored: Mapping[str, Any]) -> Rules:
    """The inverse of `Rules.stored`. It checks nothing, so that a later, stricter Pit opens an old class."""
    options = {key: tuple(value) if isinstance(value, list) else value for key, value in stored.items()}
    del options["game"]
    rules: Rules = GAMES[stored["game"]].rules.model_construct(**options)
    return rules


def game_in_a_sentence(game: str) -> str:
    """A title of one word is a name, like Figgie. A longer one is a description, and loses its capital."""
    title = GAMES[game].title
    return title.lower() if " " in title else title


def default_name(rules: Rules) -> str:
    """What rules that nobody has named are called."""
    kind = "Standard" if rules == standard_rules(rules.game) else "Custom"
    return f"{kind} {game_in_a_sentence(rules.game)}"
