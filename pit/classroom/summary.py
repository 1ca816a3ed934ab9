"""How a class stands for a browser that is not trading in it: it is out, or the class is not open."""

from pit.classroom.room import Classroom
from pit.games.game import View


def summary_view(room: Classroom, key: str) -> View:
    """The class, and the result of the student with this key. A key whose seat has moved learns only that."""
    about_class = {
        "code": room.code,
        "title": room.settings.title,
        "ended": room.ended,
        "finished_hands": list(room.finished_hands),
    }
    if not (student := room.student_with(key)):
        return {**about_class, "status": "moved" if key in room.credentials.replaced else "new"}
    hosted_hands = room.hosted.hands_played[student.id]
    return {
        **about_class,
        **({"hands_played": hosted_hands} if hosted_hands else {}),
        "status": student.status,
        "name": student.name,
        "bank_cents": student.bank_cents,
        "rank": room.ranks.get(student.id),
        "ranked": len(room.ranks),
    }
