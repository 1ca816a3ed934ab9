"""Hosted tables: students deal their own hands, at open tables or each alone against bots.

A hosted hand is one table with a clock of its own. It is numbered, logged and paid like any hand of its
class, so the same code records, replays and analyses it.

`state` is folded from `events`. Students send `commands`, and `upkeep` does what nobody asks for. Both start
hands through `dealing`.
"""
