"""The narrator of a Figgie hand."""

from collections.abc import Collection

from pit.analysis.figgie.hand import SUIT_CHARACTERS, FiggieHand, FiggieTrade
from pit.analysis.hands import Json
from pit.core.events import Event
from pit.games.figgie.cards import SAME_COLOUR, SIDES, SUITS, Suit
from pit.games.figgie.events import Quoted, QuotesPulled, Settled, Traded
from pit.games.figgie.odds import Tally, odds_for
from pit.games.figgie.state import FiggieState
from pit.games.table import Table
from pit.replay.narrator import Narrator, who


class FiggieNarrator(Narrator[FiggieHand]):
    traded = Traded

    def __init__(self, hand: FiggieHand, settled: Table, unpaid: Collection[int]) -> None:
        super().__init__(hand, settled, unpaid)
        self._quotes = {quote.id: quote for quote in self.hand.quotes}
        self._tally = Tally(len(self.hand.seats))
        self._tallied = 0

    def facts(self) -> Json:
        hand, state = self.hand, self.settled.state
        return {
            "goal": hand.goal,
            "insider": hand.insider,
            "dealt": [holding.dealt for holding in state.seats],
            "trades": state.public.trades,
        }

    def tell(self, event: Event, table: Table) -> str | None:
        match event:
            case Quoted(side="bid"):
                return f"{self._maker(event.id)} bids {event.price} for {SUIT_CHARACTERS[event.suit]}."
            case Quoted():
                return f"{self._maker(event.id)} offers {SUIT_CHARACTERS[event.suit]} at {event.price}."
            case QuotesPulled(ids=(only,)):
                quote = self._quotes[only]
                suit = SUIT_CHARACTERS[quote.suit]
                return f"{self._maker(only)}’s {suit} {quote.side} of {quote.price} is withdrawn."
            case QuotesPulled(ids=(first, *_)):
                return f"{self._maker(first)}’s quotes are withdrawn."
            case Traded():
                trade = self.hand.trades[len(table.state.public.trades)]
                buyer, seller, suit = who(trade.buyer), who(trade.seller), SUIT_CHARACTERS[event.suit]
                if event.side == "offer":
                    return f"{buyer} buys {suit} from {seller} at {event.price}."
                return f"{seller} sells {suit} to {buyer} at {event.price}."
            case Settled():
                longest = SAME_COLOUR[event.goal]
                reason = f"{SUIT_CHARACTERS[longest]} had {event.deck[longest]} cards"
                return f"The bell. {reason}, so the goal was {SUIT_CHARACTERS[event.goal]}."
        return None

    def belief(self, answer: Json) -> str:
        return f"is {answer['percent']}% sure that the goal is {SUIT_CHARACTERS[answer['suit']]}"

    def frame(self, table: Table) -> Json:
        state: FiggieState = table.state
        market = state.public
        for trade in self.hand.trades[self._tallied : len(market.trades)]:
            self._tally.trade(trade.buyer, trade.seller, trade.suit)
        self._tallied = len(market.trades)
        payouts = market.settled.payouts_cents if market.settled else [0] * len(state.seats)
        return {
            "trades": len(market.trades),
            "quotes": {
                suit: {side: self._quote(market.best.get((suit, side))) for side in SIDES} for suit in SUITS
            },
            "seats": [
                {
                    "cards": dict(holding.cards),
                    "bank_cents": holding.opening_bank_cents
                    if holding.seat in self.unpaid
                    else holding.bank_cents + payout,
                    "cash_cents": payout - holding.spent_cents,
                    "proved": self._proved(state, holding.seat),
                }
                for holding, payout in zip(state.seats, payouts, strict=True)
            ],
        }

    def stake(self, trade: FiggieTrade) -> float:
        return abs(trade.price - (self.hand.rules.card_value if trade.suit == self.hand.goal else 0))

    def _maker(self, quote_id: int) -> str:
        return who(self._quotes[quote_id].maker)

    def _quote(self, quote: Quoted | None) -> Json | None:
        return {"price": quote.price, "seat": self._quotes[quote.id].maker} if quote else None

    def _proved(self, state: FiggieState, seat: int) -> dict[Suit, float]:
        """The chance of each goal, on what this seat could see. `odds_for` remembers its latest answers."""
        rules, holding = state.rules, state.seats[seat]
        seen = state.public.open_hands or ([] if rules.anonymous else self._tally.minimums)
        minimums = [cards for other, cards in enumerate(seen) if other != seat]
        odds = odds_for(rules.suit_sizes, holding.dealt, minimums, holding.tip or SUITS)
        return {suit: round(chance, 9) for suit, chance in odds.goal.items()}
