"""The instructor matches students to the roster and sets the grading rule, in an ended class too."""

import re
from dataclasses import replace
from random import Random
from typing import Annotated, Literal

from pydantic import BaseModel, Field

from pit.classroom import roster
from pit.classroom.events import Outcome
from pit.classroom.instructor.command import InstructorCommand, student_by_id
from pit.classroom.names import tidy
from pit.classroom.room import Classroom
from pit.core.commands import Command, Refusal

# Moodle refuses a whole import for one grade above this.
MAX_POINTS = 100
MAX_ITEM_LENGTH = 60
# Canvas drops a column with one of these in its name, without a word.
_CANVAS_TOTALS = re.compile("(Current|Final) (Score|Points|Grade)|Override (Score|Grade)")

Weight = Annotated[int, Field(ge=0, le=100)]
Target = Annotated[int | None, Field(ge=1, le=10_000)]


class MatchStudent(InstructorCommand):
    """Say that a player is the person in `row` of the roster's `edition`, or with null gets no grade."""

    type: Literal["match_student"] = "match_student"
    student: int
    row: int | None
    edition: int

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        student, people = student_by_id(room, self.student), room.grading.roster.people
        if student.bot:
            raise Refusal("is_a_bot", f"{student.name} is a bot, and gets no grade.")
        if self.edition != room.grading.edition or not (self.row is None or 0 <= self.row < len(people)):
            raise Refusal("roster_changed", "The roster has changed. Look at it, then try again.")
        yield roster.MatchDecided(student.id, None if self.row is None else people[self.row])


class UndoMatch(InstructorCommand):
    """Go by what the player typed again."""

    type: Literal["undo_match"] = "undo_match"
    student: int

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        yield roster.MatchUndone(student_by_id(room, self.student).id)


class GradeRuleChange(BaseModel):
    """Parts of a grade rule, for a class or for a course."""

    model_config = Command.model_config

    basis: roster.Basis = "weighted"
    item: str = Field("", max_length=MAX_ITEM_LENGTH)
    points: int = Field(1, ge=1, le=MAX_POINTS)
    hands_weight: Weight = 0
    actions_weight: Weight = 0
    answers_weight: Weight = 0
    profit_weight: Weight = 0
    hands_target: Target = None
    actions_target: Target = None
    answers_target: Target = None

    def applied_to(self, rule: roster.GradeRule) -> roster.GradeRule:
        """The rule with the parts that were given. Raises `Refusal`."""
        rule = replace(rule, **self.model_dump(include=set(vars(rule)), exclude_unset=True))
        if "item" in self.model_fields_set:
            # An empty name brings the usual, dated one back.
            rule = replace(rule, item=tidy(self.item) or roster.USUAL_ITEM, item_typed=bool(tidy(self.item)))
        if total := _CANVAS_TOTALS.search(rule.item):
            raise Refusal(
                "item_reserved", f'Canvas ignores a column named "{total[0]}". Choose another name.'
            )
        if not any((rule.hands_weight, rule.actions_weight, rule.answers_weight, rule.profit_weight)):
            raise Refusal("no_weight", "Give at least one part a weight above 0.")
        return rule


class SetGradeRule(InstructorCommand, GradeRuleChange):
    """Change the parts of the rule that are given, and keep the others."""

    type: Literal["set_grade_rule"] = "set_grade_rule"
    zero_for_absent: bool = False

    def decide(self, room: Classroom, rng: Random) -> Outcome:
        yield roster.GradeRuleSet(self.applied_to(room.grading.rule))
