"""What students did of their own accord, and what that scores."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from math import floor
from typing import Any, NamedTuple, Self

from pit.classroom.roster import GradeRule

USUAL_ACTIONS_A_HAND = 3


class Participation(NamedTuple):
    """A student's seat in one finished hand for money."""

    hand: int
    student: int
    actions: int
    profit_cents: int


def participations_in(record: Mapping[str, Any]) -> Iterator[Participation]:
    """From a hand record. An action is a quote, a take or a pass. Having a quote taken is not another."""
    if record["practice"]:
        return
    actions = Counter(quote["maker"] for quote in record["quotes"] if not quote.get("automatic"))
    actions.update(
        trade["seller"] if trade["maker"] == trade["buyer"] else trade["buyer"] for trade in record["trades"]
    )
    actions.update(each["seat"] for each in record.get("passes", ()))
    for place, seat in enumerate(record["seats"]):
        if seat["student"] is not None and not seat["bot"]:
            yield Participation(record["hand"], seat["student"], actions[place], seat["profit_cents"])


@dataclass(frozen=True)
class Effort:
    """A hand is played only if the student did something in it."""

    hands: int = 0
    actions: int = 0
    answers: int = 0
    profit_cents: int = 0

    @classmethod
    def of(cls, participations: Iterable[Participation], answers: int) -> Self:
        """Of two seats in one hand only the busier counts, so a second phone earns nothing."""
        by_hand = {
            each.hand: each for each in sorted(participations, key=lambda each: each.actions) if each.actions
        }
        played = by_hand.values()
        actions, profit = sum(each.actions for each in played), sum(each.profit_cents for each in played)
        return cls(len(played), actions, answers, profit)


NO_EFFORT = Effort()


class Part(NamedTuple):
    """One part of a score, which earns all of its `points` at `target`."""

    points: Fraction
    target: int


def rounded(points: Fraction) -> float:
    """To two places, with a half going up. Every score is rounded here, once, and then shown as it is."""
    return floor(points * 100 + Fraction(1, 2)) / 100


class Scorer:
    """A rule, fitted to a class. A part that the class had no chance at gives its weight to the others."""

    def __init__(self, rule: GradeRule, hands: int, questions: int, profits_cents: Sequence[int]) -> None:
        self._rule, self._profits = rule, sorted(profits_cents)
        self._scores: dict[tuple[int, ...], float] = {}
        offered = {
            "hands": (rule.hands_weight, hands and (rule.hands_target or hands)),
            "actions": (rule.actions_weight, hands and (rule.actions_target or USUAL_ACTIONS_A_HAND * hands)),
            "answers": (rule.answers_weight, questions and (rule.answers_target or questions)),
            "profit": (rule.profit_weight, len(self._profits)),
        }
        total = sum(weight for weight, target in offered.values() if target)
        self.parts = {
            name: Part(Fraction(rule.points * weight, total) if weight and target else Fraction(), target)
            for name, (weight, target) in offered.items()
        }

    def score(self, effort: Effort) -> float:
        """Of somebody who came."""
        if self._rule.basis != "weighted":
            return float(self._rule.points * (self._rule.basis == "attended" or effort != NO_EFFORT))
        # Profit counts by rank, so that one wild hand does not flatten everyone else's.
        beaten_or_equalled = bisect_right(self._profits, effort.profit_cents) if effort.hands else 0
        done = {**vars(effort), "profit": beaten_or_equalled}
        counted = tuple(
            min(done[name], part.target) if part.points else 0 for name, part in self.parts.items()
        )
        # Exact fractions are slow, and most of a class have done the same as somebody else.
        if counted not in self._scores:
            parts = zip(counted, self.parts.values(), strict=True)
            earned = (points * amount / target for amount, (points, target) in parts if amount)
            self._scores[counted] = rounded(sum(earned, Fraction()))
        return self._scores[counted]
