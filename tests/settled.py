"""The tables of a stored class's finished hands."""


def settled_in(store, room):
    return list(store.settled_tables(room.code, room.finished_hands))
