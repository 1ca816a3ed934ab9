"""Tables with a chosen deal, played one command at a time."""

from contextlib import contextmanager
from dataclasses import replace
from random import Random

import pytest

from pit.core.commands import Refusal
from pit.core.money import STARTING_BANK_CENTS
from pit.games.cardsum import CardSumRules
from pit.games.cardsum import events as cardsum
from pit.games.figgie import FiggieRules
from pit.games.figgie import events as figgie
from pit.games.figgie.cards import SUITS, goal_of
from pit.games.table import Table

# Twelve spades, so the goal is clubs, of which there are eight.
FIGGIE_HANDS = ((5, 2, 2, 1), (3, 3, 2, 2), (2, 2, 3, 3), (2, 1, 3, 4))


class StackedTable(Table):
    """Keeps its own clock, and lets whatever is due at once happen after each step, as a server would."""

    now = 0

    def do(self, seat, command):
        self.play(seat, command, self.now)
        self.advance(self.now)

    def wait(self, seconds):
        self.now += round(seconds * 1000)
        self.advance(self.now)

    def drop(self, seat):
        self._presence(seat, False)

    def reconnect(self, seat):
        self._presence(seat, True)

    def ring_bell(self):
        self.advance(self.bell_ms)
        return self.record()

    def _presence(self, seat, present):
        self.apply_all(self.decide_presence(seat, present), self.now)
        self.advance(self.now)


@contextmanager
def refused(code):
    with pytest.raises(Refusal) as caught:
        yield caught
    assert caught.value.code == code


def figgie_table(hands=FIGGIE_HANDS, bank_cents=STARTING_BANK_CENTS, **options):
    """Each hand counts spades, clubs, hearts and diamonds."""
    sizes = [sum(held) for held in zip(*hands, strict=True)]
    cards = tuple(dict(zip(SUITS, hand, strict=True)) for hand in hands)
    table = StackedTable(FiggieRules(**options), [bank_cents] * len(hands))
    for event in table.decide_deal(Random(0)):
        match event:
            case figgie.DeckChosen():
                event = figgie.DeckChosen(dict(zip(SUITS, sizes, strict=True)), goal_of(sizes))
            case figgie.CardsDealt():
                event = replace(event, cards=cards[event.seat])
            case figgie.HandsOpened():
                event = figgie.HandsOpened(cards)
        table.apply(event, 0)
    return table


def cardsum_table(cards=(7, 12, 1), centre=(3, -6, 9), **options):
    """One card a seat. By default the sum is 26."""
    hands = tuple((card,) for card in cards)
    table = StackedTable(
        CardSumRules(centre_cards=len(centre), **options), [STARTING_BANK_CENTS] * len(cards)
    )
    for event in table.decide_deal(Random(0)):
        match event:
            case cardsum.CardsDrawn():
                event = replace(event, centre=centre, hands=hands)
            case cardsum.CardsDealt():
                event = replace(event, cards=hands[event.seat])
            case cardsum.HandsOpened():
                event = replace(event, hands=hands)
        table.apply(event, 0)
    table.advance(0)
    return table
