"""A lesson plan: the one model behind its file, its editor, the manual and the copy that a class stores.

Values are checked only with a `Catalog` as the validation context. A stored plan is read without one, so
that it outlives a change of limits. A new field needs a default, and a title for the editor.
"""

from dataclasses import dataclass
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationInfo, field_validator, model_validator

from pit.classroom.events import FinalSeating, StoredVariant
from pit.classroom.experiments import check_split
from pit.classroom.lessons.fields import (
    Line,
    Lines,
    Markdown,
    Minutes,
    Percents,
    Picture,
    Reader,
    Steps,
    Topics,
    Variant,
    Whole,
    Word,
)
from pit.classroom.seating import check_has_tables
from pit.core.commands import Refusal
from pit.core.text import GIVEN_TWICE, Unreadable, plain, shown
from pit.games.registry import GAMES, restore_rules

Kind = Literal[
    "join", "slide", "practice", "hands", "final", "reshuffle", "poll", "question", "debrief", "exit"
]

# What a poll can predict, each as a percentage that one of the debrief's charts shows.
PREDICTIONS = {
    "hit_rate": "how often Figgie's dearest suit is the goal",
    "cards_in_price": "how much of card sum's hidden cards gets into the price",
    "volume_change": "how a split room's second rules change the number of trades",
}
SEATINGS: dict[FinalSeating, str] = {
    "leaders": "the leaders at one table, while the rest watch",
    "rank": "everyone with those nearest in rank",
}
MOST_PICTURES = 20

# The lengths are what fits on the projector, beside whatever else the step shows.
SLIDE, PROMPT, NOTES = Markdown(900, most_lines=12), Markdown(300, most_lines=4), Markdown(10_000)


@dataclass(frozen=True)
class StepKind:
    """A kind of step. `keys` are those beyond `EVERY_STEP`'s, and it cannot do without its `needs`."""

    label: str
    shows: str
    keys: tuple[str, ...] = ()
    needs: tuple[str, ...] = ()
    text: Markdown = PROMPT


EVERY_STEP = ("kind", "title", "minutes", "notes")
KINDS: dict[Kind, StepKind] = {
    "join": StepKind("Joining", "The QR code, and who has arrived"),
    "slide": StepKind("Slide", "Its text and picture", ("text", "picture", "alt"), text=SLIDE),
    "practice": StepKind("Practice", "Hands that move no bank", ("text", "rules", "hands"), ("rules",)),
    "hands": StepKind("Trading", "Hands for money", ("text", "rules", "hands", "split"), ("rules",)),
    "final": StepKind(
        "Final", "Hands for money, seated by the standings", ("text", "rules", "hands", "seating"), ("rules",)
    ),
    "reshuffle": StepKind("Reshuffle", "Its text. The first visit mixes the tables", ("text",), text=SLIDE),
    "poll": StepKind(
        "Poll", "Choices on the phones", ("text", "choices", "answer", "predicts", "percents"), ("choices",)
    ),
    "question": StepKind("Question", "A box to write in, for up to 280 characters", ("text",)),
    "debrief": StepKind("Debrief", "Slides from the hands so far", ("topics", "game")),
    "exit": StepKind(
        "Exit question", "A last question, or with choices a poll", ("text", "choices", "answer")
    ),
}
ASKING: tuple[Kind, ...] = ("poll", "question", "exit")

_ABSENT, _TWICE = object(), object()


class Missing(Unreadable):
    """A key that is needed has been left out, or left empty."""


class Misplaced(Unreadable):
    """A key belongs to other kinds of step."""


class Section(BaseModel):
    """A plan's own keys, or one step's. Each field is annotated with its `Reader`."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    @classmethod
    def reader(cls, key: str, kind: Kind | None = None) -> Reader:
        reader: Reader = cls.model_fields[key].metadata[0]
        return KINDS[kind].text if kind and key == "text" else reader

    @model_validator(mode="before")
    @classmethod
    def _respell_keys(cls, given: Any, info: ValidationInfo) -> Any:
        if not info.context:
            return given
        known = {plain(key): key for key in cls.model_fields}
        values: dict[str, object] = dict.fromkeys(cls.model_fields, _ABSENT)
        for typed, value in given.items():
            key = known.get(plain(typed), typed)
            values[key] = value if values.get(key, _ABSENT) is _ABSENT else _TWICE
        return values

    @field_validator("*", mode="before")
    @classmethod
    def _read(cls, value: object, info: ValidationInfo) -> object:
        if not info.context:
            return value
        key, kind = info.field_name or "", info.data.get("kind")
        field = cls.model_fields[key]
        if value is _TWICE:
            raise Unreadable(GIVEN_TWICE)
        if value is not _ABSENT:
            if kind and key not in (*EVERY_STEP, *KINDS[kind].keys):
                raise Misplaced
            if (read := cls.reader(key, kind).read(value, info.context)) != "":
                return read
        if field.is_required() or (kind and key in KINDS[kind].needs):
            raise Missing
        return field.get_default(call_default_factory=True, validated_data=info.data)


class Step(Section):
    """One step of a plan. Its `kind` decides which of the other fields it may be given."""

    kind: Annotated[Kind, Word({key: each.label for key, each in KINDS.items()}, "a kind of step")] = Field(
        title="Kind", description="What the step does", examples=["slide"]
    )
    title: Annotated[str, Line(140)] = Field(
        title="Title", description="Its heading. A question's title is the question", examples=["A few words"]
    )
    minutes: Annotated[int, Minutes(0, 240)] = Field(
        title="Minutes", description="How long it should take", examples=[5]
    )
    text: Annotated[str, PROMPT] = Field("", title="Text", description="For the room")
    picture: Annotated[str, Picture()] = Field(
        "", title="Picture", description="A JPEG, PNG, WebP or GIF, which is shown beside the text"
    )
    alt: Annotated[str, Line(300)] = Field(
        "",
        title="Alt text",
        description="What the picture shows, for anyone who cannot see it. A picture needs it",
        examples=["A chart of prices"],
    )
    notes: Annotated[str, NOTES] = Field("", title="Notes", description="For you. They are never projected")
    hands: Annotated[int, Whole(1, 20)] = Field(
        default_factory=lambda step: int("kind" in step and "hands" in KINDS[step["kind"]].keys),
        title="Hands",
        description="How many. By default, 1",
    )
    rules: Annotated[StoredVariant | None, Variant()] = Field(
        None, title="Rules", description="They are set when the step begins", examples=["figgie"]
    )
    split: Annotated[StoredVariant | None, Variant()] = Field(
        None,
        title="Split the room",
        description="Other rules for half of the tables. Play an even number of hands, so that all have both",
    )
    seating: Annotated[FinalSeating, Word(dict(SEATINGS.items()), "a way to seat a final")] = Field(
        "leaders", title="Seating", description="Who plays the final. By default, the leaders"
    )
    choices: Annotated[tuple[str, ...], Lines(2, 6, Line(80))] = Field(
        (), title="Choices", description="What students vote on", examples=[["Yes", "No"]]
    )
    answer: Annotated[str, Line(80)] = Field(
        "", title="Right", description="The words of the right choice, if there is one"
    )
    predicts: Annotated[str, Word(PREDICTIONS, "something that a poll can predict")] = Field(
        "", title="Predicts", description="The room's middle vote is drawn on the debrief's chart of this"
    )
    percents: Annotated[tuple[int, ...], Percents(-100, 200)] = Field(
        (), title="Percent", description="In a prediction, the percentage that each choice stands for"
    )
    topics: Annotated[tuple[str, ...], Topics()] = Field(
        (), title="Topics", description="In the order to show them. With none, Pit chooses the main findings"
    )
    game: Annotated[str, Word({key: game.title for key, game in GAMES.items()}, "a game")] = Field(
        "", title="Only this game", description="Leaves out the other game's slides"
    )

    @field_validator("alt")
    @classmethod
    def _go_with_a_picture(cls, alt: str, info: ValidationInfo) -> str:
        if not info.context or "picture" not in info.data or bool(alt) == bool(info.data["picture"]):
            return alt
        raise Unreadable("This has no use unless the slide has a picture.") if alt else Missing

    @field_validator("rules")
    @classmethod
    def _suit_a_final(cls, rules: StoredVariant | None, info: ValidationInfo) -> StoredVariant | None:
        if info.context and rules and info.data.get("kind") == "final":
            try:
                check_has_tables(restore_rules(rules.rules).table_sizes)
            except Refusal as refusal:
                raise Unreadable(refusal.message) from None
        return rules

    @field_validator("split")
    @classmethod
    def _suit_the_rules(cls, split: StoredVariant | None, info: ValidationInfo) -> StoredVariant | None:
        if info.context and split and (rules := info.data.get("rules")):
            try:
                check_split(restore_rules(rules.rules), restore_rules(split.rules))
            except Refusal as refusal:
                raise Unreadable(refusal.message) from None
        return split

    @field_validator("answer")
    @classmethod
    def _be_a_choice(cls, answer: str, info: ValidationInfo) -> str:
        choices: tuple[str, ...] | None = info.data.get("choices")
        if not info.context or not answer or choices is None or answer in choices:
            return answer
        if alike := [each for each in choices if each.casefold() == answer.casefold()]:
            return alike[0]
        raise Unreadable(f"{shown(answer)} is not among the choices. Copy the right one's words.")

    @field_validator("percents")
    @classmethod
    def _match_the_choices(cls, percents: tuple[int, ...], info: ValidationInfo) -> tuple[int, ...]:
        if not info.context or not {"predicts", "choices"} <= info.data.keys():
            return percents
        if percents and not info.data["predicts"]:
            raise Unreadable("These have no use unless the poll predicts something.")
        if info.data["predicts"] and len(percents) != (wanted := len(info.data["choices"])):
            raise Unreadable(f"A prediction needs one percentage for each of the {wanted} choices.")
        return percents


class Plan(Section):
    """A whole lesson: what it is for, and its steps in order."""

    title: Annotated[str, Line(80)] = Field(
        title="Title", description="Its name in the list of plans", examples=["A few words"]
    )
    level: Annotated[str, Line(80)] = Field(
        "", title="Level", description="Whom it suits, for the list of plans"
    )
    summary: Annotated[str, Line(400)] = Field(
        "", title="Summary", description="What happens, for the list of plans"
    )
    goals: Annotated[tuple[str, ...], Lines(0, 10, Line(300))] = Field(
        (), title="Goals", description="What students will be able to do"
    )
    preparation: Annotated[str, NOTES] = Field(
        "", title="Before the class", description="What to do first, for the preview and the guide"
    )
    homework: Annotated[str, NOTES] = Field(
        "", title="Homework", description="What to set, for the preview and the guide"
    )
    steps: Annotated[tuple[Step, ...], Steps(100)] = Field(title="Steps", description="In order")
    minutes: Annotated[int, Minutes(1, 1440)] = Field(
        default_factory=lambda plan: sum(step.minutes for step in plan.get("steps", ())),
        title="Minutes in the class",
        description="The length of the class, which the steps may not exceed. By default, their total",
    )

    @field_validator("steps")
    @classmethod
    def _bound_the_pictures(cls, steps: tuple[Step, ...], info: ValidationInfo) -> tuple[Step, ...]:
        if info.context and (count := len({step.picture for step in steps} - {""})) > MOST_PICTURES:
            raise Unreadable(f"The plan has {count} pictures, and may have {MOST_PICTURES}. Remove some.")
        return steps

    @field_validator("minutes")
    @classmethod
    def _hold_the_steps(cls, minutes: int, info: ValidationInfo) -> int:
        if info.context and (total := sum(step.minutes for step in info.data.get("steps", ()))) > minutes:
            raise Unreadable(f"The steps take {total} minutes. Shorten them, or raise this.")
        return minutes

    @property
    def pictures(self) -> list[str]:
        """Their names, each once."""
        return list(dict.fromkeys(step.picture for step in self.steps if step.picture))

    def starts_at(self, step: int) -> int:
        """The minute in which the step with this index should begin."""
        return sum(each.minutes for each in self.steps[:step])
