from pit.bots import Bot, Sight
from pit.games.figgie import Bid, Buy, Offer

PARTNER = {"spades": "clubs", "clubs": "spades", "hearts": "diamonds", "diamonds": "hearts"}


class MyBot(Bot):
    """Guesses that its longest suit points to the goal. Collects six of those and sells the rest."""

    def act(self, sight: Sight):
        dealt, held = sight.seat["dealt"], sight.seat["cards"]
        guess = PARTNER[max(dealt, key=dealt.get)]
        suit = self.rng.choice(list(PARTNER))
        if suit != guess:
            return Offer(suit=suit, price=7) if held[suit] else None
        if held[suit] >= 6:
            return None
        if (offer := sight.market["suits"][suit]["offer"]) and offer["price"] <= 9:
            return Buy(quote=offer["id"])
        return Bid(suit=suit, price=5)
