"""The bot that fills seats neither gives much to a rule of thumb nor takes much from a beginner.

`tests.benchmarks.bots` plays every rule, on more deals.
"""

import pytest

from pit.bots import cardsum, figgie
from pit.games.cardsum import CardSumRules
from pit.games.figgie import FiggieRules
from tests.bots import cardsum_rules, figgie_rules
from tests.bots.duplicate import profit, side_of

FIGGIE, REQUEST, BOOK = FiggieRules(), CardSumRules(), CardSumRules(market="book", round_seconds=30)
MOST_GIVEN = 5


@pytest.mark.parametrize(
    ("game", "rules", "rule", "rivals"),
    [
        (figgie, FIGGIE, figgie_rules.SellsByTheMinute, 4),
        (cardsum, REQUEST, cardsum_rules.AddsMiddles, 2),
    ],
    ids=["figgie", "cardsum"],
)
def test_a_rule_that_pays_against_counter_does_not_against_steady(game, rules, rule, rivals):
    assert side_of(0, rules, rule, [game.Counter] * rivals) == "over"
    assert side_of(MOST_GIVEN, rules, rule, [game.Steady] * rivals) == "under"


@pytest.mark.parametrize(
    ("rules", "rule", "rivals"),
    [
        (REQUEST, cardsum_rules.WalksThePrice, [cardsum.Steady] * 2),
        (REQUEST, cardsum_rules.FadesMoves, [cardsum.Steady] * 4),
        (BOOK, cardsum_rules.WalksThePrice, [cardsum.Steady] * 2),
    ],
    ids=["walks-the-price", "fades-moves", "walks-the-book"],
)
def test_a_rule_aimed_at_how_it_reads_prices_does_not_pay(rules, rule, rivals):
    assert side_of(MOST_GIVEN, rules, rule, rivals) == "under"


def test_a_card_sum_beginner_loses_less_to_it_than_to_reader():
    to_steady, to_reader = (
        -profit(REQUEST, cardsum_rules.Beginner, [bot] * 2, deals=12, seed=1).mean
        for bot in (cardsum.Steady, cardsum.Reader)
    )
    assert to_steady < 0.75 * to_reader
