"""Belief checks in any game: one player, the mean of a table's answers, and its prices, side by side."""

from collections.abc import Callable, Iterable, Sequence
from typing import Generic, NamedTuple

from pit.analysis.estimates import Estimate, summed
from pit.analysis.findings import Estimator, Hands, basis, share_by_bots, with_secrets
from pit.analysis.hands import HandT
from pit.analysis.wording import count


class Scores(NamedTuple):
    """How well each did at one check at one table. Without a trade to go by, `price` is None."""

    alone: float
    crowd: float
    price: float | None


class Contest(Generic[HandT]):
    """The scores at the checks that had a price, or at every check if none had."""

    def __init__(self, played: Sequence[HandT], score: Callable[[HandT], Iterable[Scores]]) -> None:
        every = {hand: list(score(hand)) for hand in with_answers(played)}
        priced = {hand: [each for each in own if each.price is not None] for hand, own in every.items()}
        self._scores = priced if any(priced.values()) else every
        self.hands = [hand for hand, own in self._scores.items() if own]

    def mean(self, estimator: Estimator, figure: Callable[[Scores], float | None]) -> Estimate | None:
        return estimator(
            self.hands, lambda hand: summed(x for x in map(figure, self._scores[hand]) if x is not None)
        )


def crowd_less_price(scores: Scores) -> float | None:
    return None if scores.price is None else scores.crowd - scores.price


def with_answers(hands: Sequence[HandT]) -> Sequence[HandT]:
    return with_secrets([hand for hand in hands if hand.beliefs])


def answers_basis(used: Hands, of: Hands, left_out: str) -> str:
    answers = [answer for hand in used for answer in hand.beliefs]
    by_bots = share_by_bots(answers)
    told = count(len(answers), "answer") + (f" · bots gave {by_bots} of them" if by_bots else "")
    return basis(used, [hand for hand in of if hand.rules.belief_checks], left_out, counted=told)
