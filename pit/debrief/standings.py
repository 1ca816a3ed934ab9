"""The standings by bank, and with the luck of the cards taken out."""

from collections import Counter
from collections.abc import Sequence

from pit.classroom.records import standings
from pit.classroom.room import Classroom
from pit.debrief.analyst import analyst_of
from pit.debrief.hands import AnalysedHand, Json


def standings_of(room: Classroom, hands: Sequence[AnalysedHand], *, anonymous: bool = False) -> list[Json]:
    profit, luck = Counter[int](), Counter[int]()
    for hand in hands:
        luck_key = analyst_of(hand.game).luck.key
        for seat in [] if hand.record["practice"] else hand.seats:
            profit[seat["student"]] += seat["profit_cents"]
            luck[seat["student"]] += seat["parts_cents"][luck_key]
    rows = standings(room, anonymous=anonymous)
    without_luck = [profit[row["student"]] - luck[row["student"]] for row in rows]
    ranks: dict[int, int] = {}
    for place, cents in enumerate(sorted(without_luck, reverse=True), start=1):
        ranks.setdefault(cents, place)
    return [
        row
        | {
            "profit_cents": profit[row["student"]],
            "without_luck_cents": cents,
            "rank_without_luck": ranks[cents],
        }
        for row, cents in zip(rows, without_luck, strict=True)
    ]
