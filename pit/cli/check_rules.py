"""What `pit check` says of a rules file."""

from collections.abc import Iterator
from pathlib import Path

from pit.classroom.rules_names import game_in_a_sentence
from pit.files.rules.file import NamedRules
from pit.games.option_kinds import as_typed, options_of


def rules_lines(named: NamedRules, file: Path) -> Iterator[str]:
    yield f"{named.name}: rules for {game_in_a_sentence(named.rules.game)}, ready to play."
    if named.description:
        yield named.description
    yield ""
    values, options = named.rules.stored(), options_of(named.rules.game)
    width = max(map(len, options))
    for key, option in options.items():
        standard = "" if values[key] == option.default else f"  (standard: {as_typed(option.default)})"
        yield f"{key:{width}}  {as_typed(values[key])}{standard}"
    yield ""
    yield f'To try them with bots, run: pit simulate {named.rules.game} --rules "{file}"'
