"""The lesson plans that come with Pit."""

import pytest

from pit.debrief.slides import chosen_slides, class_slides
from pit.files.lessons.file import read_plan_file, shipped_plans
from pit.games.registry import restore_rules
from pit.jobs.analysis import analysed_tables
from tests.live.homework import Homework
from tests.live.lessons import play_out, press

PLANS = {key: read_plan_file(text.encode(), key) for key, text in shipped_plans().items()}
# The countdown, the reveal, and a breath.
SECONDS_AROUND_A_HAND = 30


def test_there_is_a_plan_for_each_length_of_class():
    assert {plan.minutes for plan in PLANS.values()} >= {25, 50, 75, 90}


@pytest.mark.parametrize("key", PLANS)
def test_its_times_add_up_and_nothing_is_left_for_the_teacher_to_write(key):
    plan = PLANS[key]
    assert sum(step.minutes for step in plan.steps) == plan.minutes
    assert all((plan.level, plan.summary, plan.goals, plan.preparation, plan.homework))
    assert plan.steps[-1].kind == "exit"
    for step in plan.steps:
        assert step.notes, step.title
        if step.rules:
            rules = restore_rules(step.rules.rules)
            seconds = rules.usual_seconds(rules.table_sizes.preferred) + SECONDS_AROUND_A_HAND
            assert step.hands * seconds <= step.minutes * 60, step.title


def topics_without_slides(rig, topics, game):
    slides = class_slides(rig.room, analysed_tables(rig.store, rig.room))
    return [topic for topic in topics if not chosen_slides(slides, [topic], game)]


@pytest.mark.parametrize("key", PLANS)
def test_it_runs_to_its_end_with_bots_and_its_homework_agrees_with_its_slides(rig, key):
    rig.console.do("new_class", bots=8)
    rig.console.do("configure", speed=10, bot_pace="slow")
    rig.console.do("start_lesson", plan=key)
    while shown := rig.console.views["lesson"]:
        if shown["kind"] == "debrief":
            assert topics_without_slides(rig, shown["topics"], shown["game"]) == [], shown["title"]
        press(rig)
        play_out(rig)
    steps, (lesson,) = PLANS[key].steps, rig.room.lessons.begun
    assert [len(progress.hands) for progress in lesson.visited.values()] == [step.hands for step in steps]
    assert len(rig.room.finished_hands) == sum(step.hands for step in steps)
    Homework(rig).check(key, PLANS[key].homework)
