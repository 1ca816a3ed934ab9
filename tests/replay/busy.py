"""Stored hands with a great many orders, played without a server."""

from contextlib import closing, suppress
from random import Random

from pit.classroom import events, hand_runner, instructor
from pit.classroom.instructor.hands import Deal
from pit.classroom.instructor.people import bots_joining
from pit.classroom.room import Classroom
from pit.core.commands import Refusal
from pit.games import cardsum, figgie
from pit.games.figgie.cards import SUITS
from pit.store import Store
from tests.debrief.classes import OPENED_AT

ONE_PIT = cardsum.CardSumRules(market="book", table_size="class", private_hands=4)
TAKING_SHARE = 1 / 12


def busy_class(folder, rules, seats, orders_a_second):
    """One table plays a whole hand, each seat at that pace. Returns the class's code."""
    rng, room = Random(1), Classroom.open(Random())
    room.log_events([events.RulesChosen("Standard", rules.stored(), None)])
    room.log_events(bots_joining(room, ["noise"] * seats, rng))
    instructor.carry_out(room, Deal(), rng)
    hand_runner.advance(room, ms := 0, rng)
    (table,) = room.hand.tables.values()
    choose = _figgie if rules.game == "figgie" else _book if rules.market == "book" else _floor
    while table.in_play:
        seat = rng.randrange(seats)
        with suppress(Refusal):
            hand_runner.move(room, table, seat, choose(table.engine.state.public, seat, rng))
        ms += rng.expovariate(orders_a_second * seats) * 1000
        hand_runner.advance(room, int(ms), rng)
    with closing(Store(folder)) as store, store.transaction():
        store.save(room, room.take_unsaved(), OPENED_AT)
    return room.code


def _book(market, seat, rng):
    """As `tests.benchmarks.crowd` plays, but about a middle that drifts."""
    middle, buying = 49 + len(market.trades) // 500 % 7, rng.random() < 0.5
    if rng.random() < TAKING_SHARE:
        take = cardsum.BuyAt if buying else cardsum.SellAt
        return take(round=market.round, price=middle + (5 if buying else -5))
    price = middle + rng.randint(1, 5) * (-1 if buying else 1)
    return cardsum.Place(round=market.round, side="bid" if buying else "ask", price=price)


def _floor(market, seat, rng):
    floor, bid = market.venue, 7 * market.deck.in_play + rng.randint(-10, 10)
    if floor.open:
        return rng.choice([cardsum.Buy, cardsum.Sell, cardsum.Pass])(quote=floor.open.id)
    return cardsum.Quote(bid=bid, ask=bid + 2) if floor.called else cardsum.Offer()


def _figgie(market, seat, rng):
    return rng.choice([figgie.Bid, figgie.Offer])(suit=rng.choice(SUITS), price=rng.randint(1, 12))
