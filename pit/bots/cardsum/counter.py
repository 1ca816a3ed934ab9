"""The card-sum bot that counts cards."""

from itertools import takewhile

from pit.bots.cardsum.opinion import CardSumSight, Opinion, swing
from pit.bots.cardsum.trader import Trader
from pit.games.cardsum.odds import sum_odds

# In hand swings. The lean is how far each full-size trade of the round moves its prices against another.
MARGIN, LEAN = 0.15, 0.12


class Counter(Trader):
    """Values from the cards alone. It leans against what it has traded this round, or it would never stop."""

    def opinion(self, sight: CardSumSight) -> Opinion:
        rules, round_ = sight.rules, sight.market["round"]
        fills = takewhile(lambda fill: fill["round"] == round_, reversed(sight.seat["fills"]))
        lean = LEAN * sum(fill["lots"] for fill in fills) / rules.max_lots
        return Opinion(fair_value(sight) - lean * swing(rules), MARGIN * swing(rules))


def fair_value(sight: CardSumSight) -> float:
    """The expected sum, given the cards that the seat has seen."""
    known = tuple(card["value"] for card in sight.seat["deck"] for _ in range(card["seen"]))
    return sum_odds(sight.rules.deck(sight.seats), known).mean
