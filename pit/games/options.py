"""Rules from the values that people give."""

from collections.abc import Mapping
from typing import Any

from pydantic import ValidationError

from pit.games.registry import GAMES
from pit.games.rules import Problem, Rules, RulesError


def read_rules(values: Mapping[str, Any]) -> Rules:
    """Rules from `game` and any of its options. Raises `RulesError`, with a problem for each bad option."""
    options = dict(values)
    game = options.pop("game", None)
    if not isinstance(game, str) or game not in GAMES:
        raise RulesError([Problem("game", f"Choose one of: {', '.join(GAMES)}.")])
    try:
        rules: Rules = GAMES[game].rules.model_validate(options)
    except ValidationError as error:
        problems: list[Problem] = []
        for each in error.errors():
            cause = each.get("ctx", {}).get("error")
            problems += (
                cause.problems
                if isinstance(cause, RulesError)
                else [Problem(str(each["loc"][0]), each["msg"])]
            )
        raise RulesError(problems) from None
    return rules
