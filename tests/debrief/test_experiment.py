"""Split rooms with a known effect, or with none."""

from functools import cache
from itertools import count
from random import Random

import numpy as np
import pytest

from pit.analysis.estimates import student_t
from pit.classroom.experiments import choose_sides
from pit.debrief.effects import Trial, effect_of
from pit.games import figgie
from tests.debrief.classes import analysed, dealt_as, figgie_trade, slide, slides
from tests.games.stacked import figgie_table


def places(rng, tables, hands, deals):
    """Each table-hand's number, table, side and deal. `deals` are `paired`, `one a hand` or `apart`."""
    sides = {}
    for hand in range(1, hands + 1):
        sides = choose_sides(dict.fromkeys(range(tables), 4), sides if hand % 2 == 0 else {}, rng)
        pairs = {"A": count(1), "B": count(1)}
        for table in rng.sample(range(tables), tables):
            deal = {"paired": next(pairs[sides[table]]), "one a hand": 1, "apart": None}[deals]
            yield hand, table, sides[table], deal


def trials(rng, effect, *design):
    """The cards, the people and the hour each move the figure as much as chance does."""
    level = cache(lambda *_: rng.gauss(0, 1))
    return [
        Trial(
            effect * (side == "B")
            + level("cards", hand, deal or -table)
            + level("people", table)
            + level("hour", hand)
            + rng.gauss(0, 1),
            side == "B",
            hand,
            deal and (hand, deal),
            table,
        )
        for hand, table, side, deal in places(rng, *design)
    ]


@pytest.mark.parametrize(
    ("design", "fewest"),
    [
        ((12, 1, "paired"), 10),
        ((5, 6, "paired"), 10),
        ((8, 2, "apart"), 10),
        ((8, 2, "one a hand"), 10),
        # Too few hands to allow for each table, so the interval errs wide.
        ((8, 2, "paired"), 0),
    ],
    ids=str,
)
def test_intervals_cover_the_true_effect(design, fewest):
    rng = Random(1)
    found = [effect_of(trials(rng, 2, *design)) for _ in range(400)]
    assert all(each.interval for each in found)
    assert fewest <= sum(each.differs_from(2) for each in found) <= 30


@pytest.mark.parametrize("hands_a_seating", [6, 3])
def test_the_effect_is_that_of_a_regression_with_a_column_for_every_deal_and_table(hands_a_seating):
    played = [
        each._replace(table=(each.table, (each.hand - 1) // hands_a_seating))
        for each in trials(Random(1), 2, 12, 6, "paired")
    ]
    groups = [{each.deal for each in played}, {each.table for each in played}]
    design = np.array(
        [[t.on_b, *(t.deal == x for x in groups[0]), *(t.table == x for x in groups[1])] for t in played],
        float,
    )
    values = np.array([each.value for each in played])
    slopes, _, rank, _ = np.linalg.lstsq(design, values)
    freedom = len(played) - rank
    variance = sum((values - design @ slopes) ** 2) / freedom * np.linalg.pinv(design.T @ design, 1e-9)[0, 0]
    found = effect_of(played)
    assert (found.value, found.interval[1] - found.value) == pytest.approx(
        (slopes[0], student_t(0.975, freedom) * variance**0.5)
    )


def test_one_matched_hand_has_the_paired_interval():
    pairs = [(100 * deal, False, deal) for deal in range(1, 6)] + [
        (101 * deal, True, deal) for deal in range(1, 6)
    ]
    found = effect_of([Trial(value, on_b, 1, (1, deal), (deal, on_b)) for value, on_b, deal in pairs])
    assert (found.value, *found.interval) == pytest.approx((3, 1.037, 4.963), abs=0.002)


@cache
def market(side, trades, spread=3):
    table = figgie_table(fee_cents=100 if side == "B" else 0)
    for trade in range(trades):
        figgie_trade(table, trade % 2, 1 - trade % 2, "spades", 5)
    table.do(0, figgie.Bid(suit="hearts", price=2))
    table.do(1, figgie.Offer(suit="hearts", price=2 + spread))
    return analysed(table, name="Tax" if side == "B" else "Free", side=side)


def split_class(fewer_trades, tables=6, hands=4):
    """The cards move volume far more than the tax does."""
    rng = Random(1)
    usual = cache(lambda *_: rng.choice([4, 12]))
    return [
        dealt_as(
            market(side, usual(hand, deal) + rng.randint(0, 1) - fewer_trades * (side == "B")),
            hand,
            deal,
            table=table,
        )
        for hand, table, side, deal in places(rng, tables, hands, "paired")
    ]


def test_a_real_effect_is_found_through_the_noise_of_the_cards():
    hands = split_class(fewer_trades=2)
    found = slide(hands, "experiment")
    assert found.title.startswith("“Tax” cut volume per table by ")
    assert float(found.title.split()[-1]) == pytest.approx(2, abs=0.4)
    spread, _, error = found.chart.table.rows
    assert (spread[1:4], error[1:4]) == (["$3.00", "$3.00", "$0"], ["$5.00", "$5.00", "$0"])
    assert "12 different deals" in found.basis
    assert slide(hands, "rules").title == "Every hand, by its rules. The split room is the fairer test"


def test_no_effect_and_too_few_tables_are_said_plainly():
    assert slide(split_class(0), "experiment").title == "We cannot yet tell any effect of “Tax” from chance"
    few = slide(split_class(2, tables=4, hands=2), "experiment")
    assert few.title == "Too few tables have played to tell what “Tax” does"
    assert not slides([market("A", 4)], "experiment")


def test_figgie_price_error_counts_a_goal_card_at_its_share_of_the_pot():
    table = figgie_table(fee_cents=100)
    figgie_trade(table, 0, 1, "clubs", 10)
    found = slide([market("A", 0), analysed(table, side="B"), market("A", 1)], "experiment")
    assert found.chart.table.rows[2][:4] == ["Price error", "$5.00", "$15", "+$10"]
