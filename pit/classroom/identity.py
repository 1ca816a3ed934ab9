"""A student says who they are.

The answer never depends on the roster or on what others have typed, so a phone can learn nothing of either.
"""

from pit.classroom.events import Outcome
from pit.classroom.names import tidy
from pit.classroom.room import Classroom
from pit.classroom.roster import MAX_IDENTITY_LENGTH, Identified, exact_key
from pit.core.commands import Refusal


def identified(room: Classroom, student: int, typed: str) -> Outcome:
    """Nothing happens if the class does not ask, or the student leaves it empty."""
    if not room.settings.ask_identity or not (identity := tidy(typed)):
        return
    if len(identity) > MAX_IDENTITY_LENGTH:
        raise Refusal("identity_too_long", f"That can have {MAX_IDENTITY_LENGTH} characters at most.")
    # Typing the same again must not cost a student their place as the first to give it.
    if exact_key(identity) == exact_key(before := room.grading.typed.get(student, "")):
        return
    if before and room.hosted.has_played_alone(student):
        # Or a student could play in several browsers, and then claim the luckiest.
        raise Refusal(
            "identity_fixed", "You have played under another ID. Ask your instructor to correct it."
        )
    yield Identified(student, identity)


def identified_later(room: Classroom, key: str, typed: str) -> Outcome:
    """After the class has ended an identity can still be given, but not changed."""
    student = room.student_with(key)
    if not student or student.status != "in":
        raise Refusal("not_joined", "Join the class first.")
    if not room.settings.ask_identity:
        raise Refusal("identity_not_asked", "This class does not ask for a student ID.")
    if room.ended and student.id in room.grading.typed:
        raise Refusal("class_ended", "This class has ended. Ask your instructor to correct it.")
    if not tidy(typed):
        raise Refusal("identity_missing", "Type your student ID or e-mail address first.")
    return identified(room, student.id, typed)
