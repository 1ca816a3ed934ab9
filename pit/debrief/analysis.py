"""The analysis of one settled table. It is the slow step, so it is done once and cached."""

import logging
from dataclasses import replace

from pit.classroom.records import SettledTable, hand_record
from pit.classroom.room import Classroom
from pit.debrief.analyst import analyst_of
from pit.debrief.hands import AnalysedHand, Json
from pit.debrief.luck import with_luck
from pit.debrief.recaps import hand_recaps

log = logging.getLogger(__name__)

METHOD = 9
"""Raise it with any change to a record, an analysis, a story or a finding, and caches are made afresh."""


def analyse(room: Classroom, settled: SettledTable) -> AnalysedHand:
    """Seats go by their aliases, since a typed name can change later. `named` brings those back.

    A fault costs the class this table's analysis and no more: the hand comes back as `failed`.
    """
    record = hand_record(room, settled, anonymous=True)
    students = {"students": [each.student for each in settled.table.players]}
    try:
        hand = AnalysedHand(
            record, analyst_of(record["game"]).analyse(record, settled.table.engine) | students
        )
        # They are told as the hand is cached, where a fault would stop every export.
        hand_recaps(next(with_luck([hand])))
    except Exception:
        log.exception("Hand %s at table %s could not be analysed.", record["hand"], record["table"])
        return AnalysedHand(record, _no_analysis(record) | students)
    return hand


def _no_analysis(record: Json) -> Json:
    return {
        "failed": True,
        "periods": [],
        "seats": [{"parts_cents": {}} for _ in record["seats"]],
        "trades": [{"lots": trade.get("lots", 1)} for trade in record["trades"]],
        "beliefs": [{} for _ in record["beliefs"]],
    }


def public_names(room: Classroom) -> dict[int, str]:
    """Anyone with the code may see these. A student who was removed, perhaps for their name, has none."""
    return {each.id: each.name for each in room.students.values() if each.status in ("in", "left")}


def named(hand: AnalysedHand, names: dict[int, str]) -> AnalysedHand:
    """The hand with `names` for the students who have one there."""
    seats = [
        seat | {"name": names.get(student, seat["name"])}
        for seat, student in zip(hand.record["seats"], hand.analysis["students"], strict=True)
    ]
    return replace(hand, record=hand.record | {"seats": seats})
