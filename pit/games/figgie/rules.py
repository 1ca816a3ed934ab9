"""Figgie's options, and its rules in words."""

from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal

from pydantic import Field

from pit.games.figgie.cards import DECK_SIZE
from pit.games.rules import Problem, Rules, TableSizes, duration, option

STANDARD_SUIT_SIZES = (12, 10, 10, 8)
STANDARD_MAX_PRICE = 99
# Whole-dollar antes at tables of 4 and of 5.
POT_STEP = 20


class FiggieRules(Rules):
    game: ClassVar[str] = "figgie"
    # Open hands are on the projector, where a matched table could find its own and undo the relabelling.
    dealing_options: ClassVar[tuple[str, ...]] = ("suit_sizes", "open_hands")

    trading_seconds: int = option(
        240, "Trading time in seconds", "How long a hand lasts.", common=True, ge=10, le=3600
    )
    table_size: int = option(5, "Table size", "The preferred number of seats.", common=True, ge=4, le=5)
    pot: int = option(
        200, "Pot in dollars", "Each player pays an equal share of it, the ante.", ge=POT_STEP, le=10_000
    )
    card_value: int = option(10, "Goal card in dollars", "What each goal card pays.", ge=0, le=1000)
    suit_sizes: tuple[Annotated[int, Field(ge=1)], ...] = option(
        STANDARD_SUIT_SIZES,
        "Suit sizes",
        "Four sizes that sum to 40, one strictly the largest.",
        min_length=4,
        max_length=4,
    )
    majority_bonus: bool = option(
        True,
        "Majority bonus",
        "The most goal cards take the rest of the pot. If off, the whole pot is split over the goal cards.",
        common=True,
    )
    clear_after_trade: Literal["all", "suit", "filled"] = option(
        "all",
        "Quotes that a trade cancels",
        "All of them, those in the suit that traded, or only the one that was filled.",
        common=True,
    )
    max_price: int = option(STANDARD_MAX_PRICE, "Highest price", "Prices run from 1 to this.", ge=2, le=999)
    cash_limit: bool = option(
        False,
        "Cash limit",
        "Nobody may bid or buy above their bank, and a bid that it no longer covers goes.",
    )
    insider: Literal["none", "colour", "goal"] = option(
        "none",
        "Insider",
        "One secret seat a table is told the goal's colour, or the goal itself, and is named at the payout.",
        common=True,
    )

    @property
    def table_sizes(self) -> TableSizes:
        return TableSizes(smallest=4, preferred=self.table_size, largest=5)

    @property
    def longest_seconds(self) -> int:
        return self.trading_seconds

    def check_times_ms(self) -> list[int]:
        gaps = self.belief_checks + 1
        return [self.trading_seconds * 1000 * check // gaps for check in range(1, gaps)]

    def conflicts(self) -> Iterator[Problem]:
        yield from super().conflicts()
        *_, second, largest = sorted(self.suit_sizes)
        if (total := sum(self.suit_sizes)) != DECK_SIZE:
            yield Problem("suit_sizes", f"These sum to {total}. Make them sum to 40, like 12, 10, 10, 8.")
        elif second == largest:
            yield Problem("suit_sizes", "The longest suit points to the goal, so make one size the largest.")
        if self.pot % POT_STEP:
            yield Problem("pot", f"Tables of 4 and of 5 need equal antes. Use a multiple of {POT_STEP}.")
        elif self.majority_bonus and (owed := second * self.card_value) > self.pot:
            yield Problem(
                "pot",
                f"{second} goal cards at ${self.card_value} need ${owed}. "
                "Raise the pot, or lower what a goal card pays.",
            )

    def summary(self) -> list[str]:
        return [
            f"One suit has {max(self.suit_sizes)} cards, more than any other. Nobody knows which.",
            "The **other suit of that colour** is the goal: ♠↔♣ ♥↔♦",
            f"Each goal card pays ${self.card_value}. Holding most wins the rest of the ${self.pot} pot."
            if self.majority_bonus
            else f"The ${self.pot} pot is split evenly over the goal cards.",
        ]

    def how_to_play(self) -> Iterator[str]:
        yield (
            "Everyone pays an **ante**, an equal share of the pot, and trades for "
            f"{duration(self.trading_seconds)}. Only goal cards pay, so buy them and sell the rest."
        )
        *longer, shortest = sorted(self.suit_sizes, reverse=True)
        yield (
            f"The suits have **{', '.join(map(str, longer))} and {shortest} cards**, in a secret order. "
            f"All {DECK_SIZE} are dealt, and yours are a clue. If you hold many spades, that is "
            "probably the longest suit, which makes clubs the goal."
        )
        if self.majority_bonus:
            yield "Players who **tie** for the most goal cards share the rest of the pot equally."
        yield "A **bid** is a price you will pay for one card. An **offer** is a price you will sell one for."
        yield "**Buy** takes someone's offer at once, and **Sell** takes someone's bid."
        if self.clear_after_trade == "all":
            yield "Every trade cancels all bids and offers, in all suits."

    def twists(self) -> Iterator[str]:
        if sorted(self.suit_sizes) != sorted(STANDARD_SUIT_SIZES):
            yield f"**Suit sizes:** {', '.join(map(str, sorted(self.suit_sizes, reverse=True)))} cards."
        if self.clear_after_trade == "suit":
            yield "**Standing quotes:** a trade cancels the bid and offer in its own suit only."
        if self.clear_after_trade == "filled":
            yield "**Standing quotes:** other bids and offers stay up after a trade."
        if self.max_price != STANDARD_MAX_PRICE:
            yield f"**Price limit:** prices run from 1 to {self.max_price}."
        if self.cash_limit:
            yield "**Cash limit:** you cannot bid or buy above your bank."
        if self.insider != "none":
            told = "the goal suit" if self.insider == "goal" else "the goal's colour"
            yield f"**Insider:** one secret player at each table is told {told}."
        yield from super().twists()
