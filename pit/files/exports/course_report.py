"""A course's report: its classes pooled, and side by side."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from pit.analysis.charts import DataTable
from pit.analysis.findings import Stat
from pit.analysis.hands import AnalysedHand
from pit.analysis.wording import NOTHING, gain, money, percent
from pit.catalog import analyst_of
from pit.core.money import CENTS
from pit.course.grades import Column
from pit.debrief.slides import Slide, slides_of
from pit.debrief.topics.liquidity import SPREAD, VOLUME
from pit.debrief.topics.variants import Grouping, side_by_side
from pit.files.exports.report import Listing, rendered, what_was_played
from pit.files.exports.results import CourseResults
from pit.games.registry import GAMES

SECTIONS = Grouping(
    "section",
    "sections",
    "in",
    "Did the sections' markets differ?",
    "By section",
    "The sections played the same game. What else differed between them?",
    "rules and practice may explain a gap",
)
# Hands and students are numbered within their class, and the pooled findings must tell them apart.
CLASS_STRIDE = 10**6


class Pooled:
    """A course's hands for money, and the findings that they make together."""

    def __init__(self, course: CourseResults) -> None:
        self.by_class = {
            results.code: [
                _pooled(hand, place) for hand in results.hands if not (hand.practice or hand.failed)
            ]
            for place, results in enumerate(course.classes())
        }
        self.hands = [hand for each in self.by_class.values() for hand in each]
        self.games = list(dict.fromkeys(hand.game for hand in self.hands))
        # A question about one trade belongs to the room that made it.
        pooled = (
            replace(each, question="When did you first think that you knew, and what told you?")
            if each.moment
            else each
            for each in slides_of(self.hands, [])
            if not each.call
        )
        self.slides = [*pooled, *_sections(course.term.columns, self.by_class, self.games)]
        days = [f"{day.day} {day:%B %Y}" for day in map(course.day_of, course.term.course.classes)]
        self.when = " to ".join(dict.fromkeys(days[:1] + days[-1:]))


def course_as_html(course: CourseResults) -> bytes:
    pooled, columns = Pooled(course), course.term.columns
    by_class, hands, games = pooled.by_class, pooled.hands, pooled.games
    figures = (
        (len(columns), "class", "classes"),
        (len(course.term.season.standings), "player", "players"),
        (len({hand.number for hand in hands}), "hand", "hands"),
        (sum(len(hand.trades) for hand in hands), "trade", "trades"),
    )
    return rendered(
        title=course.title,
        about=["Pit course report", pooled.when],
        anonymous=course.anonymous,
        totals=[Stat(f"{many:,}", one if many == 1 else more) for many, one, more in figures],
        played=what_was_played(hands),
        findings=pooled.slides,
        sections={
            "Classes side by side": [
                _attendance(course),
                *(_market(course, by_class, game) for game in games),
            ],
            "Season": list(_season(course)),
        },
        games=games,
    )


def _pooled(hand: AnalysedHand, place: int) -> AnalysedHand:
    """No finding reads the quotes, which are most of a hand's memory."""
    start = place * CLASS_STRIDE
    seats = [replace(seat, dealt_to=seat.dealt_to and start + seat.dealt_to) for seat in hand.seats]
    return replace(hand, number=start + hand.number, seats=seats, quotes=())


def _sections(
    columns: list[Column], by_class: dict[str, list[AnalysedHand]], games: list[str]
) -> Iterator[Slide]:
    for game in games:
        groups = defaultdict[str, list[AnalysedHand]](list)
        for column in (each for each in columns if each.sections):
            if hands := [hand for hand in by_class[column.of.code] if hand.game == game]:
                groups[_audience(column)] += hands
        heading = f"{GAMES[game].title} · " * (len(games) > 1) + "Sections side by side"
        for finding in side_by_side(dict(sorted(groups.items())), SECTIONS):
            yield Slide(**vars(finding), topic="sections", game=game, heading=heading, in_story=True)


def _audience(column: Column) -> str:
    kinds = {"graded": "Everyone", "make_up": "Make-up", "not_graded": "Not graded"}
    return " and ".join(sorted(column.sections)) or kinds[column.kind]


def _label(course: CourseResults, column: Column) -> str:
    return f"{course.day_of(column.of):%Y-%m-%d} · {column.of.title or column.of.code}"


def _attendance(course: CourseResults) -> Listing:
    rows = []
    for place, column in enumerate(course.term.columns):
        cells = [row.cells[place] for row in course.term.rows if not row.member.dropped]
        due = [cell.came for cell in cells if cell.is_due]
        turnout = course.term.turnouts[column.of.code]
        hands = len(turnout.dealt_hands) + len(turnout.hosted_hands)
        share = percent(sum(due) / len(due)) if due else NOTHING
        rows.append(
            [_label(course, column), _audience(column), f"{len(turnout.attendees):,}", share, f"{hands:,}"]
        )
    return Listing("Who came", DataTable(["Class", "For", "Players", "Attendance", "Hands"], rows))


def _market(course: CourseResults, by_class: dict[str, list[AnalysedHand]], game: str) -> Listing:
    measures, rows = [analyst_of(game).measures[0], SPREAD, VOLUME], []
    for column in course.term.columns:
        if hands := [hand for hand in by_class[column.of.code] if hand.game == game]:
            figures = (each.unit(found.value) if (found := each.of(hands)) else NOTHING for each in measures)
            rows.append([_label(course, column), _audience(column), f"{len(hands):,}", *figures])
    columns = ["Class", "For", "Tables, over all hands", *(each.label for each in measures)]
    return Listing(f"The market in each class: {GAMES[game].title}", DataTable(columns, rows))


def _season(course: CourseResults) -> Iterator[Listing]:
    season, rows = course.term.season, []
    for person, each in season.standings.items():
        profile = course.term.first_profile(person)
        name = profile.alias if course.anonymous else profile.name or profile.alias
        margin = NOTHING if each.margin_cents is None else f"±{money(each.margin_cents / CENTS)}"
        figures = (gain(cents / CENTS) for cents in (each.profit_cents, each.figure_cents))
        rows.append([f"{each.rank}. {name}", str(each.hands), *figures, margin])
    title = f"By profit a hand. Each hand short of {season.usual_hands} counts as half a hand of $0"
    if season.chance_share is not None:
        title += f". Chance alone would give {percent(season.chance_share)} of the differences"
    if rows:
        yield Listing(title, DataTable(["Player", "Hands", "Profit", "A hand", "By chance"], rows))
