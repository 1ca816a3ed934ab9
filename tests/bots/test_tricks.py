"""No simple trick beats the bots. The test must show that, and not merely fail to show a gain."""

from itertools import islice

import numpy as np
import pytest

from pit.analysis.estimates import student_t
from pit.bots import cardsum, figgie
from pit.bots.simulation import Simulation
from pit.debrief.luck import with_luck
from pit.games.cardsum import CardSumRules
from pit.games.figgie import FiggieRules
from tests.bots.cardsum_tricks import BOOK_TRICKS, REQUEST_TRICKS
from tests.bots.figgie_tricks import TRICKS
from tests.debrief.simulated import tables_of

FIGGIE, REQUEST, BOOK = (
    FiggieRules(trading_seconds=120),
    CardSumRules(),
    CardSumRules(market="book", round_seconds=40),
)
GAMES = [(figgie, FIGGIE, TRICKS), (cardsum, REQUEST, REQUEST_TRICKS), (cardsum, BOOK, BOOK_TRICKS)]

MOST_DOLLARS_A_HAND = 10
LOOKS = (15, 30, 60, 120, 240)
# Each look is another chance to be wrong, so they share the 5%.
CONFIDENCE = 1 - 0.05 / len(LOOKS)


def bounds(results):
    """On the mean profit. Luck averages zero, so it is a control variate: the intercept is that mean."""
    luck, profit = np.array(results).T
    (_, mean), covariance = np.polyfit(luck, profit, 1, cov=True)
    margin = student_t(CONFIDENCE, len(results) - 2) * covariance[1, 1] ** 0.5
    return mean - margin, mean + margin


def is_shown_not_to_pay(rules, trick, victim, subsidy=0):
    """Play until its profit is surely under the limit, or surely over nothing."""
    lineup = [trick, *[victim] * (rules.table_size - 1 if rules.game == "cardsum" else 3)]
    bots = {bot.__name__: bot for bot in lineup}
    simulation = Simulation(rules, "Match", [bot.__name__ for bot in lineup], bots, seed=1)
    played = (
        (luck.cents / 100, seat.profit_cents / 100 + subsidy)
        for table in with_luck(tables_of(simulation, LOOKS[-1]))
        for seat, luck in zip(table.seats, table.luck, strict=True)
        if seat.bot == trick.__name__
    )
    results = []
    for hands in LOOKS:
        results += islice(played, hands - len(results))
        assert len(results) == hands, "a bot's error stopped a table"
        low, high = bounds(results)
        if low > 0 or high < MOST_DOLLARS_A_HAND:
            return low <= 0
    return False


@pytest.mark.parametrize(
    ("rules", "trick", "victim"),
    [
        pytest.param(rules, trick, victim, id=f"{rules.game}-{trick.__name__}-{victim.__name__}")
        for game, rules, tricks in GAMES
        for trick in tricks
        for victim in (game.Counter, game.Reader)
    ],
)
def test_tricks_do_not_pay(rules, trick, victim):
    assert is_shown_not_to_pay(rules, trick, victim)


@pytest.mark.parametrize(("game", "rules"), [each[:2] for each in GAMES], ids=["figgie", "request", "book"])
def test_a_trick_that_paid_would_be_caught(game, rules):
    """Among its like, a `counter` makes nothing but the subsidy."""
    paid = type("Paid", (game.Counter,), {})
    assert not is_shown_not_to_pay(rules, paid, game.Counter, subsidy=15)
