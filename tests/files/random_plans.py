"""Seeded plans that use every key, with text that is awkward to write back."""

from contextlib import suppress
from random import Random

from pit.classroom.lessons.plan import KINDS, PREDICTIONS, SEATINGS
from pit.debrief.slides import TOPICS
from pit.files.lessons.file import PlanError, read_plan
from pit.files.rules.presets import presets
from pit.games.registry import GAMES

WORDS = (
    *("bid", "Offer", "café", "市场", "♠↔♣", "😀", "30", "True", "<b>", "#", "=", "[steps]", "[[steps]]"),
    *("```", "\\", "\\n", "'", "'''", "–", "5%", '"', '"""'),
)
CHANGES = {
    "figgie": {"trading_seconds": 90, "insider": "goal", "suit_sizes": [13, 10, 9, 8], "cash_limit": True},
    "cardsum": {"spread": 6, "cards": [-5, 1, 2, 3] * 8, "position_limit": 9, "floor_seconds": 0},
}


def random_plan(seed, pictures=()):
    """It has a step of each kind."""
    rng = Random(seed)
    steps = [_step(rng, kind, pictures) for kind in rng.sample(list(KINDS), len(KINDS))]
    optional = {
        "level": _line(rng),
        "summary": _line(rng),
        "goals": [f"{_line(rng)} {number}" for number in range(3)],
        "preparation": _text(rng),
        "homework": _text(rng),
        "minutes": 120,
    }
    return read_plan({"title": f"{seed} {_line(rng)}", "steps": steps, **_some(rng, optional)}, pictures)


def _line(rng):
    return " ".join(rng.choices(WORDS, k=rng.randint(1, 5)))


def _text(rng):
    return "".join(rng.choice(("\n", "\n\n", "\r\n", "\n    ", "\n\t- ")) + _line(rng) for _ in range(3))


def _some(rng, values):
    return {key: value for key, value in values.items() if rng.random() < 0.6}


def _rules(rng):
    key, preset = rng.choice(list(presets().items()))
    changes = {"name": _line(rng)[:20], "fee_cents": 25, **CHANGES[preset.rules.game]}
    return rng.choice((key, {"preset": key, **_some(rng, changes)}))


def _step(rng, kind, pictures):
    """Some rules cannot be a final's, or be set beside others, so it tries until they can."""
    while True:
        choices = [f"{_line(rng)} {number}" for number in range(rng.randint(2, 6))]
        groups = [
            {"text": _text(rng)},
            {"hands": rng.randint(1, 20)},
            {"split": _rules(rng)},
            {"seating": rng.choice(list(SEATINGS))},
            {"choices": choices, "answer": rng.choice(choices)},
            {"predicts": rng.choice(list(PREDICTIONS)), "percents": rng.sample(range(-9, 9), len(choices))},
            {"topics": rng.sample(list(TOPICS), 3)},
            {"game": rng.choice(list(GAMES))},
            *({"picture": name, "alt": _line(rng)} for name in pictures),
        ]
        given = {key: each for group in groups if rng.random() < 0.6 for key, each in group.items()}
        given = {"rules": _rules(rng), **({"choices": choices} if kind == "poll" else {}), **given}
        step = {"kind": kind, "title": _line(rng), "minutes": rng.randint(0, 9), "notes": _text(rng)}
        step |= {key: given[key] for key in KINDS[kind].keys if key in given}
        with suppress(PlanError):
            read_plan({"title": "A step", "steps": [step]}, pictures)
            return step
