"""The instructor sets the class up."""

from dataclasses import replace
from random import Random
from typing import Any, Literal

from pydantic import BaseModel, Field

from pit.classroom import events
from pit.classroom.events import BotLevel, BotPace, Dealing, NameMode, Outcome, SeatingMode
from pit.classroom.experiments import check_split
from pit.classroom.hand import Variant
from pit.classroom.hosted.events import Closed
from pit.classroom.instructor.command import InstructorCommand, between_hands
from pit.classroom.instructor.people import Reshuffle
from pit.classroom.names import tidy
from pit.classroom.programs import programs_removed
from pit.classroom.room import Classroom
from pit.classroom.seating import rebalance
from pit.core.commands import Command, Refusal
from pit.games.options import read_rules
from pit.games.registry import GAMES
from pit.games.rules import RulesError

MAX_TITLE_LENGTH = 60
MAX_SPEED = 10
MOST_HANDS_EACH = 100
# The year 2286. A later time was given in milliseconds by mistake.
LATEST_DEADLINE = 10**10


class Configure(InstructorCommand):
    """Change the settings that are given, and keep the others. Null lifts `hands_each` or `closes_at`."""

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
    programs: bool | None = None
    dealing: Dealing | None = None
    hands_each: int | None = Field(None, ge=1, le=MOST_HANDS_EACH)
    closes_at: float | None = Field(None, ge=0, le=LATEST_DEADLINE)

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        given = self.model_dump(exclude={"type"}, exclude_none=True)
        given |= self.model_dump(include={"hands_each", "closes_at"}, exclude_unset=True)
        settings = replace(room.settings, **given)
        if settings.dealing != room.settings.dealing:
            yield from _before_dealing_changes(room)
        if settings.speed > 1 and not room.rehearsal:
            raise Refusal("not_a_rehearsal", "Only a rehearsal's clock can run faster.")
        yield events.Configured(replace(settings, title=tidy(settings.title)))
        if not settings.programs and not room.ended:
            yield from programs_removed(room)
        takes_over = (room.settings.seating, settings.seating) == ("chosen", "automatic")
        if takes_over and room.seating_arranged and not room.ended:
            yield from Reshuffle().decide(room, rng)


def _before_dealing_changes(room: Classroom) -> Outcome:
    """A hosted hand that is being played goes on to its bell, and the other tables close."""
    between_hands(room)
    if room.lessons.running:
        raise Refusal("lesson_running", "A lesson is running, and deals its own hands. End it first.")
    yield from (Closed(number) for number, table in room.hosted.tables.items() if not table.active_hand)


class GivenRules(BaseModel):
    """`rules` holds `game` and any options."""

    model_config = Command.model_config

    rules: dict[str, Any]
    name: str = Field("", max_length=MAX_TITLE_LENGTH)

    def read(self) -> Variant:
        try:
            rules = read_rules(self.rules)
        except RulesError as error:
            raise Refusal("bad_rules", str(error)) from None
        return Variant(tidy(self.name) or GAMES[rules.game].title, rules)


def stored_variant(variant: Variant) -> events.StoredVariant:
    return events.StoredVariant(variant.name, variant.rules.stored())


class ChooseRules(InstructorCommand, GivenRules):
    """Set the rules of the hands to come. With `split`, half the tables play those instead.
    During a hand it needs `after_bell`, and the views keep that hand's rules until then.
    """

    type: Literal["choose_rules"] = "choose_rules"
    split: GivenRules | None = None
    after_bell: bool = False

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        if not (self.after_bell and room.active_hand):
            between_hands(room)
        elif room.active_hand.phase == "countdown":
            # The deal seats everyone by the room's rules, so until then they must be the hand's.
            raise Refusal("not_dealt", "Choose the next hand's rules once these cards have been dealt.")
        chosen, split = self.read(), None
        if self.split:
            other = self.split.read()
            check_split(chosen.rules, other.rules)
            # The debrief tells the two apart by name.
            name = f"{other.name} B" if other.name == chosen.name else other.name
            split = stored_variant(other._replace(name=name))
        yield events.RulesChosen(chosen.name, chosen.rules.stored(), split)
        sizes = chosen.rules.table_sizes
        if room.settings.seating == "chosen" and sizes != room.rules.table_sizes:
            # Now and not at the deal, since students pick from the list, and one pick fixes all its tables.
            tables = rebalance(room.current_tables(), [], sizes).values()
            yield events.Seated(dict(enumerate(map(tuple, tables), start=1)), sizes, arranged=False)
