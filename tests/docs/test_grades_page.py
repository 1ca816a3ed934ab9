"""The page on rosters and gradebooks names all that a script can rely on."""

import re
from dataclasses import fields
from pathlib import Path
from typing import get_args

from pit.classroom.roster import Person
from pit.classroom.roster_matching import Verdict
from pit.files.exports.scores import GRADE_COLUMNS

PAGE = Path(__file__).parents[2] / "docs/programming/rosters.md"


def test_every_field_column_and_verdict_is_named():
    named = set(re.findall(r"`(\w+)`", PAGE.read_text(encoding="utf-8")))
    assert {*GRADE_COLUMNS, *get_args(Verdict), *(each.name for each in fields(Person))} - named == set()
