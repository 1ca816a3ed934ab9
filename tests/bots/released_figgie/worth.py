"""What a Figgie card is worth, with the race for the majority still to be run."""

from statistics import fmean

import numpy as np

from pit.games.figgie.cards import DECK_SIZE, SUITS
from pit.games.figgie.odds import Counts, Weights
from pit.games.figgie.rules import FiggieRules
from tests.bots.released_figgie.beliefs import Belief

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


def card_worths(
    rules: FiggieRules, belief: Belief, held: Counts, nets: Counts | Weights, time_left: float
) -> Weights:
    """Two rows of dollars by suit: the worth of the last card `held`, and of one more.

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
    payouts = _payouts(rules, counts, sizes, wins)
    worths: Weights = ((payouts[1:] - payouts[:-1]) * belief.chances) @ SUIT_COLUMNS[belief.goals]
    return worths


def usual_worths(rules: FiggieRules) -> Weights:
    """The worth of one more goal card to a player who knows nothing of their rivals, by the number held."""
    size, counts = fmean(sorted(rules.suit_sizes)[:-1]), np.arange(DECK_SIZE, dtype=float)
    return np.diff(_payouts(rules, counts, size, _chance_of_lead(counts - USUAL_MAJORITY * size, USUAL_BLUR)))


def _payouts(rules: FiggieRules, counts: Counts | Weights, sizes: Counts | float, wins: Weights) -> Weights:
    if not rules.majority_bonus:
        return rules.pot * counts / sizes
    return rules.card_value * counts + (rules.pot - rules.card_value * sizes) * wins


def _chance_of_lead(ahead: Weights, blur: Weights | float) -> Weights:
    chances: Weights = (1 + np.tanh(ahead / blur / 2)) / 2
    return chances
