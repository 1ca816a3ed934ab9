"""How often, and how fully, the phones at a large table are sent it: about 4 kB a second, however busy."""

from weakref import WeakKeyDictionary

from pit.classroom.hand import SeatedTable
from pit.games.game import View

FEWEST_SEATS = 13
# Each gap grows with the table, up to its longest.
PRICES_MS_A_SEAT, LONGEST_PRICES_MS = 5, 170
DETAILS_MS_A_SEAT, LONGEST_DETAILS_MS = 10, 1000
# What it takes to send to each phone, several times over, so that the other classes have their turn.
SENDING_MS_A_SEAT = 0.17


def is_crowded(table: SeatedTable) -> bool:
    return len(table.players) >= FEWEST_SEATS


def gap_ms(table: SeatedTable) -> int:
    """The least time between two updates."""
    seats = len(table.players)
    return max(min(seats * PRICES_MS_A_SEAT, LONGEST_PRICES_MS), int(seats * SENDING_MS_A_SEAT))


class CrowdedMarkets:
    """Every update has the prices. The details, such as the tape and the chart, come with fewer."""

    def __init__(self) -> None:
        self._detailed = WeakKeyDictionary[SeatedTable, tuple[int, View]]()

    def market(self, table: SeatedTable, now: int) -> tuple[View, bool]:
        """The market to send, and whether details are being held back from it."""
        engine, (due, earlier) = table.engine, self._detailed.get(table, (now, None))
        whole = engine.game.crowd_view(engine.public_view(), None)
        prices = engine.game.crowd_view(engine.public_view(), earlier)
        if earlier is not None and (prices == whole or now < due):
            return prices, prices != whole
        self._detailed[table] = now + min(len(table.players) * DETAILS_MS_A_SEAT, LONGEST_DETAILS_MS), whole
        return whole, False
