"""A course's roster, as students add and drop."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace

from pit.classroom.roster import Person, exact_key, loose_key, name_key
from pit.course.state import Member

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


def enrolled(
    roster: Sequence[Member],
    people: Sequence[Person],
    new_id: Callable[[Person], str],
    now: float,
    *,
    keep_others: bool = False,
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
