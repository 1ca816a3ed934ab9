"""Simple tricks that a student might try on the card-sum bots."""

from pit.bots.bot import Bot
from pit.bots.cardsum.levels import Counter
from pit.bots.cardsum.opinion import fair_value
from pit.games.cardsum import Ask, BuyAt, Cancel, Place, Quote, SellAt


def lie(sight):
    """The way to push prices, +1 or −1: away from where its card points."""
    return 1 if fair_value(sight) < sight.market["public_value"] else -1


class Bluffer(Counter):
    """Quotes far from its card, and answers the others' markets by its card."""

    last_round = 4

    def act(self, sight):
        if sight.seat["floor"]["quote"] and sight.market["round"] <= self.last_round:
            bid = round(sight.market["public_value"] + 4 * lie(sight)) - 1
            return Quote(bid=bid, ask=bid + 2)
        return super().act(sight)


class OnceBluffer(Bluffer):
    """Bluffs in the first round only."""

    last_round = 1


class AskingBluffer(OnceBluffer):
    """Bluffs once, then asks for as many markets as the floor allows."""

    def act(self, sight):
        if others := sight.seat["floor"]["ask"]:
            return Ask(seat=self.rng.choice(others))
        return super().act(sight)


class Spoofer(Counter):
    """In a book, opens each round with orders far from its card, which it cancels at once."""

    def act(self, sight):
        market = sight.market
        if sight.ms > market["round_starts_ms"][-1] + 20_000:
            return super().act(sight)
        side = "bid" if lie(sight) > 0 else "ask"
        if order := sight.seat["book"][side]:
            return Cancel(quote=order["id"])
        return Place(round=market["round"], side=side, price=round(market["public_value"] + 3 * lie(sight)))


class Ramper(Bot):
    """In a book, buys three lots at any price to start a rise, waits, and sells them again."""

    def act(self, sight):
        market, position = sight.market, sight.seat["position"]
        elapsed = sight.ms - market["round_starts_ms"][-1]
        if elapsed < 25_000 and position < 3:
            return BuyAt(round=market["round"], price=market["prices"]["high"])
        if elapsed > 35_000 and position > 0:
            return SellAt(round=market["round"], price=market["prices"]["low"])
        return None


REQUEST_TRICKS = [Bluffer, OnceBluffer, AskingBluffer]
BOOK_TRICKS = [Spoofer, Ramper]
