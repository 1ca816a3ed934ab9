"""The market as the phones of a large order book get it. A hall shares one access point."""

from pit.games.cardsum.view import MarketView, end_of

# Up to here, the phones can afford the whole end of the tape.
MOST_SEATS_WITH_LONG_TAPE = 50
SHORT_TAPE_PAGE = 3


def crowd_view(market: MarketView, earlier: MarketView | None) -> MarketView:
    """With a short tape. Given an `earlier` result from the same round, only the bids and asks are new."""
    book = market["book"]
    if not book:
        return market
    if (
        earlier
        and earlier["book"]
        and (earlier["round"], earlier["step"]) == (market["round"], market["step"])
    ):
        return {**earlier, "book": {**earlier["book"], "bids": book["bids"], "asks": book["asks"]}}
    if market["seats"] <= MOST_SEATS_WITH_LONG_TAPE:
        return market
    return {**market, "trades": end_of(market["trades"], market["trade_count"], SHORT_TAPE_PAGE)}
