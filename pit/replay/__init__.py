"""The replay of a settled table: one action at a time, or in a `summary` if there are too many.

Each game's narrator is in the module of its name.
"""
