from random import Random
from statistics import fmean

import numpy as np
import pytest

from pit.bots.bot import sight_of
from pit.bots.figgie import LEVELS, Counter, Noise, Reader, Steady
from pit.games.figgie import Bid, Cancel, FiggieRules, Offer
from pit.games.figgie.cards import SUITS
from pit.games.figgie.odds import Tally, odds_for
from pit.games.table import Table
from tests.bots.duplicate import side_of
from tests.bots.matches import play_among_vandals, play_hands
from tests.bots.released_figgie.reader import Reader as ReleasedReader
from tests.games.random_play import random_hand


def goal_odds(bot, table, ms, seat=0):
    bot.limits(sight_of(table, seat, ms))
    return dict(zip(SUITS, np.bincount(bot.belief.goals, bot.belief.chances, 4), strict=True))


@pytest.mark.parametrize("level", LEVELS)
def test_every_command_is_legal_under_any_rules_and_after_a_restart(level):
    sent = {each.type for seed in range(20) for each in play_among_vandals("figgie", LEVELS[level], seed)}
    assert sent == {"bid", "offer", "buy", "sell", "cancel"}


@pytest.mark.parametrize("seed", range(10))
def test_a_counter_made_in_mid_hand_believes_exactly_what_the_cards_prove(seed):
    table = random_hand("figgie", Random(seed), anonymous=False, open_hands=False)
    tally, seat = Tally(len(table.present)), table.seat_view(0)
    for trade in table.record()["trades"]:
        tally.trade(trade["buyer"], trade["seller"], trade["suit"])
    proved = odds_for(table.rules.suit_sizes, seat["dealt"], tally.minimums[1:], seat["tip"] or SUITS)
    assert goal_odds(Counter(Random(0)), table, table.ms) == pytest.approx(proved.goal)


@pytest.mark.parametrize("bot", [Counter, Steady, Reader])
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


def test_offers_that_nobody_would_take_do_not_talk_a_suit_up():
    offers = [(1, Offer(suit="hearts", price=25 - step), 4000 * step) for step in range(4)]
    assert chance_of_hearts_after(offers) <= chance_of_hearts_after([]) + 0.001


@pytest.mark.parametrize(("better", "worse"), [(Counter, Noise), (Reader, ReleasedReader)])
def test_a_level_beats_a_weaker_one(better, worse):
    assert side_of(0, FiggieRules(trading_seconds=120), better, [worse] * 3) == "over"


@pytest.mark.parametrize("bot", [Counter, Steady, Reader])
def test_trading_builds_up_to_the_bell(bot):
    records = play_hands(FiggieRules(), [bot] * 5, 4, seed=1)
    first, *_, last = np.bincount([trade["ms"] // 60_000 for each in records for trade in each["trades"]])
    assert last / len(records) >= 6
    assert last > 1.5 * first


def test_with_no_bonus_steady_values_a_known_goal_card_alike_on_both_sides_at_the_bell():
    table = Table.deal(FiggieRules(open_hands=True, majority_bonus=False), 4, Random(1))
    pay, take = Steady(Random(0)).limits(sight_of(table, 0, table.bell_ms - 1))[table.state.secret.goal]
    assert pay == pytest.approx(take, abs=2)
