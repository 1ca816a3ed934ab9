"""The replay of a hand with too many actions to send. Most of its steps sum up a stretch of trading."""

from itertools import islice
from math import ceil
from typing import Any

from pit.analysis.hands import Json
from pit.analysis.wording import count, number
from pit.classroom.records import SettledTable
from pit.core.events import Reveal, Settlement
from pit.games.holds import BeliefsAsked, BeliefsClosed, BeliefStated, Waiting
from pit.games.table import BellRung, Table
from pit.replay.narrator import Action, Narrator, Step, actions

MOST_ACTIONS = 5000
STRETCHES = 400
NOTABLE_TRADES = 100
MOST_SEATS_WITH_BELIEFS = 12

_ALWAYS_TOLD = (Reveal, Settlement, BeliefsAsked, BeliefsClosed, Waiting, BellRung)


def is_too_long(settled: SettledTable, narrator: Narrator[Any]) -> bool:
    return len(settled.entries) > MOST_ACTIONS and any(islice(actions(settled, narrator), MOST_ACTIONS, None))


class Summary:
    """A hand in a bounded number of `steps`, with the `facts` to go with them and each seat's story.

    Of the trades, `facts` keeps each step's lowest, highest and last. A story has a seat's last trade in each
    step, so its account is exact at every one.
    """

    def __init__(self, settled: SettledTable, narrator: Narrator[Any]) -> None:
        self._narrator = narrator
        self._trades = narrator.hand.trades
        self._charted: set[int] = set()
        self._stretch = 0
        self._stepped = 0
        self.actions = 0
        self.steps: list[Step] = []
        self.stories: list[list[Json]] = [[] for _ in narrator.hand.seats]
        self._follow(settled)

    def facts(self) -> Json:
        facts = self._narrator.facts()
        return facts | {"trades": [facts["trades"][at] | {"number": at + 1} for at in sorted(self._charted)]}

    def _follow(self, settled: SettledTable) -> None:
        few_seats = len(self.stories) <= MOST_SEATS_WITH_BELIEFS
        always_told = (*_ALWAYS_TOLD, BeliefStated) if few_seats else _ALWAYS_TOLD
        notable, stride = self._notable(), ceil(len(settled.entries) / STRETCHES)

        def stands_alone(action: Action) -> bool:
            return not action.place or action.trade in notable or isinstance(action.event, always_told)

        for action, table, following in actions(settled, self._narrator):
            self.actions += 1
            self._stretch += 1
            if action.trade is not None:
                self._add_to_stories(action.trade, action.text, table)
            if (
                not following
                or stands_alone(action)
                or stands_alone(following)
                or action.place // stride != following.place // stride
            ):
                self._end_step(action, table)

    def _notable(self) -> set[int]:
        """The place of the trade that moved the most money, in each of some equal parts of the tape."""
        places, size = range(len(self._trades)), ceil(len(self._trades) / NOTABLE_TRADES) or 1
        return {
            max(places[start : start + size], key=lambda at: self._narrator.stake(self._trades[at]))
            for start in places[::size]
        }

    def _add_to_stories(self, place: int, text: str, table: Table) -> None:
        trade = self._trades[place]
        told = {"number": place + 1, "ms": trade.ms, "price": trade.price, "text": text}
        for seat in (trade.buyer, trade.seller):
            story = self.stories[seat]
            own = story[-1]["own"] + 1 if story else 1
            if story and story[-1]["number"] > self._stepped:
                story.pop()
            story.append(told | {"own": own, "account": self._narrator.account(table, seat)})

    def _end_step(self, last: Action, table: Table) -> None:
        frame = self._narrator.brief_frame(table)
        prices = {at: self._trades[at].price for at in range(self._stepped, frame["trades"])}
        text = last.text if self._stretch == 1 else _in_sum(self._stretch, list(prices.values()))
        if prices:
            price_at = prices.__getitem__
            self._charted |= {min(prices, key=price_at), max(prices, key=price_at), max(prices)}
        self.steps.append(Step(last.ms, text, frame))
        self._stretch, self._stepped = 0, frame["trades"]


def _in_sum(actions: int, prices: list[int]) -> str:
    if not prices:
        return f"{count(actions, 'action')}, with no trade."
    span = " to ".join(number(price, 0) for price in sorted({min(prices), max(prices)}))
    return f"{count(actions, 'action')}, with {count(len(prices), 'trade')} at {span}."
