"""The standings by bank, and with the luck of the cards taken out."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence

from pit.classroom.records import standings
from pit.classroom.room import Classroom
from pit.debrief.analyst import analyst_of
from pit.debrief.hands import AnalysedHand, Json


def matched_sets(hands: Sequence[AnalysedHand]) -> list[list[AnalysedHand]]:
    """Tables that had the same cards under the same rules. Across a split room, the rules would count too."""
    sets: dict[Hashable, list[AnalysedHand]] = defaultdict(list)
    for place, hand in enumerate(hands):
        sets[hand.deal or place, hand.variant].append(hand)
    return list(sets.values())


def _without_luck(tables: Sequence[AnalysedHand]) -> Iterator[tuple[Json, int]]:
    """Each seat's profit against the same seat at the other tables or, with none, less its part of luck."""
    first, *others = tables
    if others:
        for same in zip(*(table.seats for table in tables), strict=True):
            total = sum(seat["profit_cents"] for seat in same)
            for seat in same:
                yield seat, round(seat["profit_cents"] - (total - seat["profit_cents"]) / len(others))
    elif not first.failed:
        luck = analyst_of(first.game).luck.key
        yield from ((seat, seat["profit_cents"] - seat["parts_cents"][luck]) for seat in first.seats)


def standings_of(room: Classroom, hands: Sequence[AnalysedHand], *, anonymous: bool = False) -> list[Json]:
    counted = [hand for hand in hands if not hand.record["practice"]]
    profit, earned = Counter[int](), Counter[int]()
    for seat in (seat for hand in counted for seat in hand.seats):
        profit[seat["student"]] += seat["profit_cents"]
    for seat, cents in (each for tables in matched_sets(counted) for each in _without_luck(tables)):
        earned[seat["student"]] += cents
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
