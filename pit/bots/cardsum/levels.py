"""The four levels of card-sum bot, from the weakest. They differ only in their opinion of the sum."""

from itertools import takewhile
from random import Random

from pit.bots.cardsum.consensus import Consensus
from pit.bots.cardsum.opinion import LEAN, CardSumSight, Opinion, fair_value, swing
from pit.bots.cardsum.opponent_model import OpponentModel
from pit.bots.cardsum.trader import Trader
from pit.games.cardsum.odds import sum_odds

# In hand swings.
NOISE_WHIM, NOISE_MARGIN, COUNTER_MARGIN = 0.5, 0.2, 0.15
# In hand swings. The whim is a new error in its value each round, without which such bots soon all agree.
STEADY_MARGIN, STEADY_WHIM = 0.05, 0.2
# The share of what the others may still know that a reader adds to its margin, against being picked off.
CAUTION = 0.15
# In hand swings: how far each full-size trade of a reader's position moves its prices against another.
POSITION_LEAN = 0.02
# At a larger table, or one with no names, a bot goes by the tape and not by each player.
MOST_SEATS_FOLLOWED = 12
# The number of trades that it goes by, and how many it takes to half believe them.
RECENT_TRADES, HALF_BELIEVED = 20, 2
MOST_TRUST = 0.8


class Noise(Trader):
    """Trades on a whim, at prices near the value of the face-up cards."""

    def opinion(self, sight: CardSumSight) -> Opinion:
        unit = swing(sight.rules)
        return Opinion(self.rng.gauss(sight.market["public_value"], NOISE_WHIM * unit), NOISE_MARGIN * unit)


class Counter(Trader):
    """Values from the cards alone. It leans against what it has traded this round, or it would never stop."""

    def opinion(self, sight: CardSumSight) -> Opinion:
        rules, round_ = sight.rules, sight.market["round"]
        fills = takewhile(lambda fill: fill["round"] == round_, reversed(sight.seat["fills"]))
        lean = LEAN * sum(fill["lots"] for fill in fills) / rules.max_lots
        return Opinion(fair_value(sight) - lean * swing(rules), COUNTER_MARGIN * swing(rules))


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
            self._own = Opinion(self.rng.gauss(fair_value(sight), STEADY_WHIM * unit), STEADY_MARGIN * unit)
        self._consensus = self._consensus or Consensus(sight)
        return Opinion(self._own.value + self._consensus.shift(sight), self._own.margin)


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


def tape_shift(sight: CardSumSight) -> tuple[float, float]:
    """How far recent trades move the sum from what the seat's cards imply, and the doubt left.

    If everyone added all of the price's news to their own hand's, prices would run away. Leaving out the
    share that a usual trader's own hand makes up, a crowd of such readers settles on the sum of all hands.
    """
    rules, market = sight.rules, sight.market
    deck, turned = rules.deck(sight.seats), tuple(card for card in market["centre"] if card is not None)
    trades = market["trades"][-RECENT_TRADES:]
    news = sum(trade["price"] - sum_odds(deck, turned[: trade["round"] - 1]).mean for trade in trades)
    hands = rules.hands(sight.seats)
    trust = min(MOST_TRUST, 1 - rules.informed(sight.seats) / sight.seats / hands)
    unseen = hands - bool(sight.seat["cards"])
    return trust * news / (len(trades) + HALF_BELIEVED) if unseen else 0, swing(rules) * unseen**0.5 / 2
