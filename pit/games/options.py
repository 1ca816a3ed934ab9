"""Rules from the values that people give."""

from collections.abc import Iterator, Mapping
from itertools import islice
from typing import Any

from pydantic import ValidationError

from pit.core.text import GIVEN_TWICE, SHOWN_CHARACTERS, Unreadable, nearest, plain, shown
from pit.games.game import AnyGame
from pit.games.option_kinds import Option, options_of
from pit.games.registry import GAMES
from pit.games.rules import Problem, Rules, RulesError

# Looking for the nearest key is slow, and whatever has more unknown keys than this is not rules at all.
MOST_UNKNOWN_KEYS = 10


def read_rules(values: Mapping[str, Any]) -> Rules:
    """Rules from `game` and any of its options. Raises `RulesError`, with a problem for each bad option.

    Keys and choices may be in any letter case, and numbers, flags and lists may be text.
    """
    game = _read_game(values)
    options = {plain(key): option for key, option in options_of(game.name).items()}
    read: dict[str, object] = {}
    problems: list[Problem] = []
    unknown: list[str] = []
    for key, value in values.items():
        if option := options.get(plain(key)):
            problems += _read_into(read, option, value)
        elif plain(key) != "game":
            unknown.append(key)
    problems += (_unknown_key(game, key, values[key]) for key in islice(unknown, MOST_UNKNOWN_KEYS))
    if problems:
        raise RulesError(list(dict.fromkeys(problems)))
    try:
        rules: Rules = game.rules.model_validate(read)
    except ValidationError as error:
        raise RulesError(list(_problems_in(error))) from None
    return rules


def _read_game(values: Mapping[str, Any]) -> AnyGame:
    fix = " or ".join(f'game = "{name}"' for name in GAMES)
    match [value for key, value in values.items() if plain(key) == "game"]:
        case []:
            sections = [key for key, value in values.items() if isinstance(value, dict)]
            if sections:
                raise RulesError([_section(sections[0])])
            raise RulesError([Problem("game", f"This is missing. Add {fix}.")])
        case [str(name)] if plain(name) in GAMES:
            return GAMES[plain(name)]
        case [other]:
            raise RulesError([Problem("game", f"Pit cannot read {shown(other)} as a game. Use {fix}.")])
        case _:
            raise RulesError([Problem("game", GIVEN_TWICE)])


def _read_into(read: dict[str, object], option: Option, value: object) -> list[Problem]:
    if option.key in read:
        return [Problem(option.key, GIVEN_TWICE)]
    try:
        read[option.key] = option.kind.read(value)
    except Unreadable as cause:
        read[option.key] = None
        return [
            Problem(option.key, f"{'This is empty.' if value == '' else cause} Use {option.kind.accepts}.")
        ]
    return []


def _unknown_key(game: AnyGame, key: str, value: object) -> Problem:
    if isinstance(value, dict):
        return _section(key)
    for other in GAMES.values():
        if plain(key) in map(plain, options_of(other.name)):
            return Problem(
                _printable(key),
                f"This is an option of {other.title}, and these rules are for {game.title}. "
                "Remove it, or change the game.",
            )
    keys = options_of(game.name)
    meant = nearest(key, [*keys, "game", "name", "description"])
    fix = f"Did you mean {meant}?" if meant else f"Its options are {', '.join(keys)}."
    return Problem(_printable(key), f"{game.title} has no such option. {fix}")


def _section(key: str) -> Problem:
    return Problem(
        _printable(key), "Rules have no sections. Remove this heading, and keep one option a line."
    )


def _printable(key: str) -> str:
    return key if key.isprintable() and 0 < len(key) <= SHOWN_CHARACTERS else shown(key)


def _problems_in(error: ValidationError) -> Iterator[Problem]:
    """Conflicts between options, and any limit of a field beyond the ones that `option_kinds` reads."""
    for each in error.errors():
        cause = each.get("ctx", {}).get("error")
        if isinstance(cause, RulesError):
            yield from cause.problems
        else:
            yield Problem(str(each["loc"][0]), f"{each['msg']}.")
