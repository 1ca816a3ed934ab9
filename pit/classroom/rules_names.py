"""What games, and rules that nobody has named, are called."""

from pit.games.registry import GAMES, standard_rules
from pit.games.rules import Rules


def game_in_a_sentence(game: str) -> str:
    """A title of one word is a name, like Figgie. A longer one is a description, and loses its capital."""
    title = GAMES[game].title
    return title.lower() if " " in title else title


def default_name(rules: Rules) -> str:
    kind = "Standard" if rules == standard_rules(rules.game) else "Custom"
    return f"{kind} {game_in_a_sentence(rules.game)}"
