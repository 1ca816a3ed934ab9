"""Duplicate matches, in which a player sits in every seat of each deal, so that most luck cancels."""

import heapq
from contextlib import suppress
from itertools import islice
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from pit.analysis.estimates import student_t
from pit.bots.reaction_delay import ReactionDelay
from pit.core.commands import Refusal
from pit.games.cardsum.odds import sum_odds
from pit.games.table import Table

LOOKS = (4, 6, 9, 14, 20, 30, 45, 70)
CONFIDENCE = 0.95


class Estimate(NamedTuple):
    """A mean and its standard error."""

    mean: float
    error: float

    @classmethod
    def of(cls, samples):
        return cls(fmean(samples), stdev(samples) / len(samples) ** 0.5)

    def __str__(self):
        return f"{self.mean:+z.1f} ± {self.error:.1f}"


def profit(rules, player, rivals, deals, seed):
    """The player's dollars a hand against a list of rivals. The deal is the unit of the standard error."""
    return Estimate.of(list(islice(_profits(rules, player, rivals, seed), deals)))


def side_of(dollars, rules, player, rivals):
    """Play until the player's profit is clearly "over" or "under" so many dollars, or give None.

    Each look is another chance to be wrong, so this suits a test and not a published figure.
    """
    profits, samples = _profits(rules, player, rivals, seed=1), []
    for deals in LOOKS:
        samples += islice(profits, deals - len(samples))
        mean, error = Estimate.of(samples)
        if abs(mean - dollars) > student_t(CONFIDENCE, deals - 1) * error:
            return "over" if mean > dollars else "under"
    return None


def _profits(rules, player, rivals, seed):
    """For each deal, the player's mean over the seats."""
    rng = Random(seed)
    lineups = [[*rivals[:seat], player, *rivals[seat:]] for seat in range(len(rivals) + 1)]
    while True:
        deal = rng.getrandbits(64)
        yield fmean(_dollars(play(rules, lineup, deal, rng), seat) for seat, lineup in enumerate(lineups))


def play(rules, lineup, deal, rng):
    """A table that these classes of bot have played out, at the human pace."""
    table = Table.deal(rules, len(lineup), Random(deal))
    delays = [ReactionDelay(bot(rng), seat, rng) for seat, bot in enumerate(lineup)]
    turns = sorted((rng.randrange(1000), seat) for seat in range(len(lineup)))
    while not table.settlement:
        ms, seat = heapq.heappop(turns)
        table.advance(ms)
        if command := delays[seat].chosen:
            with suppress(Refusal):
                table.play(seat, command, ms)
        if not table.settlement:
            heapq.heappush(turns, (delays[seat].look(table, ms), seat))
    return table


def _dollars(table, seat):
    """The seat's profit, in card sum less what unturned cards added to its trades, which averages zero."""
    settled = table.settlement
    dollars = settled.profits_cents[seat] / 100
    if table.rules.game == "cardsum":
        deck, hands = table.rules.deck(len(table.present)), sum(settled.hands, ())
        for fill in table.seat_view(seat)["fills"]:
            worth = sum_odds(deck, hands + settled.centre[: fill["round"] - 1]).mean
            dollars -= fill["lots"] * (settled.value - worth)
    return dollars
