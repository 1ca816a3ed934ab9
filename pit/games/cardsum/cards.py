"""Card sum's deck, and the two sides of its market."""

from typing import Literal, NamedTuple

Cards = tuple[int, ...]
Side = Literal["bid", "ask"]

STANDARD_SUIT: Cards = (1, 2, 3, 4, 5, 6, 7, 8, 9, 10, -6, 12)
STANDARD_NAMES = {1: "ace", -6: "jack", 12: "king"}

SIDES: tuple[Side, ...] = ("bid", "ask")
OPPOSITE: dict[Side, Side] = {"bid": "ask", "ask": "bid"}
# What a lot does to the position of whoever is on that side. A price times this is better when higher.
SIGN: dict[Side, int] = {"bid": 1, "ask": -1}


class Deck(NamedTuple):
    """`suits` copies of the values in `suit`, of which `in_play` are dealt and make up the sum."""

    suit: Cards
    suits: int
    in_play: int

    @property
    def cards(self) -> list[int]:
        """Every card, lowest first."""
        return sorted(self.suit * self.suits)

    def name_of(self, value: int) -> str | None:
        """What the card is called in a real pack, if that is not just its value."""
        return STANDARD_NAMES.get(value) if sorted(self.suit) == sorted(STANDARD_SUIT) else None
