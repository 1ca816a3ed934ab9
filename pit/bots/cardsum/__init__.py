"""The built-in card-sum bots."""

from pit.bots.cardsum.levels import Counter, Noise, Reader, Steady

LEVELS = {"noise": Noise, "counter": Counter, "steady": Steady, "reader": Reader}
