"""Belief checks in any game: one player, the mean of a table's answers, and its prices, side by side."""

from collections.abc import Callable
from typing import NamedTuple

from pit.debrief.estimates import Estimate, summed
from pit.debrief.findings import Estimator, Hands, basis, share_by_bots, with_secrets
from pit.debrief.hands import AnalysedHand, Json
from pit.debrief.wording import count


class Scores(NamedTuple):
    """How well each did at one check at one table. Without a trade to go by, `price` is None."""

    alone: float
    crowd: float
    price: float | None


class Contest:
    """All are judged at the same checks: those that had a price, unless none had."""

    def __init__(self, played: Hands, score: Callable[[AnalysedHand, list[Json]], Scores]) -> None:
        answered = with_answers(played)
        every = {id(hand): [score(hand, answers) for answers in hand.checks] for hand in answered}
        priced = {key: [each for each in own if each.price is not None] for key, own in every.items()}
        self._scores = priced if any(priced.values()) else every
        self.hands = [hand for hand in answered if self._scores[id(hand)]]

    def mean(self, estimator: Estimator, figure: Callable[[Scores], float | None]) -> Estimate | None:
        return estimator(
            self.hands,
            lambda hand: summed(x for x in map(figure, self._scores[id(hand)]) if x is not None),
        )


def crowd_less_price(scores: Scores) -> float | None:
    return None if scores.price is None else scores.crowd - scores.price


def with_answers(hands: Hands) -> Hands:
    return with_secrets([hand for hand in hands if hand.beliefs])


def answers_basis(used: Hands, of: Hands, left_out: str) -> str:
    answers = [answer for hand in used for answer in hand.beliefs]
    by_bots = share_by_bots(answers)
    told = count(len(answers), "answer") + (f" · bots gave {by_bots} of them" if by_bots else "")
    return basis(used, [hand for hand in of if hand.rules["belief_checks"]], left_out, counted=told)
