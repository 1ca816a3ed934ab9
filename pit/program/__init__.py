"""The side of `pit bot` that runs on its author's computer, and knows a class only by its views.

`link` is the socket, `views` rebuilds a `Sight` from what comes over it, `player` decides what to send,
and `session` runs the three. `tokens` lets a program that is run again be the same player.
"""
