from collections import Counter
from itertools import product
from math import comb, prod
from random import Random

import pytest

from pit.games.figgie import FiggieRules
from pit.games.figgie.cards import SUITS, decks, goal_of
from pit.games.figgie.dealing import payouts
from pit.games.figgie.odds import ImpossibleCards, Tally, goal_odds_from_hand, odds_for

STANDARD = (12, 10, 10, 8)


def cards(counts):
    return dict(zip(SUITS, map(int, counts.split() if isinstance(counts, str) else counts), strict=True))


def without(seat, items):
    return items[:seat] + items[seat + 1 :]


def deals(left, minimums, size):
    """Deal seat by seat: every list of hands that meets the minimums, with the number of ways to get it."""
    if not minimums:
        yield [], 1
        return
    for hand in product(*(range(minimums[0][suit], n + 1) for suit, n in zip(SUITS, left, strict=True))):
        if sum(hand) == size:
            for rest, ways in deals([n - x for n, x in zip(left, hand, strict=True)], minimums[1:], size):
                yield [cards(hand), *rest], ways * prod(map(comb, left, hand))


def brute_force(sizes, hand, minimums, possible):
    ways = Counter()
    for deck in decks(sizes):
        if (goal := goal_of(deck)) in possible:
            left = [size - hand[suit] for suit, size in zip(SUITS, deck, strict=True)]
            for hands, count in deals(left, minimums, sum(hand.values())):
                ways[deck, tuple(each[goal] for each in hands)] += count * prod(
                    map(comb, deck, hand.values())
                )
    return {key: count / ways.total() for key, count in ways.items()}


def traded_hand(rng, sizes, seats):
    deck = rng.choice(decks(sizes))
    pile = [suit for suit, size in zip(SUITS, deck, strict=True) for _ in range(size)]
    rng.shuffle(pile)
    hands = [{suit: pile[seat::seats].count(suit) for suit in SUITS} for seat in range(seats)]
    tally = Tally(seats)
    for _ in range(20 * seats):
        (buyer, seller), suit = rng.sample(range(seats), 2), rng.choice(SUITS)
        if hands[seller][suit] + tally.nets[seller][suit]:
            tally.trade(buyer, seller, suit)
    return goal_of(deck), hands, tally


@pytest.mark.parametrize(
    ("hand", "minimums", "expected"),
    [
        ("5 2 2 1", [], [0.185397, 0.493916, 0.135290, 0.185397]),
        ("3 2 3 2", [], [0.210526, 0.289474, 0.210526, 0.289474]),
        ("3 2 3 2", ["2 0 0 0", "2 0 0 0", "1 0 0 0"], [0.164678, 0.438465, 0.164678, 0.232180]),
        ("2 2 2 2", ["2 0 0 0", "1 0 1 0", "1 0 0 1", "2 0 0 0"], [0.172866, 0.457057, 0.185038, 0.185038]),
    ],
)
def test_known_odds(hand, minimums, expected):
    goal = odds_for(STANDARD, cards(hand), [cards(each) for each in minimums]).goal
    assert list(goal.values()) == pytest.approx(expected, abs=1e-6)


@pytest.mark.parametrize("seats", [4, 5])
@pytest.mark.parametrize("sizes", [STANDARD, (13, 11, 9, 7), (16, 8, 8, 8), (37, 1, 1, 1)])
@pytest.mark.parametrize(("tipped", "bonus"), [(False, True), (True, False)])
def test_odds_and_payouts_match_brute_force(sizes, seats, tipped, bonus):
    rules = FiggieRules(suit_sizes=sizes, majority_bonus=bonus)
    goal, (hand, *_), tally = traded_hand(Random(f"{sizes}{seats}{tipped}"), sizes, seats)
    possible = {goal, "spades"} if tipped else SUITS
    expected = brute_force(sizes, hand, tally.minimums[1:], possible)

    odds = odds_for(sizes, hand, tally.minimums[1:], possible)

    joint = {
        (each.deck, tuple(dealt)): chance
        for each in odds.decks
        for dealt, chance in zip(each.dealt.tolist(), each.chances, strict=True)
        if chance
    }
    assert joint == pytest.approx(expected)
    payout = 0
    for (deck, dealt), chance in expected.items():
        suit = goal_of(deck)
        held = [n + net[suit] for n, net in zip([hand[suit], *dealt], tally.nets, strict=True)]
        payout += chance * payouts(rules, held)[0]
    held = {suit: hand[suit] + tally.nets[0][suit] for suit in SUITS}
    assert odds.expected_payout_cents(rules, held, tally.nets[1:]) == pytest.approx(payout, abs=1)


@pytest.mark.parametrize("hand", ["5 2 2 1", "0 0 0 8", "2 2 2 2", "10 0 0 0"])
@pytest.mark.parametrize("possible", [SUITS, ("spades", "clubs"), ("hearts",)])
def test_the_quick_odds_of_one_hand_agree(hand, possible):
    quick = goal_odds_from_hand((14, 10, 10, 6), cards(hand), possible)
    assert quick == pytest.approx(odds_for((14, 10, 10, 6), cards(hand), possible=possible).goal)


def test_open_hands_prove_the_goal():
    goal, hands, _ = traded_hand(Random(1), STANDARD, 5)
    assert odds_for(STANDARD, hands[0], hands[1:]).goal[goal] == pytest.approx(1)


def test_a_floor_is_the_most_that_a_seat_has_been_down():
    tally = Tally(4)
    for buyer, seller in [(0, 1), (0, 1), (1, 0), (2, 1)]:
        tally.trade(buyer, seller, "clubs")
    assert [minimums["clubs"] for minimums in tally.minimums] == [0, 2, 0, 0]
    assert [net["clubs"] for net in tally.nets] == [1, -2, 1, 0]


def test_what_two_trades_were_worth_to_each_side():
    hands = [cards(each) for each in ("5 2 2 1", "3 3 2 2", "2 2 3 3", "2 1 3 4")]
    before, after, gains = Tally(4), Tally(4), [0, 0, 0, 0]
    for buyer, seller, suit, price in [(0, 1, "clubs", 8), (2, 0, "spades", 5)]:
        after.trade(buyer, seller, suit)
        for seat, cash in ((buyer, -price), (seller, price)):
            odds = odds_for(STANDARD, hands[seat], without(seat, after.minimums))
            for sign, tally in ((-1, before), (1, after)):
                held = {each: hands[seat][each] + tally.nets[seat][each] for each in SUITS}
                gains[seat] += sign * odds.expected_payout_cents(
                    FiggieRules(), held, without(seat, tally.nets)
                )
            gains[seat] += cash * 100
        before.trade(buyer, seller, suit)
    assert [round(cents) for cents in gains] == [1517, -613, 574, 0]


@pytest.mark.parametrize(
    ("hand", "minimums", "possible", "cause"),
    [
        ("3 2 3 1", [], SUITS, "not 9"),
        ("11 -1 0 0", [], SUITS, "negative"),
        ("3 2 3 2", ["-1 0 0 0"], SUITS, "negative"),
        ("3 2 3 2", ["0 0 0 0"] * 4, SUITS, "3 opponents, but 4"),
        ("3 2 3 2", [f"{10**30} 0 0 0"], SUITS, "each was dealt 10"),
        ("8 2 0 0", ["5 0 0 0"], SUITS, "No deck with suits of 12, 10, 10, 8"),
        ("8 2 0 0", ["3 0 0 0"], ["hearts"], "fits the tip"),
    ],
)
def test_impossible_cards_are_refused_with_the_cause(hand, minimums, possible, cause):
    with pytest.raises(ImpossibleCards, match=cause):
        odds_for(STANDARD, cards(hand), [cards(each) for each in minimums], possible)


def test_one_hand_that_fits_no_deck_is_refused():
    with pytest.raises(ImpossibleCards, match="No deck"):
        goal_odds_from_hand((37, 1, 1, 1), cards("5 5 0 0"))
