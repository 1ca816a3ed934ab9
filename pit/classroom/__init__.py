"""A class: its students, tables, hands and banks. Like the games, it has no server, database or clock.

`room` is the state, folded from `events`. It changes through `student_commands`, the `instructor`'s commands
and `hand_runner`, and is seen through `views`. The rest, by subject:

- who is here: `students`, `joining`, `names`, `appearance`, `programs`
- a hand: `hand`, `seating`, `opening`, `experiments`, and `final`, `hosted` and `small_class` for other kinds
- results: `records`, `ranking`, `honours`
- grades: `roster`, `roster_matching`, `participation`, `turnout`, `grades`
"""
