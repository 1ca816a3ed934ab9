"""The lesson editor's forms, described from the model. The browser knows no key and no limit."""

from typing import Any

from pit.classroom.lessons import fields
from pit.classroom.lessons.plan import EVERY_STEP, KINDS, Kind, Plan, Section, Step
from pit.debrief.slides import TOPICS

# In a file these are keys of their own. In a form they sit in the row of each choice.
BESIDE_CHOICES = ("answer", "percents")
# A field that is shown, and read, only once another has been filled in.
ONLY_WITH = {"alt": "picture", "percents": "predicts"}


def describe_forms() -> dict[str, Any]:
    """The fields of the plan itself and of each kind of step, in the order to show them."""
    return {
        "plan": [_field(Plan, key) for key in Plan.model_fields if key != "steps"],
        "kinds": [
            {
                "kind": name,
                "label": kind.label,
                "shows": kind.shows,
                "fields": [_field(Step, key, name) for key in keys_of(name) if key not in BESIDE_CHOICES],
            }
            for name, kind in KINDS.items()
        ],
    }


def keys_of(kind: Kind) -> list[str]:
    """The two short fields share the first row. The notes come last, since all the rest is for the room."""
    places = {"kind": -1, "minutes": -1, "notes": 1}
    return sorted((*EVERY_STEP, *KINDS[kind].keys), key=lambda key: places.get(key, 0))


def _field(model: type[Section], key: str, kind: Kind | None = None) -> dict[str, Any]:
    field = model.model_fields[key]
    own_keys = KINDS[kind].keys if kind else ()
    beside = [each for each in BESIDE_CHOICES if key == "choices" and each in own_keys]
    return {
        "key": key,
        "label": field.title,
        "help": f"{field.description}.",
        "required": field.is_required() or bool(kind and key in KINDS[kind].needs),
        "standard": field.default if isinstance(field.default, str) else "",
        "only_with": ONLY_WITH.get(key),
        "beside": {each: _field(model, each, kind) for each in beside},
        **_control(model.reader(key, kind)),
        **({"control": "choices"} if beside else {}),
    }


def _control(reader: fields.Reader) -> dict[str, Any]:
    match reader:
        case fields.Line(longest):
            return {"control": "line", "longest": longest}
        case fields.Markdown(longest, most_lines):
            return {"control": "markdown", "longest": longest, "most": most_lines}
        case fields.Lines(fewest, most, each):
            return {"control": "lines", "fewest": fewest, "most": most, "longest": each.longest}
        case fields.Whole() | fields.Percents():
            return {"control": "number"}
        case fields.Word(names):
            return {"control": "menu", "words": list(names.items())}
        case fields.Topics():
            return {"control": "ticks", "words": list(TOPICS.items())}
        case fields.Picture():
            return {"control": "picture"}
        case fields.Variant():
            return {"control": "rules"}
    raise TypeError(f"The editor has no control for {reader}.")
