"""A result without luck is judged by its job, among bots and on seeds that its priors were not fitted on."""

from dataclasses import replace
from functools import cache
from random import Random

import numpy as np
import pytest

from pit.debrief.luck import with_luck
from pit.debrief.recaps import hand_recaps
from pit.games.cardsum import CardSumRules
from pit.games.figgie import FiggieRules
from pit.games.registry import GAMES
from tests.debrief.classes import analysed, dealt_as, figgie_trade
from tests.debrief.simulated import COUNTERS, MIXED, in_classes, results_of, simulated
from tests.games.random_play import random_hand
from tests.games.stacked import figgie_table

PIT = CardSumRules(market="book", table_size="class", private_hands=4, round_seconds=10, informed_percent=50)
CLASSES = {
    "figgie": (FiggieRules(), COUNTERS, 50, 1),
    "insider": (FiggieRules(insider="goal", trading_seconds=120, pot=400), COUNTERS[:4], 25, 1),
    "open hands": (FiggieRules(open_hands=True, trading_seconds=120), COUNTERS, 25, 1),
    "card sum": (CardSumRules(floor_seconds=0), COUNTERS[:3], 80, 1),
    "uninformed": (CardSumRules(floor_seconds=0, informed_percent=60), COUNTERS, 50, 1),
    "matched": (CardSumRules(floor_seconds=0, matched_deals=True), COUNTERS[:3], 40, 2),
    "one pit": (PIT, COUNTERS * 4, 12, 1),
}


@cache
def played(name):
    rules, lineup, hands, tables = CLASSES[name]
    return simulated(rules, lineup, hands, seed=7, tables=tables)


@pytest.mark.parametrize("hands_a_class", [3, 100])
@pytest.mark.parametrize("name", CLASSES)
def test_among_identical_bots_it_narrows_the_spread_and_is_unrelated_to_the_deal(name, hands_a_class):
    found = results_of(in_classes(played(name), hands_a_class))
    assert found.spread < 0.8
    assert found.correlation(found.profit) > 0.45
    # As a share of profit's spread, since card sum's bots leave so little that any trace looks large in it.
    assert abs(found.correlation(found.without_luck)) * found.spread < 0.11


def test_among_mixed_bots_it_tells_the_levels_apart_in_fewer_hands():
    found = results_of(in_classes(simulated(CardSumRules(floor_seconds=0), MIXED, 80, seed=7), 4))
    before, after = (found.hands_to_tell(each, "reader", "noise") for each in found[:2])
    assert after < before


def with_profits(table, profits_cents):
    seats = [
        replace(seat, profit_cents=round(cents))
        for seat, cents in zip(table.seats, profits_cents, strict=True)
    ]
    return replace(table, seats=seats)


def test_in_figgie_an_edge_is_kept_and_shows_in_fewer_hands():
    """One seat is handed $40 a hand by the others, whatever the cards."""
    edge = np.array([4000, -1000, -1000, -1000, -1000])
    tables = [with_profits(each, edge + [s.profit_cents for s in each.seats]) for each in played("figgie")]
    plain, found = (results_of(in_classes(each, 5)) for each in (played("figgie"), tables))
    assert (found.without_luck - plain.without_luck)[::5].mean() == pytest.approx(40, rel=0.15)
    found = found._replace(levels=np.array(["better", *["worse"] * 4] * len(tables)))
    before, after = (found.hands_to_tell(each, "better", "worse") for each in found[:2])
    assert after < 0.8 * before


def test_a_class_that_is_unlike_the_bots_soon_has_a_fit_of_its_own():
    """These players trade as much, and end with just what they were dealt."""
    tables = [with_profits(each, [s.parts_cents["deal"] for s in each.seats]) for each in played("figgie")]
    found = list(with_luck(tables))
    assert results_of(found[-10:]).spread < 0.35 < results_of(in_classes(tables, 1)).spread


def test_where_nobody_trades_everything_is_luck():
    *_, quiet = with_luck([*played("figgie"), analysed(figgie_table(), hand=99)])
    assert any(seat.profit_cents for seat in quiet.seats)
    assert [each.cents for each in quiet.luck] == [seat.profit_cents for seat in quiet.seats]


def test_a_figure_stands_whatever_is_played_later_and_whatever_was_practised_before():
    tables = played("figgie")
    practice = [dealt_as(each, -place, practice=True) for place, each in enumerate(tables[20:])]
    whole = [each.luck for each in with_luck(tables)]
    assert [each.luck for each in with_luck(practice + tables[:20])][-20:] == whole[:20]


def test_matched_tables_count_against_a_seat_only_under_the_same_rules():
    def buyers_luck(*prices, **other_rules):
        tables = []
        for place, price in enumerate(prices):
            table = figgie_table(**(other_rules if place else {}))
            figgie_trade(table, 0, 1, "spades", price)
            tables.append(dealt_as(analysed(table), 1, 1))
        return next(with_luck(tables)).luck[0]

    # The fit sees the same two results either way round, so the gap is what the other table showed.
    assert buyers_luck(2, 92).cents - buyers_luck(92, 2).cents == -1000
    assert buyers_luck(2, 92).matched
    assert not buyers_luck(2, 92, fee_cents=100).matched


@pytest.mark.parametrize("game", GAMES)
def test_a_tables_luck_adds_up_to_zero_under_any_mix_of_rules(game):
    rng = Random(5)
    for table in with_luck(analysed(random_hand(game, rng), hand=1 + place // 3) for place in range(18)):
        assert sum(each.cents for each in table.luck) == 0


def test_a_student_is_told_what_their_luck_was():
    table = figgie_table(((5, 2, 2, 1), (3, 3, 2, 2), (2, 2, 3, 3), (2, 1, 3, 4)))
    told = [own["luck_and_play"][0]["explanation"] for own in hand_recaps(analysed(table)).values()]
    assert told[0] == "2 goal cards, and 5 spades as a strong clue"
    assert told[3] == "1 goal card, and a misleading clue"
