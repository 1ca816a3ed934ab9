"""No simple trick beats `steady`. The test must show that, and not merely fail to show a gain."""

import pytest

from pit.bots import cardsum, figgie
from pit.games.cardsum import CardSumRules
from pit.games.figgie import FiggieRules
from tests.bots.cardsum_tricks import BOOK_TRICKS, REQUEST_TRICKS
from tests.bots.duplicate import side_of
from tests.bots.figgie_tricks import TRICKS

FIGGIE, BOOK = FiggieRules(trading_seconds=60), CardSumRules(market="book", round_seconds=40)
MATCHES = [
    *((FIGGIE, trick, [figgie.Steady] * 3) for trick in TRICKS),
    *((CardSumRules(), trick, [cardsum.Steady] * 2) for trick in REQUEST_TRICKS),
    *((BOOK, trick, [cardsum.Steady] * 2) for trick in BOOK_TRICKS),
]


@pytest.mark.parametrize(
    ("rules", "trick", "victims"),
    MATCHES,
    ids=[f"{rules.game}-{trick.__name__}" for rules, trick, _ in MATCHES],
)
def test_tricks_do_not_pay(rules, trick, victims):
    assert side_of(5, rules, trick, victims) == "under"
