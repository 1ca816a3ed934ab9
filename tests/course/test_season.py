"""The season, by whether it does its job."""

from collections import Counter
from random import Random
from statistics import fmean

import pytest

from pit.course.season import Season

HAND_CENTS = 5000


def season(rng, hands_and_skills):
    return Season(
        {
            str(place): [round(rng.gauss(skill, HAND_CENTS)) for _ in range(hands)]
            for place, (hands, skill) in enumerate(hands_and_skills)
        }
    )


def test_among_equals_missing_a_night_changes_nobodys_chance_and_coming_once_is_no_way_to_win():
    rng, leaders = Random(1), Counter()
    for _ in range(600):
        standings = season(rng, [(hands, 0) for hands in (20, 16, 4) for _ in range(8)]).standings
        leaders.update(each.hands for each in standings.values() if each.rank <= 3)
    assert leaders[16] == pytest.approx(leaders[20], rel=0.12)
    assert leaders[4] < leaders[20]


def test_missing_a_night_costs_a_good_player_half_of_what_a_total_would():
    found = Season({"all": [1000] * 20, "too": [0] * 20, "missed one": [1000] * 16})
    assert [each.figure_cents for each in found.standings.values()] == [1000, 889, 0]


@pytest.mark.parametrize(("skill_cents", "hands"), [(0, 12), (1500, 12), (1500, 100)])
def test_the_share_put_down_to_chance_is_the_true_one(skill_cents, hands):
    rng = Random(2)
    shares = [
        season(rng, [(hands, rng.gauss(0, skill_cents)) for _ in range(60)]).chance_share for _ in range(20)
    ]
    chance = HAND_CENTS**2 / hands
    assert fmean(shares) == pytest.approx(chance / (chance + skill_cents**2), abs=0.08)


def test_chance_keeps_an_equal_within_their_margin_19_times_in_20():
    standings = season(
        Random(3), [(hands, 0) for hands in (3, 10, 20) for _ in range(500)]
    ).standings.values()
    assert fmean(abs(each.figure_cents) <= each.margin_cents for each in standings) == pytest.approx(
        0.95, abs=0.015
    )


def test_it_says_nothing_of_chance_after_one_hand_each():
    found = season(Random(4), [(1, 0)] * 30)
    assert found.chance_share is None
    assert {each.margin_cents for each in found.standings.values()} == {None}
