"""Figgie's part of the debrief."""

from pit.debrief.analyst import Analyst
from pit.debrief.figgie.analysis import DEAL, PRICES, REST, analyse

SUIT_CHARACTERS = {"spades": "♠", "clubs": "♣", "hearts": "♥", "diamonds": "♦"}

ANALYST = Analyst(
    parts=(DEAL, PRICES, REST),
    luck=DEAL,
    analyse=analyse,
    goods=lambda trade: SUIT_CHARACTERS[trade["suit"]],
)
