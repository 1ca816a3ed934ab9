"""The built-in Figgie bots."""

from pit.bots.figgie.counter import Counter
from pit.bots.figgie.noise import Noise
from pit.bots.figgie.reader import Reader

LEVELS = {"noise": Noise, "counter": Counter, "reader": Reader}
