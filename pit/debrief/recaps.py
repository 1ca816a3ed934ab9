"""One student's own result, in the words that their phone shows."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypedDict

from pit.core.money import CENTS
from pit.debrief.analyst import analyst_of, parts_shown
from pit.debrief.hands import AnalysedHand, Fill, fills_of
from pit.debrief.parts import PLAY, Part
from pit.debrief.wording import number


class ShownPart(TypedDict):
    key: str
    label: str
    explanation: str
    cents: int


class BestTrade(TypedDict):
    """`text` may hold suit characters. `edge_cents` is the gain that the student's own cards promised."""

    hand: int
    table: int
    ms: int
    trade: int
    """Its number among the table's trades, from 1."""
    edge_cents: int
    text: str


class HandRecap(TypedDict):
    """One hand. It `counted` towards the student's bank unless it was practice or a bot took the seat.

    `luck_and_play` and `parts` each add up to its profit. It is `matched` if other tables had its cards.
    """

    game: str
    rules_name: str
    hand: int
    table: int
    seat: int
    practice: bool
    counted: bool
    trades: int
    profit_cents: int
    without_luck_cents: int
    matched: bool
    luck_and_play: list[ShownPart]
    parts: list[ShownPart]
    best_trade: BestTrade | None
    beliefs: list[str]


class Recap(TypedDict):
    """A student's `hands` in order, with totals over those that counted. Both splits are by game."""

    hands: list[HandRecap]
    profit_cents: int
    without_luck_cents: int
    luck_and_play: dict[str, list[ShownPart]]
    parts: dict[str, list[ShownPart]]
    best_trade: BestTrade | None


def hand_recaps(hand: AnalysedHand) -> dict[int, HandRecap]:
    """The story of each student at the table, by their id. There are none if its analysis failed."""
    if hand.failed:
        return {}
    analyst, record = analyst_of(hand.game), hand.record
    shown = parts_shown([hand])
    own_fills: dict[int, list[Fill]] = defaultdict(list)
    for fill in fills_of(hand.trades):
        if not hand.bot_at(fill.seat, fill.trade["ms"]):
            own_fills[fill.seat].append(fill)
    own_beliefs: dict[int, list[str]] = defaultdict(list)
    for answer in hand.beliefs:
        if not answer["bot"]:
            own_beliefs[answer["seat"]].append(analyst.belief_on_a_phone(answer))
    return {
        student: HandRecap(
            game=hand.game,
            rules_name=record["rules_name"],
            hand=record["hand"],
            table=record["table"],
            seat=place,
            practice=record["practice"],
            counted=not record["practice"] and seat["student"] is not None,
            trades=len(own_fills[place]),
            profit_cents=seat["profit_cents"],
            without_luck_cents=hand.without_luck_cents(place),
            matched=hand.luck[place].matched,
            luck_and_play=_luck_and_play(hand, place),
            parts=[_shown(part, seat["parts_cents"][part.key]) for part in shown],
            best_trade=_best_trade(hand, own_fills[place]),
            beliefs=own_beliefs[place],
        )
        for place, (student, seat) in enumerate(zip(hand.analysis["students"], hand.seats, strict=True))
        if student is not None
    }


def recap(hands: Sequence[HandRecap]) -> Recap:
    counted = [story for story in hands if story["counted"]]
    totals: dict[str, dict[str, ShownPart]] = defaultdict(dict)
    for story in counted:
        for part in story["parts"]:
            totals[story["game"]].setdefault(part["key"], {**part, "cents": 0})["cents"] += part["cents"]
    best_trades = [story["best_trade"] for story in counted if story["best_trade"]]
    luck_and_play = {
        game: [
            _shown(
                part, sum(each["luck_and_play"][place]["cents"] for each in counted if each["game"] == game)
            )
            for place, part in enumerate((analyst_of(game).luck.part, PLAY))
        ]
        for game in totals
    }
    return Recap(
        hands=list(hands),
        profit_cents=sum(story["profit_cents"] for story in counted),
        without_luck_cents=sum(story["without_luck_cents"] for story in counted),
        luck_and_play=luck_and_play,
        parts={game: list(parts.values()) for game, parts in totals.items()},
        best_trade=max(best_trades, key=lambda trade: trade["edge_cents"], default=None),
    )


def _shown(part: Part, cents: int) -> ShownPart:
    return ShownPart(key=part.key, label=part.label, explanation=part.explanation, cents=cents)


def _luck_and_play(hand: AnalysedHand, seat: int) -> list[ShownPart]:
    model = analyst_of(hand.game).luck
    luck = model.part._replace(explanation=model.explanation(hand, seat))
    return [_shown(luck, hand.luck[seat].cents), _shown(PLAY, hand.without_luck_cents(seat))]


def _best_trade(hand: AnalysedHand, fills: list[Fill]) -> BestTrade | None:
    if not fills:
        return None
    best = max(fills, key=lambda fill: fill.edge)
    price, goods = best.trade["price"], analyst_of(hand.game).goods_on_a_phone(best.trade)
    # A whole number could equal the price, and hide which way the trade went.
    worth = number(best.worth, 0 if abs(best.worth - price) >= 1 else 1)
    text = (
        f"You {'bought' if best.sign > 0 else 'sold'} {goods} at {number(price, 0)}. "
        f"The cards you could see made {'it' if best.lots == 1 else 'each'} worth about {worth}"
        f"{'.' if best.edge >= 0 else ', though the market may have told you more.'}"
    )
    return BestTrade(
        hand=hand.record["hand"],
        table=hand.record["table"],
        ms=best.trade["ms"],
        trade=hand.number_of(best.trade),
        edge_cents=round(best.edge * CENTS),
        text=text,
    )
