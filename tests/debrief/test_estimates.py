from itertools import chain
from random import Random
from types import SimpleNamespace

import pytest

from pit.analysis.estimates import Estimate, rate, ratio, share, student_t, summed
from pit.analysis.wording import claim, gain, money


@pytest.mark.parametrize(("freedom", "quantile"), [(4, 2.776), (9, 2.262), (29, 2.045), (200, 1.972)])
def test_students_t_agrees_with_the_printed_tables(freedom, quantile):
    assert student_t(0.975, freedom) == pytest.approx(quantile, abs=0.002)


def over(estimator, *deals):
    """Each deal is a list of its tables' pairs."""
    hands = [
        SimpleNamespace(shared_deal=(n, 1), pair=pair) for n, pairs in enumerate(deals) for pair in pairs
    ]
    return estimator(hands, lambda hand: hand.pair)


def apart(estimator, pairs):
    return estimator([SimpleNamespace(shared_deal=None, pair=pair) for pair in pairs], lambda hand: hand.pair)


def test_a_rate_has_wilsons_interval():
    found = apart(rate, [(1, 1)] * 14 + [(0, 1)] * 4 + [(0, 0)])
    assert found.interval == pytest.approx((0.548, 0.910), abs=0.001)


def test_with_equal_weights_a_ratio_has_the_usual_interval_of_a_mean():
    found = apart(ratio, [(value, 1) for value in (1, 2, 3, 4, 5)])
    assert found.interval == pytest.approx((1.037, 4.963), abs=0.002)


def test_the_interval_of_a_share_stays_between_none_and_all():
    assert apart(share, [(0, 1), (0, 1), (1, 1), (1, 1), (0.5, 1)]).interval == (0, 1)


def test_many_trades_on_few_deals_earn_no_interval():
    assert apart(ratio, [summed([1, 3] * 500)] * 4) == Estimate(2, 4, 4, None)
    assert over(ratio, *[[(1, 1), (3, 1)] * 20] * 4) == Estimate(2, 160, 4, None)
    assert apart(ratio, [(0, 0)]) is None


def test_intervals_cover_the_truth_when_trades_in_a_hand_move_together():
    rng = Random(1)

    def hand():
        shared = rng.gauss(0, 5)
        return summed(shared + rng.gauss(0, 1) for _ in range(rng.randint(2, 20)))

    missed = sum(apart(ratio, [hand() for _ in range(12)]).differs_from(0) for _ in range(1000))
    assert 30 <= missed <= 80


@pytest.mark.parametrize(("estimator", "truth"), [(ratio, 0), (rate, 0.5)])
def test_intervals_cover_the_truth_when_tables_share_deals(estimator, truth):
    rng = Random(1)

    def deal():
        cards = rng.gauss(0, 1)
        figures = [cards + rng.gauss(0, 1) for _ in range(6)]
        return [(each > 0 if estimator is rate else each, 1) for each in figures]

    classes = [[deal() for _ in range(8)] for _ in range(1000)]
    missed = sum(over(estimator, *deals).differs_from(truth) for deals in classes)
    missed_by_table = sum(apart(estimator, chain(*deals)).differs_from(truth) for deals in classes)
    assert 20 <= missed <= 70
    assert missed_by_table > 150


def test_a_difference_joins_both_intervals():
    assert Estimate(10, 6, 6, (7, 13)).minus(Estimate(4, 8, 8, (0, 8))) == Estimate(6, 14, 14, (1, 11))
    assert Estimate(10, 6, 6, (7, 13)).minus(Estimate(4, 2, 2, None)).interval is None


@pytest.mark.parametrize(
    ("estimate", "title"),
    [
        (Estimate(2, 9, 9, (1, 3)), "It rose"),
        (Estimate(2, 9, 9, (-1, 5)), "It rose, which could be chance"),
        (Estimate(2, 3, 3, None), "It rose, but it is too early to be sure"),
    ],
)
def test_a_claim_is_as_strong_as_its_interval(estimate, title):
    assert claim("it rose", estimate) == title


def test_money_shows_cents_only_where_they_matter():
    assert [money(each) for each in (1.2, -1234.5, -0.001)] == ["$1.20", "−$1,234", "$0"]
    assert [gain(each) for each in (1.2, 0.001)] == ["+$1.20", "$0"]
