"""A class's finished hands, pooled into luck, standings, recaps and slides in the same way for any game.

`tables` analyses each settled table once. From those come `luck` and the `standings`, each student's
`recaps`, and the class's `slides`, which have each game's findings, the shared `topics`, and a split room's
`effects`.
"""
