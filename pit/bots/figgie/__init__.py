"""The built-in Figgie bots."""

from pit.bots.figgie.levels import Counter, Noise

LEVELS = {"noise": Noise, "counter": Counter}
