"""What students and the projector are told of a course. None of it holds a real name or an ID."""

from bisect import bisect_right
from collections import defaultdict
from collections.abc import Iterator

from pit.analysis.hands import Json
from pit.course.state import Visit
from pit.course.term import Term

SHOWN = 10


def season_view(term: Term) -> Json:
    """The leaders. The rest see their rank on their own phones."""
    season, leaders = term.season, []
    for person, standing in list(season.standings.items())[:SHOWN]:
        profile = term.first_profile(person)
        leaders.append({"name": profile.name or profile.alias, **vars(standing)})
    return {
        "title": term.course.settings.title,
        "leaders": leaders,
        "players": len(season.standings),
        "classes": sum(bool(each.ranked) for each in term.turnouts.values()),
        "usual_hands": season.usual_hands,
        "chance_share": season.chance_share,
    }


def class_list(term: Term) -> list[Json]:
    return [
        {
            "code": column.of.code,
            "title": column.of.title,
            "opened_at": column.of.opened_at,
            "kind": column.kind,
            "sections": sorted(column.sections),
        }
        for column in term.columns
    ]


def own_results(term: Term) -> Iterator[tuple[int, Json]]:
    """Each profile's visits and its place in the season.

    They rest on its own visits alone, and not on its person's, or typing an ID would show somebody's results.
    """
    season, by_profile = term.season, defaultdict[int, list[Visit]](list)
    figures = sorted(each.figure_cents for each in season.standings.values())
    hosted = {code: set(turnout.hosted_hands) for code, turnout in term.turnouts.items()}
    for visit in term.course.visits:
        by_profile[visit.profile].append(visit)

    def seen(visit: Visit) -> Json:
        turnout = term.turnouts[visit.class_code]
        own = turnout.attendees[visit.student]
        own_hosted = [seat.hand for seat in own.seats if seat.hand in hosted[visit.class_code]]
        return {
            "class": visit.class_code,
            "student": visit.student,
            "bank_cents": own.bank_cents,
            "rank": own.rank,
            "ranked": turnout.ranked,
            "hands": [*turnout.dealt_hands, *own_hosted],
        }

    for profile, visits in by_profile.items():
        standing = None
        if profits := term.profits_cents(visits):
            figure = season.figure_cents(profits)
            whole = season.standings.get(term.persons[visits[-1].class_code][visits[-1].student])
            ahead = len(figures) - bisect_right(figures, figure) - bool(whole and whole.figure_cents > figure)
            standing = vars(season.standing(profits, min(ahead + 1, len(figures))))
        yield profile, {"visits": list(map(seen, visits)), "standing": standing}
