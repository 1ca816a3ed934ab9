"""The built-in Figgie bots."""

from pit.bots.figgie.counter import Counter
from pit.bots.figgie.noise import Noise
from pit.bots.figgie.reader import Reader

__all__ = ["LEVELS", "Counter", "Noise", "Reader"]

LEVELS = {"noise": Noise, "counter": Counter, "reader": Reader}
