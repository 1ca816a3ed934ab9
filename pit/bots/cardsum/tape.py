"""What prices tell of the hidden hands, where there are too many players to follow or no names."""

from pit.bots.cardsum.opinion import CardSumSight, swing
from pit.games.cardsum.odds import sum_odds

# At a larger table, a bot goes by the tape and not by each player.
MOST_SEATS_FOLLOWED = 12
# The number of trades that it goes by, and how many it takes to half believe them.
RECENT_TRADES, HALF_BELIEVED = 20, 2
MOST_TRUST = 0.8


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
