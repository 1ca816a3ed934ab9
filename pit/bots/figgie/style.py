"""How a bot that reads the market turns a card's worth into prices."""

from math import exp, log
from random import Random
from typing import NamedTuple

from pit.bots.figgie.trader import SIGN, FiggieSight, Limits, Opening, Ramp
from pit.bots.figgie.worth import Worth
from pit.games.figgie import Bid, Offer
from pit.games.figgie.cards import DECK_SIZE, Side

# In logarithms of price: the most that a quote's margin grows at random.
HAGGLE = 0.1


class Stance(NamedTuple):
    """A way to price one side of the market. A negative margin pays to trade, which keeps a table busy."""

    race: Ramp
    """The weight of the bonus that the card would win or lose."""
    share: float
    """The weight of the card's even share of the bonus, which is worth the same to everyone."""
    margin: Ramp
    """In logarithms of price."""
    flat: Ramp
    """A further margin in average cards, whatever the price."""

    def limit(self, sight: FiggieSight, side: Side, worth: Worth) -> float:
        sign, bonus = SIGN[side], worth.next_bonus if side == "bid" else worth.last_bonus
        value = worth.face + self.race.at(sight) * bonus + self.share * worth.even_share
        value *= exp(-sign * self.margin.at(sight))
        # Under rules with a small bonus or none, a negative margin would give the face value away.
        value = min(value, worth.face + worth.even_share + bonus) if side == "bid" else max(value, worth.face)
        return value - sign * self.flat.at(sight) * sight.rules.pot / DECK_SIZE


class Style(NamedTuple):
    """A way to price both sides, and to choose among quotes."""

    buying: Stance
    selling: Stance
    room: float = 0
    """The least margin between a quote and the limit, in logarithms of price."""
    anchoring: float = 0
    """How far a quote goes from the limit towards a better last price, and so hides what the bot knows."""
    keenness: float = 0
    """How much it prefers a quote that is keen beside the last price, and so likely to trade."""

    def limits(self, sight: FiggieSight, worth: Worth) -> Limits:
        return Limits(self.buying.limit(sight, "bid", worth), self.selling.limit(sight, "offer", worth))

    def choose_quote(self, sight: FiggieSight, openings: list[Opening], rng: Random) -> Bid | Offer:
        """It betters a quote of its own only if it has little else to do."""
        average, room = sight.rules.pot / DECK_SIZE, self.room + rng.uniform(0, HAGGLE)
        lasts = {trade["suit"]: trade["price"] for trade in sight.market["trades"]}
        choices = []
        for opening in openings:
            sign, limit, last = SIGN[opening.side], max(opening.limit, 0.5), lasts.get(opening.suit, average)
            margin = room + self.anchoring * max(0, sign * log(limit / last))
            price = opening.nearest(limit * exp(-sign * margin))
            standing = sight.market["suits"][opening.suit][opening.side]
            is_own = standing is not None and standing["id"] in sight.seat["own_quotes"]
            choices.append((rng.random() + self.keenness * sign * log(price / last) - is_own, opening, price))
        _, opening, price = max(choices)
        return opening.quote(price)
