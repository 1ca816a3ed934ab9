"""The manual names every key, column and topic that people can rely on."""

import re
from pathlib import Path
from random import Random

import pytest

from pit.analysis.hands import record_of
from pit.catalog import analyst_of
from pit.debrief.slides import TOPICS
from pit.files.exports.tables import TRADES
from pit.games.registry import GAMES
from tests.debrief.classes import analysed
from tests.games.random_play import random_hand

DOCS = Path(__file__).parents[2] / "docs/programming"


def named_in(page):
    return set(re.findall(r"`(\w+)`", (DOCS / page).read_text(encoding="utf-8")))


@pytest.mark.parametrize("game", GAMES)
def test_every_key_of_a_record_and_every_column_of_the_trades_is_in_the_manual(game):
    keys = {*TRADES.columns, *analyst_of(game).columns["trades"]}
    for seed in range(4):
        record = record_of(analysed(random_hand(game, Random(seed))))
        keys.update(record, *record["seats"], *record["quotes"], *record["trades"])
    assert keys - named_in("formats.md") == set()


def test_every_topic_and_every_part_is_in_the_manual():
    parts = {part.key for game in GAMES for part in analyst_of(game).parts}
    assert {*TOPICS, *parts} - named_in("methods.md") == set()
