"""The standings by bank, and with the luck of the cards taken out."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence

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


def against_same_seat(hands: Sequence[AnalysedHand]) -> Counter[int]:
    """For each student at a matched table: their profit less what that seat made at the others, in cents."""
    earned = Counter[int]()
    for tables in matched_sets(hands):
        if others := len(tables) - 1:
            for same in zip(*(table.seats for table in tables), strict=True):
                total = sum(seat["profit_cents"] for seat in same)
                for seat in same:
                    own = seat["profit_cents"]
                    earned[seat["student"]] += round(own - (total - own) / others)
    return earned


def _without_luck(hands: Sequence[AnalysedHand]) -> Counter[int]:
    """A table with no other to compare with has its part of luck taken out instead."""
    earned = against_same_seat(hands)
    for hand, *others in matched_sets(hands):
        if not others and not hand.failed:
            for seat in hand.seats:
                earned[seat["student"]] += less_luck_cents(hand, seat)
    return earned


def less_luck_cents(hand: AnalysedHand, seat: Json) -> int:
    """A seat's profit, less the part of it that its game counts as pure chance."""
    return int(seat["profit_cents"] - seat["parts_cents"][analyst_of(hand.game).luck.key])


def standings_of(room: Classroom, hands: Sequence[AnalysedHand], *, anonymous: bool = False) -> list[Json]:
    counted = [hand for hand in hands if not hand.record["practice"]]
    profit, earned = Counter[int](), _without_luck(counted)
    for seat in (seat for hand in counted for seat in hand.seats):
        profit[seat["student"]] += seat["profit_cents"]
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
