"""Card sum's options, and the tables that they can be dealt at."""

from collections.abc import Iterator
from itertools import takewhile
from math import ceil
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from pit.games.cardsum.cards import STANDARD_SUIT, Deck
from pit.games.rules import Problem, Rules, TableSizes, option

FEWEST_SEATS = 3
MOST_STANDARD_SEATS = 5
MOST_SEATS_TAKING_TURNS = 8
MOST_SEATS = 2000
# A table may run this far over a larger preferred size, so that one extra student does not split it.
SPARE_SEATS = 2
# Bots fill a pit up to its smallest size, so rules that need more seats than this are a mistake.
MOST_SEATS_NEEDED = 100
USUAL_QUOTE_SECONDS = 10
USUAL_ANSWER_SECONDS = 5
ON_REQUEST, IN_A_BOOK = {"market": "request"}, {"market": "book"}


class CardSumOptions(Rules):
    game: ClassVar[str] = "cardsum"
    dealing_options: ClassVar[tuple[str, ...]] = (
        "cards",
        "suits",
        "centre_cards",
        "cards_each",
        "private_hands",
        "informed_percent",
    )

    market: Literal["request", "book"] = option(
        "request",
        "Market",
        "Request: players take turns to quote, then ask each other. Book: everyone trades at once.",
        common=True,
    )
    table_size: Annotated[int, Field(ge=FEWEST_SEATS, le=500)] | Literal["class"] = option(
        3,
        "Table size",
        "The preferred number of seats, or class to make the whole room one pit. Above 8 needs the book.",
        common=True,
    )
    hand_seconds: int = option(
        480, "Longest hand in seconds", "The bell rings then, at the latest.", common=True, ge=10, le=3600
    )
    centre_cards: int = option(
        3, "Centre cards", "One is turned before each round but the first.", common=True, ge=0, le=8
    )
    spread: int = option(
        2,
        "Spread",
        "How far a requested market's ask is above its bid.",
        common=True,
        ge=1,
        le=1000,
        needs=ON_REQUEST,
    )
    spread_rule: Literal["exact", "at_most"] = option(
        "exact",
        "Spread rule",
        "Whether a requested market is exactly that wide, or may be narrower.",
        needs=ON_REQUEST,
    )
    cards: tuple[Annotated[int, Field(ge=-999, le=999)], ...] = option(
        STANDARD_SUIT, "Card values", "The values of the cards in one suit.", min_length=2, max_length=100
    )
    suits: Annotated[int, Field(ge=1, le=100)] | Literal["auto"] = option(
        "auto", "Suits", "Copies of the suit. Auto is the fewest that leave a third of the deck undealt."
    )
    cards_each: int = option(1, "Cards in a hand", "How many hidden cards a player sees.", ge=1, le=10)
    private_hands: Annotated[int, Field(ge=1, le=50)] | Literal["each"] = option(
        "each",
        "Private hands",
        "Each player has their own, or only this many are dealt and players share them in equal numbers.",
    )
    informed_percent: int = option(
        100,
        "Informed players in percent",
        "The other players get no card. Who they are is secret until the end.",
        ge=1,
        le=100,
    )
    max_lots: int = option(1, "Most lots in a trade", "How many lots one trade may be for.", ge=1, le=100)
    position_limit: Annotated[int, Field(ge=1, le=10_000)] | None = option(
        None,
        "Position limit",
        "The most lots that a player may be long or short, if any. A requested market stays firm beyond it.",
    )
    turns: bool = option(
        True,
        "Compulsory turns",
        "Each round opens with everyone making a market. If off, players only ask each other for markets.",
        needs=ON_REQUEST,
    )
    quote_seconds: int = option(
        20,
        "Seconds to quote",
        "A maker who takes longer gets an automatic market.",
        ge=1,
        le=600,
        needs=ON_REQUEST,
    )
    answer_seconds: int = option(
        10, "Seconds to answer", "How long a requested market stays open.", ge=1, le=600, needs=ON_REQUEST
    )
    floor_seconds: int = option(
        30,
        "Open floor in seconds",
        "How long anyone may ask for markets in a round, after any turns. 0 leaves only the turns.",
        ge=0,
        le=3600,
        needs=ON_REQUEST,
    )
    round_seconds: int = option(
        60,
        "Book round in seconds",
        "How long each round lasts in an order book.",
        ge=1,
        le=3600,
        needs=IN_A_BOOK,
    )

    @property
    def rounds(self) -> int:
        return self.centre_cards + 1

    @property
    def takes_turns(self) -> bool:
        return self.market == "request"

    @property
    def narrowest_spread(self) -> int:
        return self.spread if self.spread_rule == "exact" else 1

    def informed(self, seats: int) -> int:
        """How many of a table's seats see a hand: the nearest whole number, and at least one."""
        return max(1, (seats * self.informed_percent + 50) // 100)

    def hands(self, seats: int) -> int:
        """How many private hands a table is dealt."""
        return self.informed(seats) if self.private_hands == "each" else self.private_hands

    def deck(self, seats: int) -> Deck:
        in_play = self.hands(seats) * self.cards_each + self.centre_cards
        suits = ceil(3 * in_play / (2 * len(self.cards))) if self.suits == "auto" else self.suits
        return Deck(self.cards, suits, in_play)

    @property
    def table_sizes(self) -> TableSizes:
        if self.table_size == "class":
            return TableSizes(self._fewest_seats(), MOST_SEATS, MOST_SEATS)
        size = self.table_size
        most = MOST_STANDARD_SEATS if size <= MOST_STANDARD_SEATS else size + SPARE_SEATS
        if self.market == "request":
            most = min(most, MOST_SEATS_TAKING_TURNS)
        largest = max(takewhile(self._leaves_a_card, range(size, most + 1)), default=size)
        return TableSizes(self._fewest_seats(), size, largest)

    @property
    def longest_seconds(self) -> int:
        if self.market == "book":
            return min(self.hand_seconds, self.rounds * self.round_seconds)
        return self.hand_seconds

    def usual_seconds(self, seats: int) -> int:
        if self.market == "book":
            return self.longest_seconds
        turn = min(self.quote_seconds, USUAL_QUOTE_SECONDS) + min(self.answer_seconds, USUAL_ANSWER_SECONDS)
        turns = seats if self.turns else 0
        return min(self.hand_seconds, self.rounds * (turns * turn + self.floor_seconds))

    def check_rounds(self) -> list[int]:
        gaps = self.belief_checks + 1
        return [ceil(self.rounds * check / gaps) for check in range(1, gaps)]

    def conflicts(self) -> Iterator[Problem]:
        yield from super().conflicts()
        if self.belief_checks > self.rounds:
            yield Problem("belief_checks", f"A check ends a round, so use {self.rounds} at most.")
        if self.matched_deals and self.table_size == "class":
            yield Problem("matched_deals", "One pit has no other table to match. Turn this off.")
        if len(set(self.cards)) == 1:
            yield Problem("cards", "These are all alike, so the sum is no secret. Use different values.")
        if self.market == "request":
            yield from self._needs_of_a_book()
            if not (self.turns or self.floor_seconds):
                yield Problem(
                    "floor_seconds", "With no turns, all trading is on the floor. Give it time, like 90."
                )
        if self.table_size == "class" and self.private_hands == "each":
            yield Problem(
                "private_hands", "One pit shares a few hands among everyone. Give a number, like 4."
            )
        else:
            yield from self._problems_dealing()

    def _needs_of_a_book(self) -> Iterator[Problem]:
        if self.table_size == "class":
            yield Problem("market", "A whole class cannot take turns. Set the market to book.")
        elif self.table_size > MOST_SEATS_TAKING_TURNS:
            yield Problem(
                "table_size",
                f"Turns take too long above {MOST_SEATS_TAKING_TURNS} seats. "
                "Use smaller tables, or set the market to book.",
            )
        if self.anonymous:
            yield Problem("anonymous", "Turns show who is quoting. Set the market to book, or turn this off.")

    def _problems_dealing(self) -> Iterator[Problem]:
        seats = MOST_SEATS_NEEDED if self.table_size == "class" else self.table_size
        if (informed := self.informed(seats)) < (hands := self.hands(seats)):
            larger = "" if self.table_size == "class" else ", or use larger tables"
            yield Problem(
                "private_hands",
                f"{hands} hands need {hands} informed players, and {seats} seats have only {informed}. "
                f"Deal fewer hands{', inform more players' if informed < seats else ''}{larger}.",
            )
        if not self._leaves_a_card(seats):
            deck = self.deck(seats)
            yield Problem(
                "suits",
                f"The deal takes {deck.in_play} cards and the deck has {len(deck.cards)}, but one must be "
                "left over to keep the sum unknown. Add a suit, set suits to auto, or deal fewer cards.",
            )

    def _leaves_a_card(self, seats: int) -> bool:
        deck = self.deck(seats)
        return deck.in_play < len(deck.suit) * deck.suits

    def _fewest_seats(self) -> int:
        """The smallest table at which someone sees every hand that is dealt."""
        return next(n for n in range(FEWEST_SEATS, MOST_SEATS + 1) if self.informed(n) >= self.hands(n))
