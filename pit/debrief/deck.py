"""A class's debrief as data."""

from collections.abc import Sequence

from pit.classroom.room import Classroom
from pit.debrief.hands import AnalysedHand, Json
from pit.debrief.standings import standings_of


def deck_of(room: Classroom, hands: Sequence[AnalysedHand]) -> Json:
    return {"standings": standings_of(room, hands)}
