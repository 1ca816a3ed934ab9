from pit.bots import Bot, Sight
from pit.games.cardsum import Buy, Done, Pass, Quote, Sell


class MyMaker(Bot):
    """Moves the public value by how far its own card is from an average one."""

    def act(self, sight: Sight):
        average = sum(sight.rules.cards) / len(sight.rules.cards)
        value = sight.market["public_value"] + sum(card - average for card in sight.seat["cards"])
        may, market = sight.seat["floor"], sight.market["floor"]["open"]
        if may["quote"]:
            bid = round(value - sight.rules.spread / 2)
            return Quote(bid=bid, ask=bid + sight.rules.spread)
        if may["answer"] is None:
            return Done() if may["done"] else None
        if market["ask"] < value:
            return Buy(quote=market["id"])
        return Sell(quote=market["id"]) if market["bid"] > value else Pass(quote=market["id"])
