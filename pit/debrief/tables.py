"""The analysis of one settled table. It is the slow step, so it is done once and cached."""

import json
import logging
from dataclasses import replace

from pit.analysis.hands import AnalysedHand, fields_of, record_of
from pit.catalog import analyst_of
from pit.classroom.records import SettledTable, hand_record
from pit.classroom.room import Classroom
from pit.debrief.luck import with_luck
from pit.debrief.recaps import hand_recaps

log = logging.getLogger(__name__)

METHOD = 12
"""The cache's version. Raise it with any change to a hand, a recap or a slide, and caches are made afresh."""


def analyse(room: Classroom, settled: SettledTable) -> AnalysedHand:
    """A table's analysed hand, which is marked `failed` after a fault, so that other tables lose nothing.

    Seats go by their aliases, since a typed name can change later. `named` brings those back.
    """
    hand = unanalysed(room, settled)
    try:
        analyst_of(hand.game).analyse(hand, settled.table.engine)
        # Recaps are made as the hand is cached, where a fault would stop every export.
        hand_recaps(next(with_luck([hand])))
    except Exception:
        log.exception("Hand %s at table %s could not be analysed.", hand.number, hand.table)
        return replace(unanalysed(room, settled), failed=True)
    return hand


def unanalysed(room: Classroom, settled: SettledTable) -> AnalysedHand:
    """A table's hand, with only those derived fields that are the same in every game."""
    record = hand_record(room, settled, anonymous=True)
    hand: AnalysedHand = analyst_of(record["game"]).hand.from_json(record)
    hand.quotes_posted = sum(not quote.automatic for quote in hand.quotes)
    for seat, player in zip(hand.seats, settled.table.players, strict=True):
        seat.dealt_to = player.student
    for number, trade in enumerate(hand.trades, start=1):
        trade.number = number
        trade.bot = any(hand.seats[side].bot_at(trade.ms) for side in (trade.buyer, trade.seller))
    for answer in hand.beliefs:
        answer.bot = hand.seats[answer.seat].bot_at(answer.ms)
    return hand


def to_cache(hand: AnalysedHand) -> tuple[str, str]:
    """The JSON of a hand's record, and of its analysis: every field but the rules and the many quotes."""
    analysis = {key: value for key, value in fields_of(hand).items() if key not in ("rules", "quotes")}
    return json.dumps(record_of(hand)), json.dumps(analysis, default=fields_of)


def from_cache(record: str, analysis: str) -> AnalysedHand:
    """The inverse of `to_cache`."""
    values = json.loads(record) | json.loads(analysis)
    del values["hand"]
    hand: AnalysedHand = analyst_of(values["game"]).hand.from_json(values)
    return hand


def public_names(room: Classroom) -> dict[int, str]:
    """The names that anyone with the code may see. A student who was removed, perhaps for it, has none."""
    return {each.id: each.name for each in room.students.values() if each.status in ("in", "left")}


def named(hand: AnalysedHand, names: dict[int, str]) -> AnalysedHand:
    """The hand with `names` for the students who have one there."""
    seats = [replace(seat, name=names.get(seat.dealt_to or 0, seat.name)) for seat in hand.seats]
    return replace(hand, seats=seats)
