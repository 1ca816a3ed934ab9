"""What a hand under some rules would be like, before the instructor chooses them."""

from collections import Counter
from typing import Any

from pit.analysis.wording import count
from pit.classroom.experiments import check_split
from pit.classroom.room import Classroom
from pit.classroom.seating import bots_needed, head_counts
from pit.classroom.views import rules_view
from pit.core.commands import Refusal
from pit.files.rules.file import NamedRules
from pit.games.rules import Rules, duration

# For an instructor who is preparing, with nobody in the room yet.
USUAL_CLASS_SIZE = 30
ROUND_FROM_SECONDS = 120


def preview(room: Classroom, named: NamedRules, students: int | None) -> dict[str, Any]:
    """For that many `students`, or if None, for those who are here."""
    rules, sizes = named.rules, named.rules.table_sizes
    here = [len(table) for table in room.next_tables().values()]
    if students is None and here and sizes == room.rules.table_sizes:
        counts = here
    else:
        counts = head_counts(students or sum(here) or USUAL_CLASS_SIZE, sizes)
    seats = [max(each, sizes.smallest) for each in counts]
    bots = bots_needed(counts, sizes)
    return {
        "rules": rules_view(rules, named.name),
        "description": named.description,
        "students": sum(counts),
        "plan": f"{count(sum(counts), 'student')}: {_tables(seats)}; {_length(rules, max(seats))}",
        "bots": f"{count(bots, 'bot')} will fill the empty seats." if bots else "No bots are needed.",
        "cannot_split": _why_no_split(room.rules, rules),
    }


def _why_no_split(side_a: Rules, side_b: Rules) -> str | None:
    try:
        check_split(side_a, side_b)
    except Refusal as refusal:
        return refusal.message
    return None


def _tables(seats: list[int]) -> str:
    (size, tables), *others = Counter(seats).most_common()
    return ", ".join([f"{count(tables, 'table')} of {size:,}", *(f"{n} of {size:,}" for size, n in others)])


def _length(rules: Rules, seats: int) -> str:
    usual, longest = rules.usual_seconds(seats), rules.longest_seconds
    if usual >= ROUND_FROM_SECONDS and usual < longest:
        usual = (usual + 30) // 60 * 60
    if usual >= longest:
        return f"{duration(longest)} a hand"
    return f"about {duration(usual)} a hand, {duration(longest)} at the longest"
