"""The card-sum bot that reads the other players."""

from random import Random

from pit.bots.cardsum.counter import Counter
from pit.bots.cardsum.opinion import CardSumSight, Opinion, swing
from pit.bots.cardsum.opponent_model import OpponentModel
from pit.bots.cardsum.tape import MOST_SEATS_FOLLOWED, tape_shift

# The share of what the others may still know that it adds to its margin, against being picked off.
CAUTION = 0.15
# In hand swings: how far each full-size trade of its whole position moves its prices against another.
POSITION_LEAN = 0.02


class Reader(Counter):
    """Also infers the others' cards from their play, and is wary of what it cannot infer."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self._opponents: OpponentModel | None = None

    def opinion(self, sight: CardSumSight) -> Opinion:
        rules, (value, margin), (shift, doubt) = sight.rules, super().opinion(sight), self._read(sight)
        lean = POSITION_LEAN * swing(rules) * sight.seat["position"] / rules.max_lots
        return Opinion(value + shift - lean, margin + CAUTION * doubt)

    def _read(self, sight: CardSumSight) -> tuple[float, float]:
        if sight.rules.open_hands:
            return 0, 0
        if sight.rules.anonymous or sight.seats > MOST_SEATS_FOLLOWED:
            return tape_shift(sight)
        self._opponents = self._opponents or OpponentModel(sight)
        return self._opponents.shift(sight)
