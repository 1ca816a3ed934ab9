"""A final: a hand that is seated by the standings, and the calls of those who watch it.

`seating` says who plays, `calls` takes and counts the watchers' guesses, and `state` has their events.
"""
