"""Lesson plans: TOML with a few keys of the plan's own, and then a `[[steps]]` section for each step."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from typing import Any

from pit.classroom.experiments import check_split
from pit.classroom.lessons.plan import KIND_LABELS, PLAYING, Kind, Plan, Step
from pit.core.commands import Refusal
from pit.core.text import Unreadable, nearest, plain, shown
from pit.debrief.slides import TOPICS
from pit.files.bundled import LESSON_PLANS
from pit.files.lessons import fields
from pit.files.lessons.fields import Reader
from pit.files.reading.text import FileError
from pit.files.reading.toml import Toml, read_toml
from pit.games.option_kinds import Span
from pit.games.options import given_twice
from pit.games.registry import GAMES, restore_rules
from pit.games.rules import RulesError

MOST_STEPS = 100
MOST_PROBLEMS = 10
LONGEST_NOTES = 10_000

PLAN_KEYS: dict[str, Reader] = {
    "title": fields.line(80),
    "level": fields.line(80),
    "minutes": fields.minutes(Span(1, 1440)),
    "summary": fields.line(400),
    "goals": fields.lines(Span(0, 10), 300),
    "preparation": fields.markdown(LONGEST_NOTES),
    "homework": fields.markdown(LONGEST_NOTES),
}
_EVERY_STEP: dict[str, Reader] = {
    "kind": lambda value: fields.one_of(value, KIND_LABELS, "a kind of step"),
    "title": fields.line(140),
    "minutes": fields.minutes(Span(0, 240)),
    "notes": fields.markdown(LONGEST_NOTES),
}
# The lengths are what fits on the projector, beside whatever else the step shows.
_SLIDE = {"text": fields.markdown(900, most_lines=12)}
_PROMPT = {"text": fields.markdown(300, most_lines=4)}
_PLAY = {**_PROMPT, "rules": fields.variant, "hands": fields.whole(Span(1, 20))}
_VOTE = {**_PROMPT, "choices": fields.lines(Span(2, 6), 80), "answer": fields.line(80)}
_FINDINGS: dict[str, Reader] = {
    "topics": fields.some_of(TOPICS, "a debrief topic"),
    "game": lambda value: fields.one_of(value, GAMES, "a game"),
}
STEP_KEYS: dict[Kind, dict[str, Reader]] = {
    "join": _EVERY_STEP,
    "slide": _EVERY_STEP | _SLIDE,
    "practice": _EVERY_STEP | _PLAY,
    "hands": _EVERY_STEP | _PLAY | {"split": fields.variant},
    "reshuffle": _EVERY_STEP | _SLIDE,
    "poll": _EVERY_STEP | _VOTE,
    "question": _EVERY_STEP | _PROMPT,
    "debrief": _EVERY_STEP | _FINDINGS,
    "exit": _EVERY_STEP | _VOTE,
}
_NEEDED: dict[Kind, tuple[str, ...]] = {"practice": ("rules",), "hands": ("rules",), "poll": ("choices",)}
_EXAMPLES = {
    "title": '"A few words"',
    "minutes": "5",
    "kind": '"slide"',
    "rules": '"figgie"',
    "choices": '["Yes", "No"]',
}
_STEPS = ("steps", "step")


@dataclass
class _Part:
    """The plan's own keys, or one step's, and what is wrong with them."""

    toml: Toml
    name: str = ""
    problems: list[tuple[int | None, str]] = field(default_factory=list)

    def complain(self, key: str, message: str, *, option: str = "") -> None:
        line = (option and self.toml.line_of(option, after=key)) or self.toml.line_of(key)
        where = ", ".join(filter(None, (self.name, f"{key}.{option}" if option else key)))
        self.problems.append((line or self.toml.heading_line, f"{where}: {message}"))

    def read(self, readers: Mapping[str, Reader], needed: tuple[str, ...]) -> dict[str, Any]:
        keys, read, seen = {plain(key): key for key in readers}, {}, set[str]()
        for typed, value in self.toml.values.items():
            if len(self.problems) >= MOST_PROBLEMS:
                break
            if not (key := keys.get(plain(typed))):
                self.complain(typed if typed.isidentifier() else shown(typed), self._unknown(typed, readers))
                continue
            if key in seen:
                self.complain(key, given_twice(key).message)
            seen.add(key)
            try:
                read[key] = readers[key](value)
            except Unreadable as cause:
                self.complain(key, str(cause))
            except RulesError as error:
                for each in error.problems:
                    self.complain(key, each.message, option=each.option)
        for key in needed:
            if key not in seen or read.get(key) == "":
                self.complain(key, f"This is missing. Add a line like {key} = {_EXAMPLES[key]}.")
        return read

    def _unknown(self, typed: str, readers: Mapping[str, Reader]) -> str:
        if self.name and plain(typed) in PLAN_KEYS:
            return "This belongs to the whole plan. Move it above the first [[steps]]."
        if kinds := [kind for kind, keys in STEP_KEYS.items() if plain(typed) in keys]:
            return f"Only steps of these kinds have this: {', '.join(kinds)}. Move it, or remove it."
        meant = nearest(typed, [*readers, *([] if self.name else ["steps"])])
        fix = f"Did you mean {meant}?" if meant else f"Its keys are {', '.join(readers)}."
        return f"{'This step' if self.name else 'A plan'} has no such key. {fix}"


def is_plan(toml: Toml) -> bool:
    """Whether a file means to be a lesson plan, right or wrong, rather than rules. An empty one might."""
    keys = set(map(plain, toml.values))
    return not keys or not keys.isdisjoint(_STEPS) or ("game" not in keys and not keys.isdisjoint(PLAN_KEYS))


def read_plan_file(data: bytes, file: str) -> Plan:
    """Raises `FileError`, with a line for each problem. `file` is the name to give in it."""
    toml = read_toml(data, file)
    if not toml.values:
        raise FileError(
            file, "It is empty, or holds only comments. Check that it was saved, or choose another."
        )
    if not is_plan(toml):
        raise FileError(file, "This is not a lesson plan, which has a title and [[steps]]. Choose another.")
    head, sections = _split(toml, file)
    parts = [_Part(head), *(_Part(each, f"step {n}") for n, each in enumerate(sections, start=1))]
    values = parts[0].read(PLAN_KEYS, needed=("title",))
    steps = tuple(filter(None, map(_read_step, parts[1:])))
    total = sum(step.minutes for step in steps)
    if total > values.setdefault("minutes", total):
        parts[0].complain("minutes", f"The steps take {total} minutes. Shorten them, or raise this.")
    if problems := [problem for part in parts for problem in part.problems]:
        raise FileError.of_all(file, problems[:MOST_PROBLEMS])
    return Plan(steps=steps, **values)


@cache
def shipped_plans() -> dict[str, str]:
    """The text of each plan that comes with Pit, by its file's name."""
    return {path.stem: path.read_text("utf-8") for path in sorted(LESSON_PLANS.glob("*.toml"))}


def _split(toml: Toml, file: str) -> tuple[Toml, list[Toml]]:
    keys = [key for key in toml.values if plain(key) in _STEPS]
    if len(keys) > 1:
        problem = "The steps' headings are spelt in different ways. Write each as [[steps]]."
        raise FileError(file, problem, toml.line_of(keys[1]))
    steps = toml.values[keys[0]] if keys else None
    if not steps or not isinstance(steps, list) or not all(isinstance(each, dict) for each in steps):
        problem = "A plan needs steps. Start each with the line [[steps]], in double brackets."
        raise FileError(file, problem, toml.line_of(keys[0]) if keys else None)
    if len(steps) > MOST_STEPS:
        raise FileError(file, f"It has {len(steps):,} steps. Shorten it to {MOST_STEPS}.")
    return toml.sections(keys[0])


def _read_step(part: _Part) -> Step | None:
    # Which keys a step may have depends on its kind, so that is read first, alone.
    given = {key: value for key, value in part.toml.values.items() if plain(key) == "kind"}
    first = _Part(part.toml.holding(given), part.name, part.problems)
    kind = first.read(_EVERY_STEP, needed=("kind",)).get("kind")
    if part.problems or not kind:
        return None
    values = part.read(STEP_KEYS[kind], needed=("title", "minutes", *_NEEDED.get(kind, ())))
    if not part.problems and values.get("answer"):
        values["answer"] = _right_choice(part, values["answer"], values.get("choices", ()))
    if not part.problems and values.get("split"):
        _check_split(part, values)
    return None if part.problems else Step(**{"hands": int(kind in PLAYING), **values})


def _right_choice(part: _Part, answer: str, choices: tuple[str, ...]) -> str:
    alike = [each for each in choices if each.casefold() == answer.casefold()]
    if not alike:
        part.complain("answer", f"{shown(answer)} is not among the choices. Copy the right one's words.")
    return answer if answer in alike or not alike else alike[0]


def _check_split(part: _Part, values: dict[str, Any]) -> None:
    try:
        check_split(restore_rules(values["rules"].rules), restore_rules(values["split"].rules))
    except Refusal as refusal:
        part.complain("split", refusal.message)
