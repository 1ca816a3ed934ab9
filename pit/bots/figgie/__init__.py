"""The built-in Figgie bots."""

from pit.bots.figgie.counter import Counter
from pit.bots.figgie.noise import Noise
from pit.bots.figgie.reader import Reader, Steady

LEVELS = {"noise": Noise, "counter": Counter, "steady": Steady, "reader": Reader}
