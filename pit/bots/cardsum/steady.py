"""The card-sum bot that fills seats."""

from random import Random

from pit.bots.cardsum.consensus import Consensus
from pit.bots.cardsum.counter import Counter, fair_value
from pit.bots.cardsum.opinion import CardSumSight, Opinion, swing
from pit.bots.cardsum.tape import MOST_SEATS_FOLLOWED, tape_shift

# In hand swings. The whim is a new error in its value each round, without which such bots soon all agree.
MARGIN, WHIM = 0.05, 0.2


class Steady(Counter):
    """Adds its own cards to the table's consensus. It gives way to a player who keeps trading one way."""

    def __init__(self, rng: Random) -> None:
        super().__init__(rng)
        self._consensus: Consensus | None = None
        self._round, self._own = 0, Opinion(0, 0)

    def opinion(self, sight: CardSumSight) -> Opinion:
        rules = sight.rules
        if rules.open_hands:
            return super().opinion(sight)
        # The consensus would count a shared hand once for each seat that sees it.
        if rules.private_hands != "each" or sight.seats > MOST_SEATS_FOLLOWED:
            value, margin = super().opinion(sight)
            return Opinion(value + tape_shift(sight)[0], margin)
        if self._round != sight.market["round"]:
            self._round, unit = sight.market["round"], swing(rules)
            self._own = Opinion(self.rng.gauss(fair_value(sight), WHIM * unit), MARGIN * unit)
        self._consensus = self._consensus or Consensus(sight)
        return Opinion(self._own.value + self._consensus.shift(sight), self._own.margin)
