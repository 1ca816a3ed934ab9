"""A course's roster, as students add and drop."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import count
from random import Random
from typing import NamedTuple

from pit.classroom.roster import Person, Roster, exact_key, loose_key, name_key
from pit.course.state import Course, Member, Profile, new_pseudonym

# The surest first. A name is the last resort, as when a list of names is followed by one with IDs.
_KEYS: Sequence[Callable[[Person], str]] = (
    lambda person: exact_key(person.id),
    lambda person: person.canvas_id,
    lambda person: exact_key(person.email or person.login),
    lambda person: exact_key(person.login),
    lambda person: loose_key(person.id),
    lambda person: name_key(person.name),
)


def paired(old: Sequence[Person], new: Sequence[Person]) -> dict[int, int]:
    """For each row of `new` that is somebody in `old`, their row there."""
    pairs: dict[int, int] = {}
    for key_of in _KEYS:
        ours, theirs = _unique(new, key_of, set(pairs)), _unique(old, key_of, set(pairs.values()))
        for key in ours.keys() & theirs.keys():
            if not _are_two_people(new[ours[key]], old[theirs[key]], by_name=key_of is _KEYS[-1]):
                pairs[ours[key]] = theirs[key]
    return pairs


class Enrolment(NamedTuple):
    """A course's next roster, and new pseudonyms for the profiles whose old ones have gone to members."""

    roster: list[Member]
    pseudonyms: dict[int, str]


def adds_and_drops(course: Course, people: Sequence[Person]) -> tuple[int, int]:
    known = paired([member.details for member in course.roster], people).values()
    staying = sum(not course.roster[row].dropped for row in known)
    return len(people) - staying, sum(not each.dropped for each in course.roster) - staying


def enrol_upload(
    course: Course, now: float, seed: int, people: Sequence[Person], section: str, *, keep_others: bool
) -> Enrolment:
    """The enrolment after an upload of `people`, who come first. Those with no section get this one."""
    placed = [replace(each, section=each.section or section) for each in people]
    return _enrolment(course, now, seed, placed, keep_others=keep_others)


def enrol_class(
    course: Course, now: float, seed: int, people: Sequence[Person], typed: Mapping[int, str]
) -> Enrolment:
    """The enrolment after a class's roster is added, which changes nobody.

    Against an uploaded roster, its extras have dropped. `typed` has the class's IDs, by profile.
    """
    profiles = {
        key: replace(each, typed=typed.get(key) or each.typed) for key, each in course.profiles.items()
    }
    roster, pseudonyms = _enrolment(replace(course, profiles=profiles), now, seed, people, keep_others=True)
    known = paired([each.details for each in course.roster], people)
    roster[: len(people)] = [
        course.roster[known[row]] if row in known else replace(member, dropped=course.uploaded, added_at=0)
        for row, member in enumerate(roster[: len(people)])
    ]
    return Enrolment(roster, pseudonyms)


def _enrolment(
    course: Course, now: float, seed: int, people: Sequence[Person], *, keep_others: bool
) -> Enrolment:
    visitors, pseudonyms = _visitors(people, course.profiles.values()), {}
    # Each has a generator of its own, so that their order cannot be worked out from them.
    unused = (new_pseudonym(Random(f"{seed} {place}")) for place in count())

    def new_id(person: Person) -> str:
        """Somebody who played before they were on the roster keeps their pseudonym, and so their marks."""
        if not (profile := visitors.pop(person, None)):
            return next(unused)
        pseudonyms[profile.id] = next(unused)
        return profile.pseudonym

    return Enrolment(_enrolled(course.roster, people, new_id, now, keep_others=keep_others), pseudonyms)


def _visitors(people: Sequence[Person], profiles: Iterable[Profile]) -> dict[Person, Profile]:
    """For each person, the first profile that gave their ID."""
    roster, found = Roster(people), dict[Person, Profile]()
    for profile in sorted(profiles, key=lambda each: each.id):
        if (row := roster.row_of_typed(profile.typed)) is not None:
            found.setdefault(people[row], profile)
    return found


def _enrolled(
    roster: Sequence[Member],
    people: Sequence[Person],
    new_id: Callable[[Person], str],
    now: float,
    *,
    keep_others: bool,
) -> list[Member]:
    """The roster after an upload of `people`. Whoever is not among them is dropped, unless they are kept.

    Nobody is forgotten, so somebody who comes back has their grades again.
    """
    pairs = paired([member.details for member in roster], people)
    sections = {member.details.section for member in roster}

    def member_for(row: int, person: Person) -> Member:
        if row not in pairs:
            # The first list of a section may come at any time, and makes nobody late.
            return Member(new_id(person), person, added_at=now if person.section in sections else 0)
        known = roster[pairs[row]]
        given = {key: value for key, value in vars(person).items() if value}
        return replace(known, details=replace(known.details, **given), dropped=False)

    listed = set(pairs.values())
    others = [member for row, member in enumerate(roster) if row not in listed]
    return [
        *(member_for(row, person) for row, person in enumerate(people)),
        *(member if keep_others else replace(member, dropped=True) for member in others),
    ]


def _unique(people: Iterable[Person], key_of: Callable[[Person], str], but: set[int]) -> dict[str, int]:
    rows = defaultdict(list)
    for row, person in enumerate(people):
        if row not in but and (key := key_of(person)):
            rows[key].append(row)
    return {key: found[0] for key, found in rows.items() if len(found) == 1}


def _are_two_people(one: Person, other: Person, *, by_name: bool) -> bool:
    """Namesakes are told apart by any identifier that both have."""
    fields = ((one.id, other.id), (one.email, other.email), (one.login, other.login))
    return by_name and any(
        ours and theirs and loose_key(ours) != loose_key(theirs) for ours, theirs in fields
    )
