"""Recaps: one student's own result, in the words that their phone shows. Each type here is its JSON."""

from collections import defaultdict
from collections.abc import Sequence
from typing import TypedDict

from pit.analysis.analyst import FEES, PLAY, Part
from pit.analysis.hands import AnalysedHand, Fill, Trade, fills_of
from pit.analysis.wording import number
from pit.catalog import analyst_of
from pit.core.money import CENTS


class ShownPart(TypedDict):
    key: str
    label: str
    explanation: str
    cents: int


class BestTrade(TypedDict):
    """The trade whose gain on the student's own cards, `edge_cents`, was largest. `text` may hold suits."""

    hand: int
    table: int
    ms: int
    trade: int
    """Its number among the table's trades, from 1."""
    edge_cents: int
    text: str


class HandRecap(TypedDict):
    """A student's recap of one hand, which `counted` unless it was practice or a bot took the seat.

    `luck_and_play` and `parts` each add up to its profit. It is `matched` if other tables had its cards.
    """

    student: int
    game: str
    rules_name: str
    hand: int
    table: int
    seat: int
    hosted: bool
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
    """The recap of each student at the table, by their id. There are none if its analysis failed."""
    if hand.failed:
        return {}
    shown = parts_shown([hand])
    own_fills: dict[int, list[Fill[Trade]]] = defaultdict(list)
    for fill in fills_of(hand.trades):
        if not hand.seats[fill.seat].bot_at(fill.trade.ms):
            own_fills[fill.seat].append(fill)
    own_beliefs: dict[int, list[str]] = defaultdict(list)
    for answer in hand.beliefs:
        if not answer.bot:
            own_beliefs[answer.seat].append(answer.feedback())
    return {
        seat.dealt_to: HandRecap(
            student=seat.dealt_to,
            game=hand.game,
            rules_name=hand.rules_name,
            hand=hand.number,
            table=hand.table,
            seat=place,
            hosted=hand.dealing != "instructor",
            practice=hand.practice,
            counted=not hand.practice and seat.student is not None,
            trades=len(own_fills[place]),
            profit_cents=seat.profit_cents,
            without_luck_cents=hand.without_luck_cents(place),
            matched=hand.luck[place].matched,
            luck_and_play=_luck_and_play(hand, place),
            parts=[_shown(part, seat.parts_cents[part.key]) for part in shown],
            best_trade=_best_trade(hand, own_fills[place]),
            beliefs=own_beliefs[place],
        )
        for place, seat in enumerate(hand.seats)
        if seat.dealt_to is not None
    }


def recap(hands: Sequence[HandRecap]) -> Recap:
    counted = [each for each in hands if each["counted"]]
    totals: dict[str, dict[str, ShownPart]] = defaultdict(dict)
    for each in counted:
        for part in each["parts"]:
            totals[each["game"]].setdefault(part["key"], {**part, "cents": 0})["cents"] += part["cents"]
    best_trades = [each["best_trade"] for each in counted if each["best_trade"]]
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
        profit_cents=sum(each["profit_cents"] for each in counted),
        without_luck_cents=sum(each["without_luck_cents"] for each in counted),
        luck_and_play=luck_and_play,
        parts={game: list(parts.values()) for game, parts in totals.items()},
        best_trade=max(best_trades, key=lambda trade: trade["edge_cents"], default=None),
    )


def parts_shown(hands: Sequence[AnalysedHand]) -> tuple[Part, ...]:
    """The parts of a profit in these hands of one game, with fees only if any were charged."""
    parts = analyst_of(hands[0].game).parts
    return (*parts, FEES) if any(hand.rules.fee_cents for hand in hands) else parts


def _shown(part: Part, cents: int) -> ShownPart:
    return ShownPart(key=part.key, label=part.label, explanation=part.explanation, cents=cents)


def _luck_and_play(hand: AnalysedHand, seat: int) -> list[ShownPart]:
    model = analyst_of(hand.game).luck
    luck = model.part._replace(explanation=model.explanation(hand, seat))
    return [_shown(luck, hand.luck[seat].cents), _shown(PLAY, hand.without_luck_cents(seat))]


def _best_trade(hand: AnalysedHand, fills: list[Fill[Trade]]) -> BestTrade | None:
    if not fills:
        return None
    best = max(fills, key=lambda fill: fill.edge)
    price, goods = best.trade.price, best.trade.goods(on_a_phone=True)
    # A whole number could equal the price, and hide which way the trade went.
    worth = number(best.worth, 0 if abs(best.worth - price) >= 1 else 1)
    text = (
        f"You {'bought' if best.sign > 0 else 'sold'} {goods} at {number(price, 0)}. "
        f"The cards you could see made {'it' if best.trade.lots == 1 else 'each'} worth about {worth}"
        f"{'.' if best.edge >= 0 else ', though the market may have told you more.'}"
    )
    return BestTrade(
        hand=hand.number,
        table=hand.table,
        ms=best.trade.ms,
        trade=best.trade.number,
        edge_cents=round(best.edge * CENTS),
        text=text,
    )
