from itertools import combinations, permutations
from math import comb, prod
from statistics import fmean, pstdev

import pytest

from tests.cli.running import complaint, json_lines, printed

SUITS = ["spades", "clubs", "hearts", "diamonds"]


def goal(*arguments):
    (answer,) = json_lines("odds", "figgie", *arguments)
    assert list(answer["goal"]) == SUITS
    return answer["goal"]


def test_figgie_odds_count_the_ways_to_deal_the_hand():
    ways = dict.fromkeys(SUITS, 0)
    for deck in set(permutations((12, 10, 10, 8))):
        ways[SUITS[deck.index(12) ^ 1]] += prod(map(comb, deck, (5, 2, 2, 1)))
    total = sum(ways.values())
    assert goal("--hand", "5,2,2,1") == pytest.approx({suit: count / total for suit, count in ways.items()})


def test_floors_that_show_eleven_spades_prove_the_goal():
    assert goal("--hand", "3,2,3,2", "--floor", "4,0,0,0", "--floor", "4,0,0,0")["clubs"] == pytest.approx(1)


def test_figgie_odds_follow_the_rules_suit_sizes(tmp_path):
    file = tmp_path / "long.toml"
    file.write_text('game = "figgie"\nsuit_sizes = [25, 5, 5, 5]')
    assert goal("--hand", "0,0,6,2", "--rules", file)["diamonds"] == pytest.approx(1)


@pytest.mark.parametrize(("typed", "known"), [("7,3", [7, 3]), ("−6", [-6]), ("", [])])
def test_cardsum_odds_match_every_possible_deal(typed, known):
    unseen = [card for card in (*range(1, 11), -6, 12) if card not in known]
    sums = [sum(known) + sum(rest) for rest in combinations(unseen, 6 - len(known))]
    (answer,) = json_lines("odds", "cardsum", "--players", 3, f"--cards={typed}")
    assert answer == pytest.approx({"mean": fmean(sums), "sd": pstdev(sums)})


def test_odds_in_words():
    assert "Expected sum 30.40" in " ".join(printed("odds", "CardSum", "--cards=7,3").split())
    assert printed("odds", "figgie", "--hand", "2 2 2 2").count("25.0%") == 4


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("figgie --hand 3,2,3", "counts 3 suits"),
        ("figgie --hand 3,2,3,x", 'cannot read "x"'),
        ("figgie --hand 3,2,3,3", "not 11"),
        ("figgie --hand=-1,4,4,3", "cannot be negative"),
        ("figgie --hand 3,2,3,2 --floor 10,0,0,0", "No deck"),
        ("figgie --hand 3,2,3,2 --floor 6,5,0,0", "each was dealt 10"),
        ("figgie --hand 3,2,3,2" + " --floor 1,0,0,0" * 4, "3 opponents"),
        ("cardsum --players 2", "--players"),
        ("cardsum --cards=11", "no card worth 11"),
        ("cardsum --cards=7,7", "only 1 worth 7, not 2"),
        ("cardsum --cards=1,2,3,4,5,6,7", "Only 6 cards are in play"),
        ("cardsum --cards=2.5", 'cannot read "2.5"'),
    ],
)
def test_impossible_input_names_its_cause(arguments, cause):
    assert cause in complaint("odds", *arguments.split(), "--json")


def test_more_players_than_a_fixed_deck_can_serve(tmp_path):
    file = tmp_path / "one.toml"
    file.write_text('game = "cardsum"\nsuits = 1')
    assert "10 players need 13 cards" in complaint("odds", "cardsum", "--players", 10, "--rules", file)
