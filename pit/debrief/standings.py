"""The standings by bank, and with the luck of the cards taken out."""

from collections import Counter
from collections.abc import Sequence

from pit.classroom.records import standings
from pit.classroom.room import Classroom
from pit.debrief.hands import AnalysedHand, Json


def standings_of(room: Classroom, hands: Sequence[AnalysedHand], *, anonymous: bool = False) -> list[Json]:
    profit, earned = Counter[int](), Counter[int]()
    for hand in (hand for hand in hands if not hand.record["practice"]):
        for place, seat in enumerate(hand.seats):
            profit[seat["student"]] += seat["profit_cents"]
            earned[seat["student"]] += 0 if hand.failed else hand.without_luck_cents(place)
    rows = standings(room, anonymous=anonymous)
    without_luck = [earned[row["student"]] for row in rows]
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
