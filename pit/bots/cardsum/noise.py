"""The weakest card-sum bot."""

from pit.bots.cardsum.opinion import CardSumSight, Opinion, swing
from pit.bots.cardsum.trader import Trader

# In hand swings.
WHIM, MARGIN = 0.5, 0.2


class Noise(Trader):
    """Trades on a whim, at prices near the value of the face-up cards."""

    def opinion(self, sight: CardSumSight) -> Opinion:
        unit = swing(sight.rules)
        return Opinion(self.rng.gauss(sight.market["public_value"], WHIM * unit), MARGIN * unit)
