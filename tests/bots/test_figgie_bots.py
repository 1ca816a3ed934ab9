from random import Random
from statistics import fmean

import numpy as np
import pytest

from pit.bots.bot import sight_of
from pit.bots.figgie import LEVELS, Counter, Noise, Reader
from pit.games.figgie import Bid, Cancel, FiggieRules, Offer
from pit.games.figgie.cards import SUITS
from pit.games.figgie.odds import Tally, odds_for
from pit.games.table import Table
from tests.bots.matches import play_among_vandals, play_hands, profits
from tests.games.random_play import random_hand


def goal_odds(bot, table, ms, seat=0):
    bot.act(sight_of(table, seat, ms))
    return dict(zip(SUITS, np.bincount(bot.belief.goals, bot.belief.chances, 4), strict=True))


@pytest.mark.parametrize("level", LEVELS)
def test_every_command_is_legal_under_any_rules_and_after_a_restart(level):
    sent = {each.type for seed in range(60) for each in play_among_vandals("figgie", LEVELS[level], seed)}
    assert sent == {"bid", "offer", "buy", "sell", "cancel"}


@pytest.mark.parametrize("seed", range(20))
def test_a_counter_made_in_mid_hand_believes_exactly_what_the_cards_prove(seed):
    table = random_hand("figgie", Random(seed), anonymous=False, open_hands=False)
    tally, seat = Tally(len(table.present)), table.seat_view(0)
    for trade in table.record()["trades"]:
        tally.trade(trade["buyer"], trade["seller"], trade["suit"])
    proved = odds_for(table.rules.suit_sizes, seat["dealt"], tally.minimums[1:], seat["tip"] or SUITS)
    assert goal_odds(Counter(Random(0)), table, table.ms) == pytest.approx(proved.goal)


@pytest.mark.parametrize("bot", [Counter, Reader])
def test_with_open_hands_only_the_goal_is_worth_paying_for(bot):
    table = Table.deal(FiggieRules(open_hands=True), 4, Random(1))
    limits = bot(Random(0)).limits(sight_of(table, 0, 0))
    assert [suit for suit in SUITS if limits[suit].pay >= 1] == [table.state.secret.goal]


def test_the_card_that_may_win_the_majority_is_worth_far_more_than_its_face():
    by_held = {}
    for seed in range(100):
        table = Table.deal(FiggieRules(insider="goal"), 4, Random(seed))
        insider, goal = next(each for each in table.state.seats if each.tip), table.state.secret.goal
        pay = Counter(Random(seed)).limits(sight_of(table, insider.seat, 0))[goal].pay
        by_held.setdefault(insider.cards[goal], []).append(pay)
    assert fmean(by_held[3]) > 1.5 * fmean(by_held[0])
    assert fmean(by_held[3]) > 1.5 * FiggieRules().card_value


def chance_of_hearts_after(moves):
    table = Table.deal(FiggieRules(), 4, Random(2))
    for move in moves:
        table.play(*move)
    return goal_odds(Reader(Random(0)), table, 20_000)["hearts"]


def test_a_reader_heeds_a_bid_that_stood_and_not_one_that_was_snatched_back():
    bid, untold = (1, Bid(suit="hearts", price=15), 0), chance_of_hearts_after([])
    raised = (1, Bid(suit="hearts", price=16), 300)
    assert chance_of_hearts_after([bid]) > untold + 0.02
    assert chance_of_hearts_after([bid, (1, Cancel(quote=1), 500)]) == untold
    assert chance_of_hearts_after([bid, raised, (1, Cancel(quote=2), 600)]) == untold


def test_a_reader_heeds_a_high_bid_more_than_a_high_offer():
    bid, offer = (chance_of_hearts_after([(1, kind(suit="hearts", price=15), 0)]) for kind in (Bid, Offer))
    assert bid > offer


@pytest.mark.parametrize(("better", "worse"), [(Counter, Noise), (Reader, Counter)])
def test_each_level_beats_the_one_below(better, worse):
    records = play_hands(FiggieRules(), [better, worse, worse, worse], 50, seed=1)
    assert fmean(profits(records, better)) > 10


@pytest.mark.parametrize("lineup", [[Counter] * 5, [Reader, Counter, Counter, Noise, Noise]])
def test_a_table_is_lively_to_the_end(lineup):
    records = play_hands(FiggieRules(), lineup, 10, seed=1)
    trades = [trade for record in records for trade in record["trades"]]
    assert 20 <= len(trades) / len(records) <= 60
    assert sum(trade["ms"] > 180_000 for trade in trades) / len(records) >= 2
