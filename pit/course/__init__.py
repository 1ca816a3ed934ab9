"""A course: classes that share one roster, one grade and one season.

`state` is what is stored, and `enrolment` changes its roster. The rest is worked out from those and each
class's turnout: `people` says who each player is, `grades` makes the table, `season` the standings, and
`term` holds them together. `erasing` takes one person out of a class's log.
"""
