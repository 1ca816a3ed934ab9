"""All that an export may draw on."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime

from pit.classroom.room import Classroom
from pit.debrief.analysis import named
from pit.debrief.hands import AnalysedHand, Json
from pit.debrief.standings import standings_of


@dataclass(frozen=True)
class Results:
    """The finished hands, and who played them. If it is `anonymous`, no typed name is anywhere in it."""

    code: str
    title: str
    opened: datetime
    rehearsal: bool
    anonymous: bool
    standings: list[Json]
    hands: list[AnalysedHand]

    @property
    def games(self) -> list[str]:
        return list(dict.fromkeys(hand.game for hand in self.hands))


def results_of(
    room: Classroom, hands: Sequence[AnalysedHand], opened_at: float, *, anonymous: bool
) -> Results:
    names = {} if anonymous else {student.id: student.name for student in room.students.values()}
    return Results(
        code=room.code,
        title=room.settings.title,
        opened=datetime.fromtimestamp(opened_at).astimezone(),
        rehearsal=room.rehearsal,
        anonymous=anonymous,
        standings=standings_of(room, hands, anonymous=anonymous),
        hands=[named(hand, names) for hand in hands],
    )
