"""The tables of a stored class's finished hands."""

from pit.classroom.records import settled_tables


def settled_in(store, room):
    return [each for hand in room.finished_hands for each in settled_tables(store.hand_log(room.code, hand))]
