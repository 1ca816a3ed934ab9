"""Honours that are not for profit, which are named beside the podium."""

from collections import Counter
from collections.abc import Iterator, Mapping

from pit.classroom.events import Activity
from pit.classroom.hand import Hand
from pit.classroom.room import Classroom
from pit.games.game import View


def activity_in(hand: Hand) -> dict[int, Activity]:
    """What each student who traded did in a settled hand for money."""
    made, taken, first_ms = Counter[int](), Counter[int](), dict[int, int]()
    for table in () if hand.practice else hand.tables.values():
        for ms, maker, taker in table.engine.takes() if table.engine.settlement and not table.stopped else ():
            if student := table.credited(maker):
                made[student] += 1
            if student := table.credited(taker):
                taken[student] += 1
                first_ms.setdefault(student, ms)
    return {each: Activity(made[each], taken[each], first_ms.get(each)) for each in made + taken}


def honours_view(room: Classroom) -> list[View]:
    """Empty until the class has ended or played a final."""
    hand = room.hand
    return list(_honours(room)) if room.ended or (hand and hand.final and hand.phase == "finished") else []


def _honours(room: Classroom) -> Iterator[View]:
    made, taken, quickness, best_call = Counter[int](), Counter[int](), dict[int, int](), dict[int, int]()
    for finished in room.results:
        for student, activity in finished.result.activity.items():
            made[student] += activity.made
            taken[student] += activity.taken
            if activity.first_ms is not None:
                quickness[student] = max(-activity.first_ms, quickness.get(student, -activity.first_ms))
        if finished.best_caller:
            best_call = {finished.best_caller: 1}
    if found := _leaders(room, +made):
        yield _honour("Market maker", f"Made the price in {_trades(found[0])}", found[1])
    if found := _leaders(room, +taken):
        yield _honour("Keenest trader", f"Took the price in {_trades(found[0])}", found[1])
    if found := _leaders(room, quickness):
        yield _honour("First off the mark", f"Traded {-found[0] / 1000:.1f} s after a deal", found[1])
    if found := _leaders(room, best_call):
        yield _honour("Best call", "The best reading of the final", found[1])


def _leaders(room: Classroom, figures: Mapping[int, int]) -> tuple[int, list[View]] | None:
    """The highest figure, and all who have it. Bots count only where they stand in for students."""
    students = (room.students[each] for each in figures)
    eligible = [
        each for each in students if each.status in ("in", "left") and (room.rehearsal or not each.bot)
    ]
    if not eligible:
        return None
    most = max(figures[each.id] for each in eligible)
    leaders = (each for each in eligible if figures[each.id] == most)
    return most, [{"student": each.id, "name": each.name, "bot": each.bot} for each in leaders]


def _honour(title: str, reason: str, winners: list[View]) -> View:
    return {"title": title, "reason": reason, "winners": winners}


def _trades(count: int) -> str:
    return f"{count:,} trade{'s' * (count != 1)}"
