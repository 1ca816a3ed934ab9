"""The report: one HTML file that opens offline and prints."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup, escape

from pit.analysis.charts import DataTable, Plot
from pit.analysis.estimates import FEWEST_DEALS
from pit.analysis.findings import Stat
from pit.analysis.hands import AnalysedHand, Json, fields_of, grouped
from pit.analysis.wording import NOTHING, clock, count, in_a_row, money, number, percent, who
from pit.catalog import analyst_of
from pit.classroom.ranking import EXTRA_HANDS
from pit.core.money import CENTS
from pit.debrief.recaps import parts_shown
from pit.debrief.standings import Standing
from pit.debrief.topics.liquidity import SPREAD
from pit.debrief.topics.variants import by_variant
from pit.files.bundled import TEMPLATES, browser_bundle
from pit.files.exports.results import Results
from pit.games.option_kinds import as_typed, options_of
from pit.games.registry import GAMES

MOST_LISTED = 12
MOST_ANSWERED = 4
MOST_NAMED = 3


@dataclass(frozen=True)
class Listing:
    """A table under a title, perhaps with a chart above it."""

    title: str
    table: DataTable
    chart: Plot | None = None


def as_html(results: Results) -> bytes:
    return rendered(
        title=results.name,
        about=["Pit report", results.day, "a rehearsal" * results.rehearsal],
        anonymous=results.anonymous,
        totals=_totals(results),
        played=what_was_played([hand for hand in results.hands if not hand.practice]),
        answered=list(islice(_answered(results), MOST_ANSWERED)),
        findings=results.slides,
        sections={
            "Standings": list(_standings(results)),
            "Questions": list(_questions(results)),
            "Each hand": list(_each_hand(results)),
        },
        games=results.games,
        variants=list(_variants(results)),
        failed=[hand for hand in results.hands if hand.failed],
    )


def rendered(*, games: Sequence[str], **parts: object) -> bytes:
    """The page of a class or of a course, from the `parts` that its template names."""
    templates = Environment(loader=FileSystemLoader(TEMPLATES), autoescape=True, undefined=StrictUndefined)
    templates.filters["with_bold"] = _with_bold
    templates.policies["json.dumps_kwargs"] = {"default": fields_of, "sort_keys": True}
    page = templates.get_template("debrief/report.html").render(
        {"variants": (), "failed": (), "answered": (), **parts},
        games=[{"title": GAMES[game].title, **vars(analyst_of(game))} for game in games],
        fewest_deals=FEWEST_DEALS,
        bundle=browser_bundle(),
    )
    return page.encode()


def what_was_played(hands: Sequence[AnalysedHand]) -> Iterator[str]:
    """A paragraph on each game, for a reader who was not there."""
    for game, own in grouped(hands, lambda hand: hand.game).items():
        names = [f"“{name}”" for name in by_variant(own)]
        played = count(len({each.number for each in own}), "hand")
        rules = in_a_row(names) if len(names) <= MOST_NAMED else f"{len(names)} sets of rules"
        yield f"{analyst_of(game).in_brief} The class played {played}, under {rules}."


def _answered(results: Results) -> Iterator[tuple[str, str]]:
    """Each question and how it went. Polls come first, since written answers are only counted here."""
    for question in sorted(results.questions, key=lambda each: not each["tallies"]):
        tallies, right, answers = question["tallies"], question["right_answer"], len(question["answers"])
        if not tallies:
            yield question["question"], f"{count(answers, 'student')} wrote an answer."
            continue
        shown = right or max(tallies, key=tallies.get)
        which = "the right answer" if right else "the most popular answer"
        yield question["question"], f"{tallies[shown]:,} of {answers:,} chose {which}, “{shown}”."


def _with_bold(text: str) -> Markup:
    return Markup(re.sub(r"\*\*(.+?)\*\*", r"<b>\1</b>", str(escape(text))))


def _exact(cents: int) -> str:
    """Dollars to the cent, so that a row's parts can be seen to add up."""
    return f"{'−' if cents < 0 else ''}${number(abs(cents) / CENTS, 2)}"


def _totals(results: Results) -> list[Stat]:
    counted = [hand for hand in results.hands if not hand.practice]
    trades = [trade for hand in counted for trade in hand.trades]
    bots, by_bots = sum(bool(row.bot) for row in results.standings), sum(trade.bot for trade in trades)
    practice = len({hand.number for hand in results.hands if hand.practice})
    figures = (
        (len(results.standings), "player", f"{bots:,} of them bots" if bots else ""),
        (
            len({hand.number for hand in counted}),
            "hand",
            f"and {practice} for practice" if practice else "",
        ),
        (len({hand.table for hand in counted}), "table", ""),
        (len(trades), "trade", f"{by_bots:,} with a bot" if by_bots else ""),
    )
    return [Stat(f"{many:,}", noun if many == 1 else f"{noun}s", note) for many, noun, note in figures]


def _variants(results: Results) -> Iterator[Json]:
    for game, own in grouped(results.hands, lambda hand: hand.game).items():
        for name, hands in by_variant(own).items():
            rules = hands[0].rules
            stored, numbers = rules.stored(), sorted({hand.number for hand in hands})
            listed = f"hand{'s' if len(numbers) > 1 else ''} {', '.join(map(str, numbers))}"
            yield {
                "name": name,
                "hands": f"{len(numbers):,} hands" if len(numbers) > MOST_LISTED else listed,
                "lines": [*(line.rstrip(".") + "." for line in rules.summary()), *rules.twists()],
                "changes": [
                    f"{option.label.lower()}, {as_typed(stored[key])}"
                    for key, option in options_of(game).items()
                    if as_typed(stored[key]) != as_typed(option.default)
                ],
            }


def _standings(results: Results) -> Iterator[Listing]:
    if not results.standings:
        return
    rows = [
        [
            f"{row.rank}. {row.who}",
            str(row.hands),
            *(_exact(cents) for cents in (row.bank_cents, row.profit_cents, row.without_luck_cents)),
            str(row.rank_without_luck),
        ]
        for row in results.standings
    ]
    columns = ["Player", "Hands", "Bank", "Profit", "Without luck", "Rank without luck"]
    hosted = any(hand.dealing != "instructor" for hand in results.hands)
    order = f"By profit a hand, counting {EXTRA_HANDS} more hands of $0" if hosted else "By bank"
    yield Listing(f"{order}, and with the luck of the cards taken out", DataTable(columns, rows))
    analysed = [hand for hand in results.hands if not hand.practice and not hand.failed]
    for game in results.games:
        if hands := [hand for hand in analysed if hand.game == game]:
            yield Listing(
                f"Where each profit came from: {GAMES[game].title}", _parts(results.standings, hands)
            )


def _parts(standings: list[Standing], hands: list[AnalysedHand]) -> DataTable:
    parts = parts_shown(hands)
    totals: dict[int | None, Counter[str]] = defaultdict(Counter)
    for hand in hands:
        for seat in hand.seats:
            totals[seat.student].update(seat.parts_cents)
    rows = [
        [row.who, *(_exact(own[part.key]) for part in parts), _exact(own.total())]
        for row in standings
        if (own := totals.get(row.student)) is not None
    ]
    return DataTable(["Player", *(part.label for part in parts), "Profit"], rows)


def _questions(results: Results) -> Iterator[Listing]:
    for question in results.questions:
        answers, right = question["answers"], question["right_answer"]
        votes = [
            [f"{choice} (right)" if choice == right else choice, str(many), percent(many / len(answers))]
            for choice, many in question["tallies"].items()
        ]
        written = [[each["answer"], each["name"]] for each in answers]
        table = (
            DataTable(["Choice", "Votes", "Share"], votes) if votes else DataTable(["Answer", "By"], written)
        )
        yield Listing(question["question"], table)


def _each_hand(results: Results) -> Iterator[Listing]:
    columns = ["Table", "Seats", "Length", "Outcome", "Trades", "Spread", "Best result", "Won by"]
    groups = grouped(
        results.hands, lambda hand: (hand.number if hand.dealing == "instructor" else None, hand.rules)
    )
    for (hand_number, _), tables in groups.items():
        first, *others = tables
        if hand_number is None:
            rows = [[str(hand.number), *_table_row(hand)] for hand in tables]
            yield Listing(f"Dealt by students · {first.rules_name}", DataTable(["Hand", *columns], rows))
            continue
        practice = " · practice" if first.practice else ""
        side = f" · side {first.side}" if first.side else ""
        title = f"Hand {hand_number} · {first.rules_name}{side}{practice}"
        drawn = first.trades and not others and not first.failed
        chart = analyst_of(first.game).tape(first) if drawn else None
        yield Listing(title, DataTable(columns, list(map(_table_row, tables))), chart)


def _table_row(hand: AnalysedHand) -> list[str]:
    spread = SPREAD.of([hand])
    best = max(seat.profit_cents for seat in hand.seats)
    winners = [who(seat.name, seat.bot) for seat in hand.seats if seat.profit_cents == best]
    return [
        str(hand.table),
        str(len(hand.seats)),
        clock(hand.length_ms),
        hand.outcome,
        f"{len(hand.trades):,}",
        money(spread.value) if spread else NOTHING,
        _exact(best),
        winners[0] if len(winners) == 1 else f"{len(winners)} level",
    ]
