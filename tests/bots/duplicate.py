"""Duplicate matches, in which a player sits in every seat of each deal, so that most luck cancels."""

import heapq
from contextlib import suppress
from random import Random
from statistics import fmean, stdev
from typing import NamedTuple

from pit.bots.reaction_delay import ReactionDelay
from pit.core.commands import Refusal
from pit.games.cardsum.odds import sum_odds
from pit.games.table import Table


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
    rng, samples = Random(seed), []
    for _ in range(deals):
        deal = rng.getrandbits(64)
        tables = [
            play(rules, [*rivals[:seat], player, *rivals[seat:]], deal, rng)
            for seat in range(len(rivals) + 1)
        ]
        samples.append(fmean(_dollars(table, seat) for seat, table in enumerate(tables)))
    return Estimate.of(samples)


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
