"""The narrator of a card-sum hand."""

from collections.abc import Collection
from heapq import nlargest

from pit.analysis.cardsum.hand import CardSumHand, CardSumTrade
from pit.analysis.hands import Json
from pit.analysis.wording import count, number
from pit.core.events import Event
from pit.games.cardsum import events
from pit.games.cardsum.book import Book
from pit.games.cardsum.book_view import DEPTH
from pit.games.cardsum.cards import SIDES, Cards
from pit.games.cardsum.floor import Floor
from pit.games.cardsum.odds import sum_odds
from pit.games.cardsum.state import CardSumState, Holding, Market
from pit.games.table import Table
from pit.replay.narrator import Narrator, who

# As many as the page lists.
SEATS_IN_BRIEF = 8


class CardSumNarrator(Narrator[CardSumHand]):
    traded = events.Traded

    def __init__(self, hand: CardSumHand, settled: Table, unpaid: Collection[int]) -> None:
        super().__init__(hand, settled, unpaid)
        self._quotes = {quote.id: quote for quote in self.hand.quotes}
        self._seats: list[Json] = [{"position": 0, "cash_cents": 0}] * len(self.hand.seats)
        self._counted = 0

    def facts(self) -> Json:
        hand, state = self.hand, self.settled.state
        return {
            "value": hand.value,
            "centre": hand.centre,
            "round_starts_ms": hand.round_starts_ms,
            "public": self._proved(()),
            "seats": [
                {
                    "cards": holding.cards,
                    "proved": self._proved(holding.cards),
                    "bank_cents": holding.opening_bank_cents,
                    "closing_bank_cents": holding.opening_bank_cents
                    + (0 if holding.seat in self.unpaid else seat.profit_cents),
                    "profit_cents": seat.profit_cents,
                }
                for holding, seat in zip(state.seats, hand.seats, strict=True)
            ],
            "trades": [
                {"ms": trade.ms, "price": trade.price, "buyer": trade.buyer, "seller": trade.seller}
                for trade in hand.trades
            ],
        }

    def tell(self, event: Event, table: Table) -> str | None:
        match event:
            case events.RoundStarted(card=int(card)):
                return f"Round {event.round}. The next centre card is turned: {number(card, 0)}."
            case events.Traded():
                trade = self.hand.trades[len(table.state.public.trades)]
                buyer, seller, lots = who(trade.buyer), who(trade.seller), count(event.lots, "lot")
                if event.side == "ask":
                    return f"{buyer} buys {lots} from {seller} at {number(event.price, 0)}."
                return f"{seller} sells {lots} to {buyer} at {number(event.price, 0)}."
            case events.Settled():
                return f"The hand is over. The cards add up to {number(event.value, 0)}."
            case events.OrderPlaced():
                maker, price = who(self._quotes[event.id].maker), number(event.price, 0)
                return f"{maker} {event.side}s {price} for {count(event.lots, 'lot')}."
            case events.OrdersPulled(ids=(first, *others)):
                order = self._quotes[first]
                side, at = next(iter(order.prices.items()))
                what = "orders are" if others else f"{side} of {number(at, 0)} is"
                return f"{who(order.maker)}’s {what} withdrawn."
        return _on_the_floor(event)

    def belief(self, answer: Json) -> str:
        return f"guesses that the sum is {number(answer['sum'], 0)}"

    def frame(self, table: Table) -> Json:
        state: CardSumState = table.state
        market = state.public
        # Only the seats that have traded are looked at, since a pit has hundreds.
        for trade in self.hand.trades[self._counted : len(market.trades)]:
            self._seats = list(self._seats)
            for seat in (trade.buyer, trade.seller):
                self._seats[seat] = self.account(table, seat)
        self._counted = len(market.trades)
        return _frame(market, self._seats)

    def brief_frame(self, table: Table) -> Json:
        """It has the last two to trade and the largest positions, or in the end the largest profits."""
        state: CardSumState = table.state
        market = state.public
        claims = market.settled.profits_cents if market.settled else [abs(s.position) for s in state.seats]
        listed = nlargest(SEATS_IN_BRIEF, range(len(claims)), key=claims.__getitem__)
        if market.trades:
            last = self.hand.trades[len(market.trades) - 1]
            listed += last.buyer, last.seller
        return _frame(market, {seat: self.account(table, seat) for seat in listed})

    def account(self, table: Table, seat: int) -> Json:
        holding: Holding = table.state.seats[seat]
        return {"position": holding.position, "cash_cents": holding.trading_cents - holding.fees_cents}

    def stake(self, trade: CardSumTrade) -> float:
        return abs(trade.price - self.hand.value) * trade.lots

    def _proved(self, cards: Cards) -> list[Json]:
        """The odds of the sum in each round, for someone who holds `cards`."""
        market = self.settled.state.public
        own = () if market.opened else cards
        by_round = (sum_odds(market.deck, market.face_up_in(n) + own) for n in range(1, market.round + 1))
        return [{"mean": round(odds.mean, 1), "sd": round(odds.sd, 1)} for odds in by_round]


def _on_the_floor(event: Event) -> str | None:
    match event:
        case events.MarketMade():
            prices = f"{number(event.bid, 0)} – {number(event.ask, 0)}"
            if event.automatic:
                return f"{who(event.maker)} runs out of time, and gets an automatic market of {prices}."
            return f"{who(event.maker)} makes a market of {prices}."
        case events.Passed():
            return f"{who(event.seat)} passes."
        case events.MarketClosed(late=(_, *_)):
            return f"Time is up, with no answer from {', '.join(map(who, event.late))}."
        case events.FloorOpened():
            return "The floor is open."
        case events.MarketRequested() if event.asker == event.maker:
            return f"{who(event.maker)} offers to make a market."
        case events.MarketRequested():
            return f"{who(event.asker)} asks {who(event.maker)} for a market."
        case events.SaidDone():
            return f"{who(event.seat)} is done for this round."
        case events.WentAway():
            return f"{who(event.seat)} is away, and is skipped."
        case events.CameBack():
            return f"{who(event.seat)} is back."
    return None


def _frame(market: Market, seats: list[Json] | dict[int, Json]) -> Json:
    venue = market.venue
    return {
        "trades": len(market.trades),
        "round": market.round,
        "seats": seats,
        "market": _latest_market(venue) if isinstance(venue, Floor) else None,
        "book": _depth(venue) if isinstance(venue, Book) else None,
    }


def _latest_market(floor: Floor) -> Json | None:
    if not floor.markets or (latest := floor.markets[-1])["round"] != floor.round:
        return None
    return {"maker": latest["maker"], "bid": latest["bid"], "ask": latest["ask"], "open": bool(floor.open)}


def _depth(book: Book) -> Json:
    return {side: [(level.price, level.lots) for level in book.levels[side][:DEPTH]] for side in SIDES}
