"""Who came to a class and what each did: all that grades and a season need of it, small enough to cache."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Self

from pit.classroom.participation import Effort, Participation
from pit.classroom.room import Classroom


@dataclass(frozen=True, slots=True)
class Attendee:
    """One browser in a class. `answered` numbers its questions. `hidden_name` is its name until removed."""

    name: str
    hidden_name: str
    status: str
    bank_cents: int
    rank: int | None
    seats: Sequence[Participation]
    answered: Sequence[int]


@dataclass(frozen=True)
class Turnout:
    """`attendees` has no bots. `typed_order` has those who gave an ID, the first to give theirs first."""

    attendees: dict[int, Attendee]
    typed_order: Sequence[int]
    questions: int
    ranked: int
    dealt_hands: Sequence[int]
    """The finished hands that the instructor dealt, practice included."""
    hosted_hands: Sequence[int]
    hands_set: int | None
    """How many hands each was asked to play alone, if any played so."""
    all_alone: bool
    hands_for_leaders: Sequence[int]
    """The finals that the rest of the class could only watch."""

    @classmethod
    def of(cls, room: Classroom, participations: Iterable[Participation], *, anonymous: bool = False) -> Self:
        seats, answered = defaultdict(list), room.lessons.questions_answered()
        for participation in participations:
            seats[participation.student].append(participation)
        attendees = {
            each.id: Attendee(
                *((each.alias, "") if anonymous else (each.name, each.hidden_name)),
                each.status,
                each.bank_cents,
                room.ranks.get(each.id),
                seats[each.id],
                sorted(answered[each.id]),
            )
            for each in room.students.values()
            if not each.bot
        }
        hosted, finished = room.hosted.by_hand, room.finished_hands
        alone = {hand for hand, table in hosted.items() if table.alone}
        return cls(
            attendees,
            typed_order=[] if anonymous else list(room.grading.typed),
            questions=room.lessons.questions_asked(),
            ranked=len(room.ranks),
            dealt_hands=[hand for hand in finished if hand not in hosted],
            hosted_hands=[hand for hand in finished if hand in hosted],
            hands_set=room.hosted.hands_set if alone else None,
            all_alone=alone.issuperset(finished) if finished else room.settings.dealing == "alone",
            hands_for_leaders=sorted(room.hands_for_leaders),
        )

    def effort_of(self, students: Iterable[int]) -> Effort:
        """What some browsers did between them."""
        attendees = [self.attendees[student] for student in students]
        answered = {question for each in attendees for question in each.answered}
        return Effort.of((seat for each in attendees for seat in each.seats), len(answered))

    @property
    def hands_asked(self) -> int | None:
        """The fewer of the hands that the instructor dealt for money, and those set to be played alone."""
        played = {seat.hand for each in self.attendees.values() for seat in each.seats}
        played.difference_update(self.hands_for_leaders)
        return min(filter(None, (len(played.intersection(self.dealt_hands)), self.hands_set)), default=None)
