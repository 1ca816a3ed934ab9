"""Each game's bots, analyst and narrator. The layers below know its rules alone: see `games.registry`."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from typing import Any

from pit.analysis import cardsum, figgie
from pit.analysis.analyst import Analyst
from pit.analysis.hands import AnalysedHand
from pit.bots import cardsum as cardsum_bots
from pit.bots import figgie as figgie_bots
from pit.bots.bot import AnyBot
from pit.games.cardsum import CARD_SUM
from pit.games.figgie import FIGGIE
from pit.games.table import Table
from pit.replay.cardsum import CardSumNarrator
from pit.replay.figgie import FiggieNarrator
from pit.replay.narrator import Narrator


@dataclass(frozen=True)
class Registration:
    bots: Mapping[str, type[AnyBot]]
    analyst: Analyst[Any]
    narrator: type[Narrator[Any]]


CATALOG = {
    FIGGIE.name: Registration(figgie_bots.LEVELS, figgie.ANALYST, FiggieNarrator),
    CARD_SUM.name: Registration(cardsum_bots.LEVELS, cardsum.ANALYST, CardSumNarrator),
}


def levels_of(game: str) -> dict[str, type[AnyBot]]:
    """A game's built-in bots, by name."""
    return dict(CATALOG[game].bots)


def analyst_of(game: str) -> Analyst[Any]:
    return CATALOG[game].analyst


def narrator_of(hand: AnalysedHand, settled: Table, unpaid: Collection[int] = ()) -> Narrator[Any]:
    return CATALOG[hand.game].narrator(hand, settled, unpaid)
