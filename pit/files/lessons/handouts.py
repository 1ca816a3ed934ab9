"""The page of rules that students get, written from the rules themselves."""

from collections.abc import Sequence
from dataclasses import dataclass

from pit.classroom.events import StoredVariant
from pit.classroom.lessons.plan import Plan
from pit.classroom.views import rules_view
from pit.games.game import View
from pit.games.registry import restore_rules

# Each extra line of rules takes a row from the table for notes, to keep to one page.
ROWS, FEWEST_ROWS = 10, 2


@dataclass(frozen=True)
class Handout:
    """`changes` are the lines that other hands of the same game add, and `rows` are for a student's notes."""

    rules: View
    changes: list[str]
    rows: int


def handout_of(variants: Sequence[StoredVariant]) -> Handout:
    """A page for the first of some rules of one game."""
    first, *others = (rules_view(restore_rules(each.rules), each.name) for each in variants)
    lines = (line for other in others for line in other["twists"] if line not in first["twists"])
    changes = list(dict.fromkeys(lines))
    return Handout(first, changes, max(FEWEST_ROWS, ROWS - len(first["twists"]) - len(changes)))


def handouts_of(plan: Plan) -> list[Handout]:
    """A page for each game in a plan, on the rules of its first hand for money."""
    by_game: dict[str, list[StoredVariant]] = {}
    for step in sorted(plan.steps, key=lambda step: step.kind == "practice"):
        for variant in filter(None, (step.rules, step.split)):
            by_game.setdefault(variant.rules["game"], []).append(variant)
    return list(map(handout_of, by_game.values()))
