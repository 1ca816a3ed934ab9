"""The built-in card-sum bots."""

from pit.bots.cardsum.counter import Counter
from pit.bots.cardsum.noise import Noise
from pit.bots.cardsum.reader import Reader

__all__ = ["LEVELS", "Counter", "Noise", "Reader"]

LEVELS = {"noise": Noise, "counter": Counter, "reader": Reader}
