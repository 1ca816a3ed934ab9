"""What a Figgie card is worth, with the race for the majority still to be run."""

from statistics import fmean
from typing import NamedTuple

import numpy as np

from pit.bots.figgie.beliefs import Belief
from pit.games.figgie.cards import DECK_SIZE, SUITS
from pit.games.figgie.odds import Counts, Weights
from pit.games.figgie.rules import FiggieRules

# All in cards. With the whole hand left, rivals will yet gather more, and the race is less sure.
LEAST_SOFTNESS = 0.05
DOUBT = 0.7
GATHERING = 0.8
LEAST_BLUR = 0.5
BLUR_OF_DOUBT = 0.2
BLUR_OF_TIME = 0.9
# The chance that a card bought comes from the leader, or that a card sold goes to them.
FROM_LEADER = 0.3

# The majority usually takes about this share of the goal cards, give or take this many cards.
USUAL_MAJORITY, USUAL_BLUR = 0.45, 1.1

STEPS = np.array([[-1], [0], [1]])
SUIT_COLUMNS = np.eye(len(SUITS))


class Worth(NamedTuple):
    """The parts of a card's expected worth in dollars."""

    face: float
    """What it pays apart from the bonus."""
    even_share: float
    """Its part of the bonus, if that were spread over all the goal cards."""
    last_bonus: float
    """The bonus that would be lost with the last card held."""
    next_bonus: float
    """The bonus that would be gained with one more."""


def card_worths(
    rules: FiggieRules, belief: Belief, held: Counts, nets: Counts | Weights, time_left: float
) -> list[Worth]:
    """A card's worth in each suit, to a player who has `held`.

    `nets` has each rival's bought minus sold, and `time_left` runs from 1 at the deal to 0 at the bell.
    """
    sizes, mine = belief.goal_sizes, held[belief.goals]
    counts = mine + STEPS
    # A soft maximum, since of several rivals who seem level one will turn out to be ahead.
    softness = LEAST_SOFTNESS + DOUBT * belief.doubt + GATHERING * time_left
    theirs = belief.dealt + nets.T[belief.goals]
    lead = softness * np.logaddexp.reduce(theirs / softness[:, None], axis=1)
    lead = np.minimum(lead - FROM_LEADER * STEPS, sizes - counts)
    blur = LEAST_BLUR + BLUR_OF_DOUBT * belief.doubt + BLUR_OF_TIME * time_left
    wins = np.where(2 * counts > sizes, 1, _chance_of_lead(counts - lead, blur))
    face, bonus = _face_and_bonus(rules, sizes)
    by_deck = np.array([face, bonus / sizes, *(bonus * (wins[1:] - wins[:-1]))])
    return [Worth(*parts) for parts in ((by_deck * belief.chances) @ SUIT_COLUMNS[belief.goals]).T.tolist()]


def usual_worths(rules: FiggieRules) -> Weights:
    """The worth of one more goal card to a player who knows nothing of their rivals, by the number held."""
    size, counts = fmean(sorted(rules.suit_sizes)[:-1]), np.arange(DECK_SIZE, dtype=float)
    face, bonus = _face_and_bonus(rules, np.array([size]))
    return face + bonus * np.diff(_chance_of_lead(counts - USUAL_MAJORITY * size, USUAL_BLUR))


def _face_and_bonus(rules: FiggieRules, sizes: Counts | Weights) -> tuple[Weights, Weights]:
    """What one goal card pays, and what the majority does, for each size of the goal suit."""
    if not rules.majority_bonus:
        return rules.pot / sizes, np.zeros(len(sizes))
    face = np.full(len(sizes), float(rules.card_value))
    return face, rules.pot - face * sizes


def _chance_of_lead(ahead: Weights, blur: Weights | float) -> Weights:
    chances: Weights = (1 + np.tanh(ahead / blur / 2)) / 2
    return chances
