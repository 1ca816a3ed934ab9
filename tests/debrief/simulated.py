"""Classes of bots, and how well a result without luck does its job among them."""

from collections import defaultdict
from typing import NamedTuple

import numpy as np

from pit.bots.simulation import Simulation
from pit.catalog import levels_of
from pit.classroom.records import settled_tables
from pit.debrief.luck import with_luck
from pit.debrief.tables import analyse, unanalysed
from pit.games.figgie.cards import SAME_COLOUR
from pit.games.figgie.dealing import payouts

COUNTERS = ("counter",) * 5
MIXED = ("reader", "counter", "counter", "noise", "noise")


def simulated(rules, lineup, hands, seed, tables=1, bots=None):
    """A class's tables in order, analysed as far as their luck needs."""
    bots = bots or levels_of(rules.game)
    simulation = Simulation(rules, "Simulated", lineup, bots, tables=tables, seed=seed)
    return list(tables_of(simulation, hands))


def tables_of(simulation, hands):
    room = simulation.room
    for entries in simulation.play(hands):
        for settled in settled_tables(entries):
            is_figgie = settled.table.engine.game.name == "figgie"
            yield unvalued(unanalysed(room, settled)) if is_figgie else analyse(room, settled)


def unvalued(hand):
    """A Figgie hand without its trades' worths, which take as long to work out as the hand does to play."""
    paid = payouts(hand.rules, [seat.dealt[hand.goal] for seat in hand.seats])
    for seat, cents in zip(hand.seats, paid, strict=True):
        seat.parts_cents = {"deal": cents - seat.ante_cents}
    return hand


def in_classes(tables, hands):
    """With their luck, as if a new class had begun after every so many hands."""
    classes = defaultdict(list)
    for table in tables:
        classes[(table.number - 1) // hands].append(table)
    return [table for own in classes.values() for table in with_luck(own)]


class Results(NamedTuple):
    """In dollars, with a row for each seat of each table."""

    profit: np.ndarray
    without_luck: np.ndarray
    deal: np.ndarray
    """Plain facts of the deal, less the table's means. They are not the terms that luck is fitted on."""
    levels: np.ndarray

    @property
    def spread(self):
        """The standard deviation without luck, as a share of profit's."""
        return self.without_luck.std() / self.profit.std()

    def correlation(self, results):
        """The strongest with any fact of the deal."""
        return max((np.corrcoef(results, fact)[0, 1] for fact in self.deal.T if fact.any()), key=abs)

    def hands_to_tell(self, results, better, worse):
        """How many hands put the gap between one player of each level two standard errors from zero."""
        one, other = results[self.levels == better], results[self.levels == worse]
        return 4 * (one.var() + other.var()) / (one.mean() - other.mean()) ** 2


def results_of(tables):
    seats = [(table, place, seat) for table in tables for place, seat in enumerate(table.seats)]
    facts = [np.array([_facts(table, place) for place in range(len(table.seats))]) for table in tables]
    return Results(
        np.array([seat.profit_cents / 100 for _, _, seat in seats]),
        np.array([table.without_luck_cents(place) / 100 for table, place, _ in seats]),
        np.vstack([own - own.mean(axis=0) for own in facts]).round(9),
        np.array([seat.bot for _, _, seat in seats]),
    )


def _facts(table, place):
    seat = table.seats[place]
    if table.game == "figgie":
        dealt, goal = seat.dealt, table.goal
        return seat.parts_cents["deal"], dealt[goal], dealt[SAME_COLOUR[goal]], place == table.insider
    mean = np.mean(table.deck)
    own = sum(card - mean for card in seat.cards)
    everyone = sum(card - mean for hand in table.private_hands for card in hand)
    return seat.informed, abs(own), own * everyone
