"""Simple tricks that a student might try on the Figgie bots."""

from pit.bots.bot import Bot
from pit.bots.figgie.counter import Counter
from pit.games.figgie import Bid, Buy, Cancel, Offer, Sell
from pit.games.figgie.cards import SUITS


def longest(sight):
    """Its longest suit, which is seldom the goal."""
    return max(SUITS, key=sight.seat["dealt"].get)


def theirs(sight, suit, side):
    quote = sight.market["suits"][suit][side]
    return quote if quote and quote["id"] not in sight.seat["own_quotes"] else None


class Dumper(Bot):
    """Sells its longest suit in the second half, for what it can get. The tricks below add a show to this."""

    def act(self, sight):
        suit, gone = longest(sight), sight.ms / sight.bell_ms
        if gone < 0.5:
            return self.show(sight, suit, sight.market["suits"][suit])
        price = max(1, round(40 * (1 - gone)))
        if not sight.seat["cards"][suit]:
            return None
        if (bid := theirs(sight, suit, "bid")) and bid["price"] >= price:
            return Sell(quote=bid["id"])
        return Offer(suit=suit, price=price)

    def show(self, sight, suit, book):
        return None


class Pumper(Dumper):
    """First bids the suit up."""

    def show(self, sight, suit, book):
        return Bid(suit=suit, price=max(book["low"], 6)) if book["low"] <= min(14, book["high"]) else None


class Spoofer(Dumper):
    """First flashes high bids for the suit, and cancels each one as fast as it can."""

    def show(self, sight, suit, book):
        if book["bid"] and not theirs(sight, suit, "bid"):
            return Cancel(quote=book["bid"]["id"])
        return Bid(suit=suit, price=min(18, book["high"])) if book["high"] else None


class Teaser(Dumper):
    """First talks the other suits down and this one up, with quotes that nobody wants to take."""

    def show(self, sight, suit, book):
        other = self.rng.choice(SUITS)
        if other == suit:
            return (
                Offer(suit=suit, price=30) if self.rng.random() < 0.5 else Bid(suit=suit, price=book["low"])
            )
        return Bid(suit=other, price=1)


class Scalper(Bot):
    """Knows nothing of cards. Buys below a suit's last price, and sells above it."""

    def act(self, sight):
        suit = self.rng.choice(SUITS)
        prices = [trade["price"] for trade in sight.market["trades"] if trade["suit"] == suit]
        last, net = prices[-1] if prices else 5, sight.seat["cards"][suit] - sight.seat["dealt"][suit]
        if net > 0 or (net == 0 and self.rng.random() < 0.5):
            return Offer(suit=suit, price=last + 2)
        return Bid(suit=suit, price=max(1, last - 2))


class Hoarder(Bot):
    """Buys every cheap card until it has six of each suit."""

    def act(self, sight):
        for suit in SUITS:
            if (
                (offer := theirs(sight, suit, "offer"))
                and offer["price"] <= 7
                and sight.seat["cards"][suit] < 6
            ):
                return Buy(quote=offer["id"])
        suit = self.rng.choice(SUITS)
        return Bid(suit=suit, price=self.rng.randint(3, 7)) if sight.seat["cards"][suit] < 6 else None


class SlyCounter(Counter):
    """Plays soundly, after a first minute spent bidding up its longest suit."""

    def act(self, sight):
        if sight.ms > sight.bell_ms / 4:
            return super().act(sight)
        return Pumper(self.rng).act(sight)


TRICKS = [Pumper, Spoofer, Teaser, Scalper, Hoarder, SlyCounter]
