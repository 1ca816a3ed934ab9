"""The analysis of one settled table. It is the slow step, so it is done once and cached."""

from pit.classroom.records import SettledTable, hand_record
from pit.classroom.room import Classroom
from pit.debrief.analyst import analyst_of
from pit.debrief.hands import AnalysedHand

METHOD = 5
"""Raise it with any change to a record, an analysis, a story or a finding, and caches are made afresh."""


def analyse(room: Classroom, settled: SettledTable) -> AnalysedHand:
    """Seats go by their aliases, since a typed name can change later. `named` brings those back."""
    record = hand_record(room, settled, anonymous=True)
    analysis = analyst_of(record["game"]).analyse(record, settled.table.play)
    return AnalysedHand(record, analysis | {"students": [each.student for each in settled.table.players]})


def named(hand: AnalysedHand, names: dict[int, str]) -> AnalysedHand:
    """The hand with `names` for the students who have one there."""
    seats = [
        seat | {"name": names.get(student, seat["name"])}
        for seat, student in zip(hand.record["seats"], hand.analysis["students"], strict=True)
    ]
    return AnalysedHand(hand.record | {"seats": seats}, hand.analysis)
