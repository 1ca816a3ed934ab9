"""Reading options: tolerant of how they are typed, and never silently wrong."""

from dataclasses import replace
from typing import Literal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from pit.files.rules.file import NamedRules, read_rules_file, write_rules_file
from pit.games.figgie import FIGGIE, FiggieRules
from pit.games.option_kinds import as_typed, options_of
from pit.games.options import read_rules
from pit.games.registry import GAMES, standard_rules
from pit.games.rules import RulesError, option


def problems(game, **options):
    with pytest.raises(RulesError) as caught:
        read_rules({"game": game, **options})
    return {problem.option: problem.message for problem in caught.value.problems}


@pytest.mark.parametrize(
    ("game", "key", "typed", "meant"),
    [
        ("figgie", "trading_seconds", " 120 ", 120),
        ("figgie", "trading_seconds", "1,200", 1200),
        ("figgie", "trading_seconds", "120.0", 120),
        ("figgie", "trading_seconds", 120.0, 120),
        ("figgie", "trading_seconds", "\uff11\uff12", 12),
        ("figgie", "hints", "TRUE", True),
        ("figgie", "hints", "Yes", True),
        ("figgie", "majority_bonus", "false", False),
        ("figgie", "majority_bonus", "off", False),
        ("figgie", "insider", "GOAL", "goal"),
        ("figgie", "insider", "None", "none"),
        ("figgie", "suit_sizes", "13, 10, 9, 8", (13, 10, 9, 8)),
        ("figgie", "suit_sizes", "[13;10;9;8]", (13, 10, 9, 8)),
        ("figgie", "suit_sizes", "13 10 9 8", (13, 10, 9, 8)),
        ("figgie", "suit_sizes", ["13", 10, "9", 8], (13, 10, 9, 8)),
        ("cardsum", "cards", "1 to 15, 20 and −10", (*range(1, 16), 20, -10)),
        ("cardsum", "cards", "–2 to 1,100,", (-2, -1, 0, 1, 100)),
        ("cardsum", "spread_rule", "At most", "at_most"),
        ("cardsum", "suits", "AUTO", "auto"),
        ("cardsum", "suits", "2", 2),
        ("cardsum", "position_limit", "None", None),
        ("cardsum", "position_limit", "", None),
        ("cardsum", "position_limit", None, None),
        ("cardsum", "position_limit", "5", 5),
    ],
)
def test_values_are_read_as_they_were_meant(game, key, typed, meant):
    read = getattr(read_rules({"game": game, key: typed}), key)
    assert (read, type(read)) == (meant, type(meant))


def test_keys_and_the_game_may_be_in_any_case_and_spacing():
    typed = {"GAME": "Card Sum", "Table-Size": 4, "centre cards": 2, "maxLots": 3}
    assert read_rules(typed) == GAMES["cardsum"].rules(table_size=4, centre_cards=2, max_lots=3)


@pytest.mark.parametrize(
    ("game", "key", "typed", "message"),
    [
        (
            "cardsum",
            "max_lots",
            True,
            "Pit cannot read true as a whole number. Use a whole number from 1 to 100.",
        ),
        ("cardsum", "spread", 2.5, "cannot read 2.5 as a whole number"),
        ("cardsum", "spread", "2,5", 'cannot read "2,5" as a whole number'),
        ("cardsum", "spread", "1.000", 'cannot read "1.000" as a whole number'),
        ("cardsum", "spread", "2²", "as a whole number"),
        ("cardsum", "spread", "1 2", "as a whole number"),
        ("cardsum", "spread", float("inf"), "as a whole number"),
        ("cardsum", "spread", "", "This is empty."),
        ("cardsum", "spread", "9" * 5000, "too many digits"),
        ("cardsum", "hints", 1, "Pit cannot read 1 as on or off. Use true or false."),
        ("cardsum", "suits", "many", "Use a whole number from 1 to 100, or auto."),
        ("cardsum", "position_limit", False, "from 1 to 10,000, or none."),
        ("cardsum", "position_limit", 0, "0 is too small."),
        ("cardsum", "cards", "1-10", 'cannot read "1-10"'),
        ("cardsum", "cards", "10 to 1", "goes backwards"),
        ("cardsum", "cards", "1 to 999999999999", "too long"),
        ("cardsum", "cards", [1, True], "cannot read true"),
        (
            "cardsum",
            "cards",
            [1, 1000],
            "1000 is too large. Use a list of 2 to 100 whole numbers from −999 to 999.",
        ),
        ("figgie", "trading_seconds", 5, "5 is too small. Use a whole number from 10 to 3,600."),
        ("figgie", "trading_seconds", "4 minutes", 'cannot read "4 minutes"'),
        ("figgie", "insider", "yes", "Use none, colour or goal."),
        ("figgie", "suit_sizes", "20, 12, 8", "A list of 3 is too small. Use a list of 4 whole numbers"),
        ("figgie", "suit_sizes", "12, 10, 10, 9", "These sum to 41."),
        ("figgie", "trading_secnds", 60, "Figgie has no such option. Did you mean trading_seconds?"),
        ("figgie", "fee", 5, "Did you mean fee_cents?"),
        ("cardsum", "center_cards", 2, "Did you mean centre_cards?"),
        ("figgie", "zzz", 1, "Its options are trading_seconds, "),
        ("figgie", "Spread", 2, "This is an option of Card sum, and these rules are for Figgie."),
    ],
    ids=lambda value: str(value)[:20],
)
def test_a_bad_option_is_named_with_its_cause_and_fix(game, key, typed, message):
    assert message in problems(game, **{key: typed})[key]


def test_every_bad_option_is_reported_at_once():
    assert set(problems("figgie", pot="lots", hints="maybe", colour="red")) == {"pot", "hints", "colour"}


def test_one_option_in_two_spellings_is_refused():
    assert "given twice" in problems("figgie", pot=200, POT=400)["pot"]
    assert "given twice" in problems("figgie", Game="cardsum")["game"]


@pytest.mark.parametrize("game", ["poker", 3, None, ["figgie"]])
def test_an_unknown_game_lists_the_known_ones(game):
    assert 'game = "figgie" or game = "cardsum"' in problems(game)["game"]


@pytest.mark.parametrize("game", GAMES)
def test_every_option_reads_back_from_the_way_it_is_shown(game):
    typed = {key: as_typed(each.default) for key, each in options_of(game).items()}
    assert read_rules({"game": game, **typed}) == standard_rules(game)


ANYTHING = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text("0123456789-−,. toe\x1b\n"),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.text(max_size=3), inner, max_size=2),
    max_leaves=6,
)


@pytest.mark.parametrize("game", GAMES)
@settings(derandomize=True, deadline=None, max_examples=150)
@given(data=st.data())
def test_any_values_give_rules_or_printable_problems(game, data):
    keys = st.sampled_from(list(options_of(game))) | st.text(max_size=5)
    values = data.draw(st.dictionaries(keys, ANYTHING, max_size=2))
    try:
        rules = read_rules({**values, "game": game})
    except RulesError as error:
        said = str(error)
    else:
        said = rules.summary()[0]
        assert read_rules(rules.stored()) == rules
    assert said.isprintable()


def test_an_option_added_to_a_model_needs_no_other_change(monkeypatch, request):
    class Later(FiggieRules):
        jokers: int = option(0, "Jokers", "Extra cards.", ge=0, le=2)
        mood: Literal["calm", "wild"] = option("calm", "Mood", "How the room feels.", common=True)

    monkeypatch.setitem(GAMES, "figgie", replace(FIGGIE, rules=Later))
    options_of.cache_clear()
    request.addfinalizer(options_of.cache_clear)

    rules = read_rules({"game": "figgie", "Jokers": "2", "mood": "WILD"})
    assert (rules.jokers, rules.mood) == (2, "wild")
    assert problems("figgie", jokers=3) == {"jokers": "3 is too large. Use a whole number from 0 to 2."}
    assert read_rules_file(write_rules_file(NamedRules(rules, "Later")).encode(), "later.toml").rules == rules
