"""Belief checks whose answers are known, and figures over time in hands that stopped for them."""

import re
from functools import cache
from math import comb
from random import Random

import pytest

from pit.analysis.hands import Period
from pit.debrief.recaps import hand_recaps
from pit.games import cardsum, figgie
from pit.games.cardsum import commands as cardsum_commands
from pit.games.figgie import commands as figgie_commands
from pit.games.holds import Released, Waiting
from tests.debrief.classes import analysed, figgie_trade, slide, slides
from tests.games.stacked import cardsum_table, figgie_table

GOAL, OTHER = "clubs", "hearts"


@cache
def answered(*answers, dearest=None, bots=()):
    """Each answer is a suit and a percentage."""
    table = figgie_table(belief_checks=1)
    if dearest:
        figgie_trade(table, 0, 1, dearest, 9)
    table.wait(120)
    for seat, (suit, percent) in enumerate(answers):
        table.do(seat, figgie_commands.Believe(suit=suit, percent=percent))
    table.wait(15)
    # After the check, so it must not count for the prices.
    figgie_trade(table, 0, 1, GOAL, 30)
    return analysed(table, bots=bots)


def figgie_class(sure, right, hands=60):
    rng = Random(1)
    return [
        answered(*sorted((GOAL if rng.random() < right else OTHER, sure) for _ in range(4)))
        for _ in range(hands)
    ]


@pytest.mark.parametrize(
    ("sure", "right", "hands", "title"),
    [
        (90, 0.5, 60, "Players were too sure: 90% sure"),
        (40, 0.8, 60, "Players were not sure enough: 40% sure"),
        (70, 0.7, 60, "On average, confidence was about right: 70% sure"),
        (70, 0.7, 6, "of the time: any gap could be chance"),
        (90, 0.5, 3, "of the time, but it is too early to be sure"),
    ],
)
def test_confidence_is_judged_only_as_far_as_the_answers_allow(sure, right, hands, title):
    assert title in slide(figgie_class(sure, right, hands), "beliefs").title


@pytest.mark.parametrize(("sure", "hands"), [(80, 5), (90, 12), (25, 6)])
def test_a_calibrated_class_whose_tables_think_alike_is_seldom_told_otherwise(sure, hands):
    """A run of hits is likely at 80%, and must not pass for a precise measurement."""
    hit, miss = (answered(*[(suit, sure)] * 4) for suit in (GOAL, OTHER))
    accused = sum(
        comb(hands, hits) * (sure / 100) ** hits * (1 - sure / 100) ** (hands - hits)
        for hits in range(hands + 1)
        if re.search("too sure|not sure", slide([hit] * hits + [miss] * (hands - hits), "beliefs").title)
    )
    assert accused < 0.06


@pytest.mark.parametrize(
    ("answer", "score"),
    [((GOAL, 100), "0.00"), ((OTHER, 25), "0.75"), ((OTHER, 100), "2.00"), ((GOAL, 70), "0.12")],
)
def test_the_brier_score_is_over_all_four_suits(answer, score):
    assert slide([answered(answer)], "beliefs").figures[0].value == score


def test_calibration_is_told_by_how_sure_players_were():
    found = slide([answered((GOAL, 39), (OTHER, 25), (OTHER, 85), (GOAL, 55), bots=(3,))], "beliefs")
    assert [row[1] for row in found.chart.table.rows] == ["50%", "–", "100%", "–", "0%"]
    assert found.basis == "1 hand · 4 answers · bots gave 25% of them"


def test_the_crowd_weighs_confidence_and_meets_the_prices_of_that_moment():
    answers = (GOAL, 100), (OTHER, 40), (OTHER, 40), ("spades", 30)
    hands = [answered(*answers, dearest=OTHER)] * 8 + [answered(*answers, dearest=GOAL)] * 2
    _, found = slides([*hands, answered(*answers)], "beliefs")
    assert found.title == "A table's vote picked the goal 100% of the time, and its prices 20%"
    assert [row[1] for row in found.chart.table.rows] == ["25%", "100%", "20%"]
    assert "1 left out" in found.basis


def guessed(guesses, price):
    """The sum is 26, and the check ends the second round."""
    table = cardsum_table(market="book", belief_checks=1)
    table.wait(60)
    if price:
        table.do(0, cardsum.Place(round=2, side="ask", price=price))
        table.do(1, cardsum.BuyAt(round=2, price=price))
    table.wait(60)
    for seat, guess in enumerate(guesses):
        table.do(seat, cardsum_commands.Believe(sum=guess))
    return analysed(table)


@pytest.mark.parametrize(
    ("price", "title", "error"),
    [
        (33, "The average guess came $5.00 nearer to the sum than prices", "$7.00"),
        (26, "Prices came $2.00 nearer to the sum than the average guess", "$0.00"),
        (None, "With no price to go by, the average guess missed the sum by $2.00", "–"),
    ],
)
def test_guesses_their_mean_and_the_price_are_measured_from_the_sum(price, title, error):
    found = slide([guessed((20, 30, 34), price)] * 5, "beliefs")
    assert found.title == title
    assert [row[1] for row in found.chart.table.rows] == ["$6.00", "$2.00", error]


def test_nobody_answering_makes_no_slide():
    assert not slides([answered(), guessed((), 30)], "beliefs")


def test_a_recap_has_the_students_own_answers_alone():
    told = hand_recaps(answered((GOAL, 70), (OTHER, 100)))
    assert told[1]["beliefs"][0].startswith("You were 70% sure of ♣, rightly. Brier score 0.12")
    assert [len(told[student]["beliefs"]) for student in (1, 2, 3)] == [1, 1, 0]
    assert hand_recaps(guessed((20,), 30))[1]["beliefs"] == [
        "After round 2 you guessed 20: 6 away from the sum."
    ]


def test_a_stop_for_a_check_changes_no_figure_over_time():
    def played(checks):
        table = figgie_table(belief_checks=checks)
        table.wait(100)
        table.do(0, figgie.Bid(suit="spades", price=4))
        table.do(1, figgie.Offer(suit="spades", price=7))
        table.wait(75 + 15 * checks)
        figgie_trade(table, 0, 1, GOAL, 12)
        return [analysed(table)] * 5

    assert played(1)[0].length_ms == 255_000
    for topic in ("discovery", "liquidity"):
        assert slide(played(1), topic) == slide(played(0), topic)


def test_waiting_for_matched_tables_is_no_time_to_trade():
    table = cardsum_table(market="book")
    table.do(0, cardsum.Place(round=1, side="bid", price=28))
    table.do(1, cardsum.Place(round=1, side="ask", price=31))
    table.apply(Waiting(False), 10_000)
    table.apply(Released(False), 50_000)
    assert analysed(table).periods[0] == Period(ms=20_000, two_sided_ms=20_000, spread_ms=60_000)
