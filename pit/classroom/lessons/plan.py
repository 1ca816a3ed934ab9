"""A lesson plan. A class stores the whole of it, so a new field needs a default."""

from dataclasses import dataclass
from typing import Literal

from pit.classroom.events import StoredVariant

Kind = Literal["join", "slide", "practice", "hands", "reshuffle", "poll", "question", "debrief", "exit"]

KIND_LABELS: dict[Kind, str] = {
    "join": "Joining",
    "slide": "Slide",
    "practice": "Practice",
    "hands": "Trading",
    "reshuffle": "Reshuffle",
    "poll": "Poll",
    "question": "Question",
    "debrief": "Debrief",
    "exit": "Exit question",
}
PLAYING: tuple[Kind, ...] = ("practice", "hands")
ASKING: tuple[Kind, ...] = ("poll", "question", "exit")


@dataclass(frozen=True)
class Step:
    """`text` is for the room and `notes` are for the instructor. Both are Markdown."""

    kind: Kind
    title: str
    minutes: int
    text: str = ""
    notes: str = ""
    hands: int = 0
    rules: StoredVariant | None = None
    split: StoredVariant | None = None
    """What half of the tables play instead of `rules`."""
    choices: tuple[str, ...] = ()
    answer: str = ""
    """The right one of the choices, if there is one."""
    topics: tuple[str, ...] = ()
    game: str = ""
    """The game whose debrief slides are shown, if not every game's."""


@dataclass(frozen=True)
class Plan:
    title: str
    minutes: int
    steps: tuple[Step, ...]
    level: str = ""
    summary: str = ""
    goals: tuple[str, ...] = ()
    preparation: str = ""
    homework: str = ""

    def starts_at(self, step: int) -> int:
        """The minute in which the step with this index should begin."""
        return sum(each.minutes for each in self.steps[:step])
