"""The instructor sets the class up."""

from dataclasses import replace
from random import Random
from typing import Any, Literal

from pydantic import Field

from pit.classroom import events
from pit.classroom.events import BotLevel, BotPace, NameMode, Outcome, SeatingMode
from pit.classroom.instructor.command import InstructorCommand, between_hands
from pit.classroom.names import tidy
from pit.classroom.room import Classroom
from pit.games.commands import Refusal
from pit.games.options import read_rules
from pit.games.registry import GAMES
from pit.games.rules import RulesError

MAX_TITLE_LENGTH = 60
MAX_SPEED = 10


class Configure(InstructorCommand):
    """Change the settings that are given, and keep the others."""

    type: Literal["configure"] = "configure"
    title: str | None = Field(None, max_length=MAX_TITLE_LENGTH)
    names: NameMode | None = None
    seating: SeatingMode | None = None
    locked: bool | None = None
    bot_level: BotLevel | None = None
    bot_pace: BotPace | None = None
    solo_practice: bool | None = None
    speed: int | None = Field(None, ge=1, le=MAX_SPEED)
    ask_identity: bool | None = None

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        settings = replace(room.settings, **self.model_dump(exclude={"type"}, exclude_none=True))
        if settings.speed > 1 and not room.rehearsal:
            raise Refusal("not_a_rehearsal", "Only a rehearsal's clock can run faster.")
        yield events.Configured(replace(settings, title=tidy(settings.title)))


class ChooseRules(InstructorCommand):
    """Set the rules of the hands to come. `rules` holds `game` and any options."""

    type: Literal["choose_rules"] = "choose_rules"
    rules: dict[str, Any]
    name: str = Field("", max_length=MAX_TITLE_LENGTH)

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        between_hands(room)
        try:
            rules = read_rules(self.rules)
        except RulesError as error:
            raise Refusal("bad_rules", str(error)) from None
        yield events.RulesChosen(tidy(self.name) or GAMES[rules.game].title, rules.stored())
