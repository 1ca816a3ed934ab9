"""Rules of thumb that a student could play by hand at Figgie."""

from pit.bots.bot import Bot
from pit.games.figgie import Bid, Buy, Offer, Sell
from pit.games.figgie.cards import SAME_COLOUR, SUITS
from pit.games.figgie.odds import goal_odds_from_hand
from tests.bots.figgie_tricks import longest, theirs

NEVER = 1000


class Rule(Bot):
    """Collects up to `most` cards of one suit, and sells the others. Prices go by the quarter of the hand."""

    pays, asks = (0, 0, 0, 0), (NEVER,) * 4
    most, posts = 6, True

    def target(self, sight):
        return None

    def prices(self, sight, suit):
        """The most that it pays for the suit, and the least that it takes."""
        quarter = min(3, 4 * sight.ms // sight.bell_ms)
        if suit != self.target(sight):
            return 0, self.asks[quarter]
        return self.pays[quarter] * (sight.seat["cards"][suit] < self.most), NEVER

    def act(self, sight):
        quotes = []
        for suit in self.rng.sample(SUITS, len(SUITS)):
            (pay, ask), book = self.prices(sight, suit), sight.market["suits"][suit]
            if (offer := theirs(sight, suit, "offer")) and offer["price"] <= pay:
                return Buy(quote=offer["id"])
            if book["low"] <= pay <= book["high"]:
                quotes.append(Bid(suit=suit, price=pay))
            if sight.seat["cards"][suit]:
                if (bid := theirs(sight, suit, "bid")) and bid["price"] >= ask:
                    return Sell(quote=bid["id"])
                if book["low"] <= ask <= book["high"]:
                    quotes.append(Offer(suit=suit, price=ask))
        return quotes[0] if quotes and self.posts else None


def last_prices(sight):
    return dict.fromkeys(SUITS, 0) | {trade["suit"]: trade["price"] for trade in sight.market["trades"]}


class Beginner(Rule):
    """Values a card at $20 times its own hand's odds for the suit, and trades on that at every chance."""

    posts, odds = False, None

    def prices(self, sight, suit):
        self.odds = self.odds or goal_odds_from_hand(sight.rules.suit_sizes, sight.seat["dealt"])
        value = int(20 * self.odds[suit])
        return value, value + 1


class Guesser(Rule):
    """Takes its longest suit's partner for the goal, pays 9 for that, and sells the rest at 6."""

    pays, asks = (9,) * 4, (6,) * 4

    def target(self, sight):
        return SAME_COLOUR[longest(sight)]


class EagerGuesser(Guesser):
    """Takes every offer of its guess up to 12, and every bid for the rest down to 4."""

    pays, asks, most, posts = (12,) * 4, (4,) * 4, 12, False


class SellsByTheMinute(Rule):
    """Never buys, and sells everything at 9, 7, 5 and 3."""

    asks = (9, 7, 5, 3)


class SellsDear(Rule):
    """Never buys, and sells everything at 12, 10, 8 and 6."""

    asks = (12, 10, 8, 6)


class SellsAtSix(Rule):
    """Never buys, and sells everything at 6."""

    asks = (6,) * 4


class SellsAllButItsGuess(Guesser):
    """Keeps its longest suit's partner, buys nothing, and sells the rest at 7, 5, 4 and 2."""

    pays, asks = (0,) * 4, (7, 5, 4, 2)


class OnlyBuys(Guesser):
    """Pays 7 for its longest suit's partner, and sells nothing."""

    pays, asks = (7,) * 4, (NEVER,) * 4


class CornersEarly(Guesser):
    """Pays 13 for five of its longest suit's partner before half time, and sells the rest."""

    pays, asks, most = (13, 13, 0, 0), (7, 6, 5, 3), 5


class CornersWhatItHolds(CornersEarly):
    """Races for the majority in its longest suit, which takes the fewest cards."""

    pays = (8, 8, 0, 0)

    def target(self, sight):
        return longest(sight)


class FollowsTape(Rule):
    """After the first minute, buys the suit that last traded dearest, and sells the rest."""

    pays, asks = (0, 12, 14, 16), (8, 6, 5, 3)

    def target(self, sight):
        return max(SUITS, key=last_prices(sight).get)


class FollowsBids(FollowsTape):
    """Goes by the highest bid that is not its own, and by the tape while there is none."""

    def target(self, sight):
        bids = {suit: bid["price"] for suit in SUITS if (bid := theirs(sight, suit, "bid"))}
        return max(bids, key=bids.get) if bids else super().target(sight)


class FollowsTapeAndHand(FollowsTape):
    """From half time, buys the suit with the most in its last price and twice its partner's length."""

    pays = (0, 0, 15, 15)

    def target(self, sight):
        lasts, dealt = last_prices(sight), sight.seat["dealt"]
        return max(SUITS, key=lambda suit: lasts[suit] + 2 * dealt[SAME_COLOUR[suit]])


class SnipesAtTheBell(FollowsTape):
    """Waits for the last minute, then buys the dearest suit at up to 10 and sells the rest for 2."""

    pays, asks, most = (0, 0, 0, 10), (NEVER, NEVER, NEVER, 2), 12


class TalksUpTheRest(Guesser):
    """Offers the other suits at 12, 13, 10 and 9, and bids for its guess only late in the hand."""

    pays, asks, most = (0, 2, 3, 9), (12, 13, 10, 9), 7


class ScalpsAtTheBell(Rule):
    """In the last minute, buys one card of the dearest suit below its last price, then sells it above."""

    def prices(self, sight, suit):
        lasts, net = last_prices(sight), sight.seat["cards"][suit] - sight.seat["dealt"][suit]
        if 4 * sight.ms < 3 * sight.bell_ms:
            return 0, NEVER
        if net > 0:
            return 0, lasts[suit] + 1
        return (lasts[suit] - 1) * (lasts[suit] == max(lasts.values())), NEVER


class BuysBargains(Rule):
    """Buys any suit at 3 or less, and sells any at 9 or more."""

    def prices(self, sight, suit):
        return 3, 9


class MakesMarkets(Rule):
    """Bids a quarter below each suit's last price, and offers a quarter above it."""

    def prices(self, sight, suit):
        last = last_prices(sight)[suit] or 5
        return int(0.75 * last), int(1.25 * last) + 1


BEGINNERS = [Beginner, Guesser, EagerGuesser]
RULES = [
    SellsByTheMinute,
    SellsDear,
    SellsAtSix,
    SellsAllButItsGuess,
    OnlyBuys,
    CornersEarly,
    CornersWhatItHolds,
    FollowsTape,
    FollowsBids,
    FollowsTapeAndHand,
    SnipesAtTheBell,
    TalksUpTheRest,
    ScalpsAtTheBell,
    BuysBargains,
    MakesMarkets,
]
