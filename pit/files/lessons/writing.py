"""A lesson plan as the file that a person would have typed, which leaves out whatever has its default."""

from typing import Any

import tomli_w

from pit.classroom.events import StoredVariant
from pit.classroom.lessons.plan import Plan, Section
from pit.files.rules.presets import presets
from pit.games.option_kinds import NONE
from pit.games.registry import standard_rules


def write_plan(plan: Plan) -> str:
    """Reading it gives the same plan."""
    head = given_values(plan)
    del head["steps"]
    # Given them all at once, tomli-w would put short steps in one list, with no heading to each.
    steps = (_toml({"steps": given_values(step)}).replace("[steps]", "[[steps]]", 1) for step in plan.steps)
    return "\n".join([_toml(head), *steps])


def given_values(section: Section) -> dict[str, Any]:
    """The fields that a plan or a step would not have by default."""
    values = dict(section)
    return {
        key: values[key]
        for key, field in type(section).model_fields.items()
        if values[key] != field.get_default(call_default_factory=True, validated_data=values)
    }


def _toml(values: dict[str, Any]) -> str:
    return tomli_w.dumps(_plain(values), multiline_strings=True)


def _plain(value: Any) -> Any:
    if isinstance(value, StoredVariant):
        return _variant(value)
    return {key: _plain(each) for key, each in value.items()} if isinstance(value, dict) else value


def _variant(variant: StoredVariant) -> str | dict[str, Any]:
    """A preset's short name, or else the options that are not standard."""
    for key, preset in presets().items():
        if variant == StoredVariant(preset.name, preset.rules.stored()):
            return key
    game = variant.rules["game"]
    standard = standard_rules(game).stored()
    changed = {
        key: NONE if each is None else each for key, each in variant.rules.items() if each != standard[key]
    }
    return {"game": game, "name": variant.name, **changed}
