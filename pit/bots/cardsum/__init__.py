"""The built-in card-sum bots."""

from pit.bots.cardsum.counter import Counter
from pit.bots.cardsum.noise import Noise
from pit.bots.cardsum.reader import Reader
from pit.bots.cardsum.steady import Steady

__all__ = ["LEVELS", "Counter", "Noise", "Reader", "Steady"]

LEVELS = {"noise": Noise, "counter": Counter, "steady": Steady, "reader": Reader}
