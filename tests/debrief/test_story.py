"""The story that the slides tell: which are in it, “Your call”, and the room's predictions."""

import re
from dataclasses import replace
from random import Random

import pytest

from pit.debrief.predictions import LABEL, with_predictions
from pit.debrief.slides import chosen_slides, slides_of
from pit.games import cardsum
from pit.games.registry import GAMES
from tests.debrief.classes import analysed, dealt_as, slide, slides
from tests.debrief.test_experiment import split_class
from tests.debrief.test_findings import GOAL, card_sum_class, dearest, figgie_favouring, figgie_market, played
from tests.games.random_play import random_hand
from tests.games.stacked import cardsum_table


def amounts(lines):
    return [
        float(each.replace("−", "-").replace(",", ""))
        for line in lines
        for each in re.findall(r"\*\*\$?(−?[\d.,]+)\*\*", line)
    ]


def test_the_story_comes_first_and_a_topic_that_is_asked_for_is_always_shown():
    found = slides_of(
        [figgie_favouring(GOAL)] * 6
        + [dealt_as(each, 2) for each in card_sum_class(lambda public, pooled: pooled, 6)],
        [],
    )
    in_order = chosen_slides(found, [], None)
    assert [each.in_story for each in in_order] == [True] * 6 + [False] * (len(found) - 6)
    assert {(each.game, each.topic) for each in in_order[:6]} >= {(game, "discovery") for game in GAMES}
    asked = chosen_slides(found, ["liquidity", "pooling", "discovery"], "figgie")
    assert [(each.topic, each.in_story) for each in asked] == [("liquidity", True), ("discovery", True)]


def test_rules_that_differ_only_in_belief_checks_are_not_compared_and_too_few_hands_stay_out_of_the_story():
    plain = played("Plain", [1] * 5)
    checked = [replace(each, rules=each.rules.model_copy(update={"belief_checks": 2})) for each in plain]
    assert not slides(plain + checked, "rules")
    assert not slide(plain + played("Tax", [1], fee_cents=100), "rules").in_story


def test_a_figgie_call_shows_the_hand_as_it_was_and_only_what_was_public():
    hand = figgie_market({"hearts": 30}, {GOAL: 8})
    call, dealt = slides([hand], "moments")[0].call, hand.seats[0].dealt
    assert len(call.own[0].cards) == sum(dealt.values()) + 1
    assert call.own[0].cards.count("♣") == dealt[GOAL]
    assert call.facts[1:3] == [
        "The others' sales show that they were dealt at least **1 ♥**.",
        "Last prices: ♥ **$30**.",
    ]
    assert "holding the most" in call.reasons[2]
    assert sum(len(each.cards) for each in call.face_up) == 40
    assert call.outcome.startswith("Clubs were the goal")


def test_a_card_sum_call_is_buy_sell_or_pass():
    """The king's holder sees 12, so expects 35.7 of a market of 31 to 33."""
    table = cardsum_table()
    table.do(0, cardsum.Quote(bid=31, ask=33))
    table.do(1, cardsum.Buy(quote=1))
    found = slide([analysed(table)], "moments")
    assert (found.ask, found.call.choices) == (
        "You can buy at 33 or sell at 31. What do you do?",
        ["Buy", "Sell", "Pass"],
    )
    assert [(each.label, each.cards) for each in found.call.own] == [
        ("You hold", ["12"]),
        ("The centre", [""] * 3),
    ]
    assert found.call.outcome == "The sum was 26, so buying at 33 lost $7.00"


@pytest.mark.parametrize("game", GAMES)
def test_under_any_rules_a_call_names_nobody_and_its_reasons_add_up_to_its_verdict(game):
    rng, calls = Random(5), 0
    for _ in range(25):
        for found in slides([analysed(random_hand(game, rng))], "moments"):
            calls += 1
            assert "Player" not in str(found)
            assert found.call.answer in found.call.choices
            (worth,) = amounts(re.sub(r"about \$?(\S+?):? ", r"**\1** ", found.title + " ").split("\n"))
            assert sum(amounts(found.call.reasons)) == pytest.approx(
                worth, abs=1.01 if abs(worth) > 99 else 0.11
            ), found
    assert calls > 8


def test_a_prediction_is_drawn_on_the_chart_that_tests_it_and_on_no_other():
    shares = {"hit_rate": 0.6, "cards_in_price": 0.5, "volume_change": -0.25}
    hands = [figgie_market(dearest(GOAL))] * 2 + card_sum_class(lambda public, pooled: pooled, 2)
    marked = {
        (each.game, each.topic): each.chart
        for each in with_predictions([*slides_of(hands, []), slide(split_class(0), "experiment")], shares)
        if LABEL in str(each)
    }
    hit_rate, in_price, volume = marked.values()
    assert [topic for _, topic in marked] == ["discovery", "pooling", "experiment"]
    assert {point.y for point in hit_rate.series[-1].points} == {0.6}
    assert {point.y / point.x for point in in_price.series[-1].points} == {0.5}
    side_a, *_, predicted = volume.panels[1].bars
    assert (predicted.text, predicted.value) == ("−25%", -side_a.value / 4)
