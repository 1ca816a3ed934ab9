"""Settled hands in, findings out. What is particular to a game is in the package named after it."""
