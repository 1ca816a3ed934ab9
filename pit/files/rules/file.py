"""Rules files: flat TOML with `game`, an optional `name` and `description`, and any options."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import tomli_w

from pit.classroom.instructor.setup import MAX_TITLE_LENGTH
from pit.classroom.names import tidy
from pit.core.text import GIVEN_TWICE, Unreadable, plain, read_string, within
from pit.files.reading.text import FileError, read_start
from pit.files.reading.toml import MAX_BYTES, read_toml
from pit.games.option_kinds import NONE, options_of
from pit.games.options import read_rules
from pit.games.registry import default_name
from pit.games.rules import Problem, Rules, RulesError

LONGEST_TEXT = {"name": MAX_TITLE_LENGTH, "description": 500}


@dataclass(frozen=True)
class NamedRules:
    rules: Rules
    name: str
    description: str = ""

    def flat(self) -> dict[str, Any]:
        """The game, the name, the description and every option, as JSON values."""
        return {
            "game": self.rules.game,
            "name": self.name,
            "description": self.description,
        } | self.rules.stored()


def read_named_rules(values: Mapping[str, Any]) -> NamedRules:
    """Like `read_rules`, but `values` may also hold a name and a description."""
    texts: dict[str, str] = {}
    options: dict[str, Any] = {}
    problems: list[Problem] = []
    for typed, value in values.items():
        if (key := plain(typed)) not in LONGEST_TEXT:
            options[typed] = value
        elif key in texts:
            problems.append(Problem(key, GIVEN_TWICE))
        else:
            try:
                texts[key] = within(tidy(read_string(value)), LONGEST_TEXT[key])
            except Unreadable as cause:
                problems.append(Problem(key, str(cause)))
    try:
        rules = read_rules(options)
    except RulesError as error:
        problems += error.problems
    if problems:
        raise RulesError(problems)
    return NamedRules(rules, texts.get("name") or default_name(rules), texts.get("description", ""))


def read_rules_file(data: bytes, file: str) -> NamedRules:
    """Raises `FileError`, with a line for each problem. `file` is the name to give in it."""
    toml = read_toml(data, file)
    try:
        return read_named_rules(toml.values)
    except RulesError as error:
        problems = sorted(
            (toml.line_of(each.option) or 0, f"{each.option}: {each.message}") for each in error.problems
        )
        raise FileError.of_all(file, problems) from None


def load_rules_file(path: Path) -> NamedRules:
    return read_rules_file(read_start(path, MAX_BYTES), str(path))


def write_rules_file(named: NamedRules) -> str:
    """Every option is written under its help, so the file can be edited with no manual at hand."""
    values = named.flat()
    blocks = [tomli_w.dumps({key: values[key] for key in ("game", *LONGEST_TEXT) if values[key]})]
    for key, option in options_of(named.rules.game).items():
        value = NONE if values[key] is None else values[key]
        # tomli-w would give each number of a list its own line.
        setting = f"{key} = {value}\n" if isinstance(value, list) else tomli_w.dumps({key: value})
        blocks.append(f"# {option.help}\n# Use {option.kind.accepts}.\n{setting}")
    return "\n".join(blocks)
