"""Who may play another hosted hand, under which rules, and how one starts."""

from typing import Any

from pit.classroom import events
from pit.classroom.events import AtHostedTable
from pit.classroom.hand import Variant
from pit.classroom.hosted.state import HostedTable
from pit.classroom.room import Classroom
from pit.classroom.students import Student
from pit.core.commands import Refusal
from pit.games.rules import Rules


def choices(room: Classroom) -> list[Variant]:
    """The rules that a host may pick from, the class's own first."""
    return [room.next_variants[0], *(each for each in room.hosted.allowed if each.name != room.rules_name)]


def rules_at(room: Classroom, table: HostedTable) -> Variant:
    """The host's pick, for as long as it is allowed, or else the class's rules."""
    offered = choices(room)
    return next((each for each in offered if each.name == table.picked_rules), offered[0])


def at_one_table(rules: Rules) -> dict[str, Any]:
    """Rules as they are stored for a hand that has no other table to keep in step with."""
    return rules.stored() | {"matched_deals": False}


def is_closing(room: Classroom, table: HostedTable) -> bool:
    """Whether the instructor has changed the way of dealing since it opened."""
    return room.settings.dealing != ("alone" if table.alone else "tables")


def why_no_hands(room: Classroom, table: HostedTable | None = None) -> Refusal | None:
    """What keeps every student from starting a hand, if anything."""
    if room.ended:
        return Refusal("class_ended", "This class has ended.")
    if room.settings.dealing == "instructor" or (table and is_closing(room, table)):
        return Refusal("instructor_deals", "Your instructor says when the next hand is dealt.")
    if room.hosted.past_deadline:
        return Refusal("past_deadline", "The deadline has passed, so no more hands can start.")
    if room.hosted.paused_by_instructor:
        return Refusal("paused", "Your instructor has paused every table.")
    return None


def why_not_this_student(room: Classroom, student: int) -> Refusal | None:
    settings, most = room.settings, room.settings.hands_each
    is_nameless = student not in room.grading.typed and not room.students[student].bot
    if settings.dealing == "alone" and settings.ask_identity and is_nameless:
        return Refusal("identity_missing", "These hands are graded, so give your student ID first.")
    if most is None or room.hosted.hands_played[student] < most:
        return None
    return Refusal("no_hands_left", f"You have played {'your hand' if most == 1 else f'all {most} hands'}.")


def may_be_dealt(room: Classroom, table: HostedTable) -> list[Student]:
    players = (room.students[each] for each in table.players if not why_not_this_student(room, each))
    return [student for student in players if student.status == "in"]


def ready_players(room: Classroom, table: HostedTable) -> list[int]:
    """Those whom a deal would seat now."""
    return [student.id for student in may_be_dealt(room, table) if student.is_ready]


def awaited(room: Classroom, table: HostedTable) -> list[Student]:
    """Those whom the host must wait for. Somebody who is away and not ready sits the hand out."""
    others = (student for student in may_be_dealt(room, table) if student.id != table.host)
    return [student for student in others if student.present and not student.is_ready]


def check_room_for(table: HostedTable, variant: Variant) -> None:
    if len(table.players) > (largest := variant.rules.table_sizes.largest):
        too_many = f"{variant.name} seats {largest}, and this table has {len(table.players)} players."
        raise Refusal("table_full", too_many)


def announcement(room: Classroom, number: int, variant: Variant) -> AtHostedTable:
    """The start of the countdown at the table with this number."""
    announced = events.HandAnnounced(
        room.hands_announced + 1,
        practice=False,
        rules_name=variant.name,
        rules=at_one_table(variant.rules),
        countdown_ms=events.COUNTDOWN_MS,
        dealing=room.settings.dealing,
        hosted_at=number,
    )
    return AtHostedTable(number, [announced])
