"""A small lesson plan, and the instructor's way through any plan."""

from pit.jobs.plans import read_upload
from pit.library.lessons import PlanLibrary

PLAN = """\
title = "A café's market"
level = "Beginners"
minutes = 20
goals = ["Tell a bid from an offer.", "Trade once."]
homework = "Chart the **prices**."

[[steps]]
kind = "join"
title = "Join"
minutes = 2

[[steps]]
kind = "poll"
title = "Which is dearer?"
minutes = 3
choices = ["The bid", "The offer"]
answer = "The offer"
notes = "Confidential: most get it wrong."

[[steps]]
kind = "hands"
title = "Trade"
minutes = 5
hands = 2
text = \"\"\"
- Buy **low**.
- Sell high.
\"\"\"

[steps.rules]
preset = "transaction-tax"
trading_seconds = 30
hints = true

[[steps]]
kind = "reshuffle"
title = "New tables"
minutes = 1

[[steps]]
kind = "debrief"
title = "Findings"
minutes = 4
topics = ["luck", "standings"]

[[steps]]
kind = "exit"
title = "What did you learn?"
minutes = 5
"""
JOIN, POLL, HANDS, RESHUFFLE, DEBRIEF, EXIT = range(6)


def upload(rig, text=PLAN):
    with rig.store.transaction():
        library = PlanLibrary(rig.store)
        key, _ = library.save(*read_upload(text.encode(), "mine.toml", library.pictures.names()))
    return key


def start(rig, text=PLAN):
    rig.console.do("start_lesson", plan=upload(rig, text))


def press(rig, move="next"):
    rig.console.do(**rig.console.views["lesson"]["moves"][move])


def play_out(rig):
    while rig.room.active_hand:
        rig.wait()
