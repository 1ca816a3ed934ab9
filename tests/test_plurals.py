"""One of anything is not said in the plural."""

import re

import pytest

from pit.files.rules.presets import presets
from pit.games.option_kinds import options_of
from pit.games.options import read_rules
from pit.games.rules import RulesError
from pit.web.app import create_app
from tests.cli.running import printed
from tests.live.lessons import upload

PLAN_OF_ONES = """\
title = "Brief"

[[steps]]
kind = "hands"
title = "Trade"
minutes = 1
rules = "figgie"
"""
_COUNTED = "minute|second|hour|hand|step|card|round|lot|table|seat|player|student|bot|trade|answer|time"


def wrong_plurals(text):
    return re.findall(rf"(?<![\d.,–$])\b1 (?:\w+ )?(?:{_COUNTED})s\b", text)


@pytest.mark.parametrize("preset", presets())
def test_in_rules_with_any_option_at_one(preset):
    standard = presets()[preset].rules
    for key in options_of(standard.game):
        for value in (0, 1, 60):
            try:
                rules = read_rules({**standard.stored(), key: value})
                lines = [*rules.summary(), *rules.how_to_play(), *rules.twists()]
            except RulesError as error:
                lines = [str(error)]
            assert wrong_plurals(" ".join(lines)) == [], (key, value)


def test_in_what_is_printed_of_a_plan(rig, tmp_path):
    client = create_app(rig.manager).test_client()
    client.get(f"/sign-in/{rig.store.sign_ins.new_link(rig.clock.epoch())}")
    guide = client.get("/console/lessons/guide", query_string={"plan": upload(rig, PLAN_OF_ONES)}).text
    (tmp_path / "plan.toml").write_text(PLAN_OF_ONES)
    for text in (guide, printed("check", tmp_path / "plan.toml")):
        assert "1 minute" in text
        assert wrong_plurals(text) == []
