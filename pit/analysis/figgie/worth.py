"""What a Figgie card was worth to a seat, on the cards that it could see and on all of them."""

from collections.abc import Collection
from functools import cache
from math import comb, prod

from pit.analysis.figgie.hand import FiggieHand
from pit.games.figgie.cards import DECK_SIZE, SAME_COLOUR, SUITS, Cards, Suit, decks, goal_of, no_cards
from pit.games.figgie.dealing import payouts
from pit.games.figgie.odds import FACTORIALS, Counts, DeckOdds, Odds, Tally, Weights, odds_for, splits


class Position:
    """A hand as its trades go by. Money is in cents."""

    def __init__(self, hand: FiggieHand) -> None:
        self.rules, self.goal, self.insider = hand.rules, hand.goal, hand.insider
        self.dealt = [seat.dealt for seat in hand.seats]
        self.tally = Tally(len(self.dealt))

    def payouts(self) -> list[int]:
        """What each seat would be paid if trading stopped now."""
        return payouts(self.rules, [self.held(seat)[self.goal] for seat in self._seats()])

    def trade(self, buyer: int, seller: int, suit: Suit) -> tuple[float, float]:
        """Move a card. Return the payout that the buyer expects to gain, and the seller to give up."""
        before = [dict(net) for net in self.tally.nets]
        self.tally.trade(buyer, seller, suit)
        return self._expected_change(buyer, before), -self._expected_change(seller, before)

    def held(self, seat: int) -> Cards:
        return self._held(seat, self.tally.nets)

    def goal_chances(self, seat: int) -> dict[Suit, float]:
        """The chance that each suit is the goal, on what a seat can see."""
        return self._odds(seat, self.held(seat), [self.held(seat)]).goal

    def possible_goals(self, seat: int) -> Collection[Suit]:
        """The suits that could be the goal before a seat looks at any card: fewer for the insider."""
        if seat != self.insider:
            return SUITS
        return (self.goal,) if self.rules.insider == "goal" else (self.goal, SAME_COLOUR[self.goal])

    def _expected_change(self, seat: int, before: list[Cards]) -> float:
        """The change in expected payout, judged on what is known afterwards so that learning is no gain."""
        moments, others = (before, self.tally.nets), [other for other in self._seats() if other != seat]
        held = [self._held(seat, nets) for nets in moments]
        old, new = (
            self._odds(seat, cards, held).expected_payout_cents(
                self.rules, cards, [no_cards() if self.rules.anonymous else nets[other] for other in others]
            )
            for cards, nets in zip(held, moments, strict=True)
        )
        return new - old

    def _odds(self, seat: int, cards: Cards, ever_held: list[Cards]) -> Odds:
        rules, others = self.rules, [other for other in self._seats() if other != seat]
        if rules.anonymous:
            return _scattered(self._deck_chances(seat, ever_held), cards, len(others))
        minimums = [(self.dealt if rules.open_hands else self.tally.minimums)[other] for other in others]
        return odds_for(rules.suit_sizes, self.dealt[seat], minimums, self.possible_goals(seat))

    def _deck_chances(self, seat: int, held: list[Cards]) -> dict[tuple[int, ...], float]:
        """Each deck's chance given a seat's own hand, among those with as many cards as it has held."""
        ways = {
            deck: prod(comb(size, self.dealt[seat][suit]) for suit, size in zip(SUITS, deck, strict=True))
            for deck in decks(self.rules.suit_sizes)
            if goal_of(deck) in self.possible_goals(seat)
            and all(cards[suit] <= size for cards in held for suit, size in zip(SUITS, deck, strict=True))
        }
        total = sum(ways.values())
        return {deck: each / total for deck, each in ways.items()}

    def _held(self, seat: int, nets: list[Cards]) -> Cards:
        return {suit: self.dealt[seat][suit] + nets[seat][suit] for suit in SUITS}

    def _seats(self) -> range:
        return range(len(self.dealt))


def _scattered(chances: dict[tuple[int, ...], float], held: Cards, others: int) -> Odds:
    """The odds under anonymous trading, where the goal cards that a seat lacks lie as if freshly dealt."""
    odds = []
    for deck, chance in chances.items():
        goal = goal_of(deck)
        sharings, weights = _fresh_deals(deck[SUITS.index(goal)] - held[goal], others)
        odds.append(DeckOdds(deck, goal, sharings, chance * weights))
    return Odds(tuple(odds))


@cache
def _fresh_deals(cards: int, others: int) -> tuple[Counts, Weights]:
    hand_size = DECK_SIZE // (others + 1)
    sharings = splits(cards, others, hand_size)
    ways = 1 / (FACTORIALS[sharings] * FACTORIALS[hand_size - sharings]).prod(axis=1)
    return sharings, ways / ways.sum()
