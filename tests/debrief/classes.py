"""Analysed hands and stored classes to test the debrief on."""

from contextlib import closing
from dataclasses import replace
from random import Random

from pit.bots.bot import Bot
from pit.bots.runner import BotRunner
from pit.catalog import levels_of
from pit.classroom import events, instructor
from pit.classroom.hand import SeatedTable
from pit.classroom.instructor.hands import Deal
from pit.classroom.instructor.people import bots_joining
from pit.classroom.records import SettledTable
from pit.classroom.room import Classroom
from pit.debrief.luck import with_luck
from pit.debrief.slides import slides_of
from pit.debrief.tables import analyse
from pit.games.figgie import Bid, FiggieRules, Offer
from pit.jobs.analysis import take_turn
from pit.jobs.cache import AnalysisCache
from pit.store import Store

QUICK_FIGGIE = FiggieRules(trading_seconds=40, table_size=4)
OPENED_AT = 1_800_000_000


class Idle(Bot):
    def act(self, sight):
        return None


def idle_bots(game):
    return {"counter": Idle}


def analysed(
    table,
    *,
    hand=1,
    number=1,
    name="Standard",
    bots=(),
    practice=False,
    handed_over_ms=None,
    side=None,
):
    """Ring a `Table`'s bell and analyse it alone. Seat 0 is student 1, and so on. `bots` lists seats."""
    table.advance(10**9)
    players = tuple(
        events.Player(seat + 1, f"Player {seat}", "counter" if seat in bots else None, 0)
        for seat in range(len(table.present))
    )
    seated = SeatedTable(number, events.TableOpened(name, table.rules.stored(), players, side))
    seated.engine = table
    for seat, ms in (handed_over_ms or {}).items():
        seated.apply(events.SeatHandedOver(seat, "counter"), ms)
    return next(with_luck([analyse(Classroom(), SettledTable(hand, practice, seated, []))]))


def dealt_as(hand, number, deal=None, **changes):
    """A copy of an analysed hand, with another place in the class."""
    return replace(hand, number=number, deal=deal, **changes)


def slides(hands, topic, standings=()):
    return [each for each in slides_of(list(map(replace, hands)), standings) if each.topic == topic]


def slide(hands, topic, standings=()):
    (only,) = slides(hands, topic, standings)
    return only


def figgie_trade(table, buyer, seller, suit, price):
    """The seller makes the price, and the buyer takes it."""
    table.do(seller, Offer(suit=suit, price=price))
    table.do(buyer, Bid(suit=suit, price=price))


def stored_class(folder, *rules, lineup=("counter",) * 8, names=(), title="", bots=levels_of, seed=1):
    """Let bots play a hand under each of `rules`, or of (name, rules), and return the class's code.

    A second name and rules, as in (name, rules, name, rules), split the room.
    The first students are renamed to `names`. `bots` gives a game's bots by name.
    """
    dealer = Random(seed)
    room, runner = Classroom.open(Random()), BotRunner(Random(seed), bots)
    room.log_events([events.Configured(replace(room.settings, title=title))])
    room.log_events(bots_joining(room, list(lineup), dealer))
    room.log_events([events.Renamed(student, name) for student, name in enumerate(names, start=1)])
    latest = None
    for each in rules:
        name, chosen, *other = each if isinstance(each, tuple) else ("Standard", each)
        split = events.StoredVariant(other[0], other[1].stored()) if other else None
        if each != latest:
            room.log_events([events.RulesChosen(name, chosen.stored(), split)])
        latest = each
        instructor.carry_out(room, Deal(), dealer)
        runner.advance(room, 10**9, dealer)
    with closing(Store(folder)) as store, store.transaction():
        store.save(room, room.take_unsaved(), OPENED_AT)
    return room.code


def analyse_class(folder, code):
    """Do here and now what the server leaves to a child: fill the cache, as far as the slides."""
    with closing(Store(folder)) as store:
        while not AnalysisCache(store, code).slides():
            take_turn(folder, code)
