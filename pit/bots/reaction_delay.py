"""Human timing for a bot: it looks, and what it chose lands a moment later."""

from random import Random

from pit.bots.bot import AnyBot, sight_of
from pit.classroom.events import BotPace
from pit.core.commands import Command
from pit.games.table import Table

REACTION_MS = (1000, 3000)
SLOWNESS: dict[BotPace, float] = {"slow": 1.5, "human": 1.0, "fast": 0.5}


def reaction_ms(rng: Random, pace: BotPace) -> int:
    return round(rng.uniform(*REACTION_MS) * SLOWNESS[pace])


class ReactionDelay:
    """One bot at one seat. No quote can be taken by it sooner than a thumb could."""

    def __init__(self, bot: AnyBot, seat: int, rng: Random) -> None:
        self.seat = seat
        self.chosen: Command | None = None
        self._bot = bot
        self._rng = rng

    def look(self, table: Table, ms: int, pace: BotPace = "human") -> int:
        """Set `chosen` from what the seat sees now, and return the time at which that lands."""
        if table.owes_belief(self.seat):
            self.chosen = self._bot.answer_check(sight_of(table, self.seat, ms))
        else:
            self.chosen = None if table.holds.view() else self._bot.act(sight_of(table, self.seat, ms))
        return ms + reaction_ms(self._rng, pace)
