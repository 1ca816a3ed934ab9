"""Change what a viewer may not see, play the same commands, and what reaches them is the same to the byte."""

import json
from collections import Counter
from dataclasses import replace
from random import Random

import pytest

from pit.core.commands import Refusal
from pit.core.events import Private, encode
from pit.games.cardsum import events as cardsum
from pit.games.figgie import events as figgie
from pit.games.figgie.cards import SUITS
from pit.games.registry import GAMES
from pit.games.table import PresenceChanged, Table
from tests.games.random_play import random_hand

VIEWER = 0
SEEDS = range(15)
LONG = {"figgie": {"trading_seconds": 240}, "cardsum": {"hand_seconds": 480, "round_seconds": 60}}


def deal_of(table, seed):
    return Table(table.rules, table.banks_cents).decide_deal(Random(seed))


def accepted_or_own(table, deal):
    """The lines of a hand's script that the viewer could notice, and the table that they lead to."""
    again = dealt(table.rules, table.banks_cents, deal)
    return [line for line in table.script if not perform(again, *line) or line[0] == VIEWER], again


def dealt(rules, banks_cents, deal):
    table = Table(rules, banks_cents)
    table.apply_all(deal, 0)
    return table


def perform(table, seat, command, ms):
    """Play a line of a script, and return its refusal if it has one."""
    table.advance(ms)
    try:
        if isinstance(command, bool):
            table.apply_all(table.decide_presence(seat, command), ms)
        else:
            table.play(seat, command, ms)
    except Refusal as refusal:
        return [refusal.code, refusal.message, refusal.seat]
    return None


def witnessed(table, script, until=lambda table: False):
    """Everything that reaches the viewer before the settlement, with its timing."""
    seen, heard = [], 0
    for line in script:
        refusal = perform(table, *line)
        if table.settlement or until(table):
            break
        # Who is connected belongs to the table, and no game's view shows it under anonymous trading.
        news = [(ms, encode(each)) for ms, each in table.history[heard:] if type(each) is not PresenceChanged]
        heard = len(table.history)
        seen.append(
            json.dumps([table.public_view(), table.seat_view(VIEWER), refusal, news, table.deadline()])
        )
    return seen


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("market", ["request", "book"])
def test_card_sum_hides_the_cards_and_who_is_informed(market, seed):
    rng = Random(seed)
    played = random_hand("cardsum", rng, market=market, open_hands=False, **LONG["cardsum"])
    deal, other = deal_of(played, seed), deal_of(played, seed + 100)
    turned = rng.randint(0, played.rules.centre_cards)

    # The viewer's card and the first centre cards stay. The rest come from another deal.
    changed = [
        own if isinstance(own, Private) and own.seat == VIEWER else new
        for own, new in zip(deal, other, strict=True)
    ]
    assert isinstance(changed[0], cardsum.CardsDrawn)
    changed[0] = replace(other[0], centre=deal[0].centre[:turned] + other[0].centre[turned:])

    first, second = (
        witnessed(
            dealt(played.rules, played.banks_cents, each),
            played.script,
            until=lambda table: table.state.public.round > turned + 1,
        )
        for each in (deal, changed)
    )
    assert first
    assert first == second


def fewest_held(table, deal):
    """The fewest cards of each suit that each seat held at any time."""
    fewest = {event.seat: Counter(event.cards) for event in deal if isinstance(event, figgie.CardsDealt)}
    for holding in table.state.seats:
        held = Counter(holding.dealt)
        for fill in holding.fills:
            held[fill.suit] += fill.cards
            fewest[holding.seat] &= held
    return fewest


@pytest.mark.parametrize("seed", SEEDS)
def test_figgie_hides_the_deck_the_hands_and_the_insider(seed):
    played = random_hand(
        "figgie", Random(seed), open_hands=False, suit_sizes=(12, 10, 10, 8), **LONG["figgie"]
    )
    deal = deal_of(played, seed)
    script, finished = accepted_or_own(played, deal)
    fewest = fewest_held(finished, deal)

    def disguised(event):
        match event:
            case figgie.DeckChosen():
                return replace(event, goal=SUITS[SUITS.index(event.goal) - 1])
            case figgie.Tipped() if event.seat != VIEWER:
                return figgie.Tipped(event.seat % 3 + 1, event.suits[::-1])
            case figgie.CardsDealt() if event.seat != VIEWER:
                # Trading proves only that a seat never ran out of these suits, so any more would do as well.
                spare = Counter(suit for suit in SUITS if fewest[event.seat][suit])
                return replace(event, cards={suit: event.cards[suit] + spare[suit] for suit in SUITS})
        return event

    first, second = (
        witnessed(dealt(played.rules, played.banks_cents, each), script)
        for each in (deal, map(disguised, deal))
    )
    assert len(first) > 20
    assert first == second


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("game", GAMES)
def test_anonymous_trading_looks_the_same_whoever_sits_where(game, seed):
    played = random_hand(game, Random(seed), anonymous=True, **LONG[game])
    banks, deal = played.banks_cents, deal_of(played, seed)
    moved = [VIEWER, *range(2, len(banks)), 1]

    first = witnessed(dealt(played.rules, banks, deal), played.script)
    second = witnessed(
        dealt(
            played.rules,
            [banks[moved.index(seat)] for seat in range(len(banks))],
            [replace(each, seat=moved[each.seat]) if isinstance(each, Private) else each for each in deal],
        ),
        [(moved[seat], command, ms) for seat, command, ms in played.script],
    )
    assert len(first) > 20
    assert first == second
