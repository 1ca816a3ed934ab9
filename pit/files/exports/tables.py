"""A class's results as tidy tables, for the CSV file and the workbook. Each column says what it means."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from pit.analysis.analyst import FEES
from pit.analysis.hands import AnalysedHand, Belief, Json, Seat, Trade, fields_of, record_of
from pit.catalog import analyst_of
from pit.debrief.topics.liquidity import SPREAD, TWO_SIDED, VOLUME
from pit.files.exports.results import Results
from pit.files.exports.scores import GRADE_COLUMNS, participation_rows
from pit.games.option_kinds import as_typed, options_of
from pit.games.registry import GAMES

PLACES = 4
BOT = "The bot's level, program for one that a student brought, or empty for a student."
WHERE = {
    "game": "The game: " + " or ".join(GAMES) + ".",
    "hand": "The hand, from 1.",
    "table": "The table, from 1.",
    "practice": "Whether it was a practice hand, which moves no bank and is in no finding.",
    "rules_name": "What the hand's rules were called.",
    "side": "The table's side of a split room, A or B. Empty if the room was not split.",
    "deal": "Tables of one hand with the same number here had the same cards. Empty if dealt apart.",
}
MS = "Milliseconds of play since the deal."


class Sheet(NamedTuple):
    """A table with its rows, and what each column means."""

    name: str
    columns: Mapping[str, str]
    rows: Sequence[Sequence[object]]


@dataclass(frozen=True)
class TidyTable:
    """A table and the `columns` that it has in every game. A row may hold more than those, or fewer."""

    name: str
    columns: Mapping[str, str]
    rows: Callable[[Results], Iterable[Json]]

    def described(self, results: Results) -> dict[str, str]:
        """Its columns for the games that were played, and what each means."""
        columns = dict(self.columns)
        analysts = [analyst_of(game) for game in results.games]
        for analyst in analysts:
            columns |= analyst.columns.get(self.name, {})
        if self is SEATS:
            for key, label, explanation in (*(part for each in analysts for part in each.parts), FEES):
                columns[f"part_{key}_cents"] = f"{label}. {explanation}. The parts add up to the profit."
        return columns

    def sheet(self, results: Results) -> Sheet:
        columns = self.described(results)
        return Sheet(
            self.name, columns, [[_cell(row.get(key)) for key in columns] for row in self.rows(results)]
        )


def _cell(value: object) -> object:
    if isinstance(value, list):
        return value[0] if len(value) == 1 else as_typed(value) or None
    return round(value, PLACES) if isinstance(value, float) else value


def _flat(values: Json) -> Json:
    """The values, with `{"dealt": {"clubs": 2}}` also as `dealt_clubs`."""
    nested = ((key, inner) for key, inner in values.items() if isinstance(inner, dict))
    return values | {f"{key}_{name}": value for key, inner in nested for name, value in inner.items()}


def _context(hand: AnalysedHand) -> Json:
    """The single values of a hand's record, which each of its rows repeats."""
    record = record_of(replace(hand, seats=(), quotes=(), trades=(), beliefs=()))
    return {key: value for key, value in record.items() if not isinstance(value, dict | list)}


def _row(hand: AnalysedHand, item: Trade | Belief) -> Json:
    return record_of(item) if hand.failed else fields_of(item)


def luck_columns(hand: AnalysedHand, seat: int) -> dict[str, int | None]:
    return {
        "luck_cents": None if hand.failed else hand.luck[seat].cents,
        "without_luck_cents": None if hand.failed else hand.without_luck_cents(seat),
    }


def _party(role: str, seat: Seat, ms: int) -> Json:
    return {f"{role}_name": seat.name, f"{role}_student": seat.student_at(ms), f"{role}_bot": seat.bot_at(ms)}


def _party_columns(role: str) -> dict[str, str]:
    return {
        role: f"The {role}'s seat, from 0.",
        f"{role}_name": f"The {role}'s name.",
        f"{role}_student": f"The {role}'s number in the class. Empty once a bot has taken the seat over.",
        f"{role}_bot": BOT,
    }


def _hands(results: Results) -> Iterator[Json]:
    for hand in results.hands:
        measures = {"volume": VOLUME, "spread": SPREAD, "two_sided": TWO_SIDED}
        figures = {key: found.value for key, each in measures.items() if (found := each.of([hand]))}
        counts = {"seats": len(hand.seats), "quotes": len(hand.quotes), "trades": len(hand.trades)}
        yield _flat(record_of(hand)) | counts | figures | {"analysed": not hand.failed}


def _seats(hand: AnalysedHand) -> Iterator[Json]:
    for place, seat in enumerate(hand.seats):
        parts = {f"part_{key}_cents": cents for key, cents in seat.parts_cents.items()}
        yield _flat(record_of(seat)) | parts | luck_columns(hand, place) | {"seat": place}


def _trades(hand: AnalysedHand) -> Iterator[Json]:
    for trade in hand.trades:
        buyer = _party("buyer", hand.seats[trade.buyer], trade.ms)
        seller = _party("seller", hand.seats[trade.seller], trade.ms)
        yield _row(hand, trade) | {"lots": trade.lots} | buyer | seller


def _quotes(hand: AnalysedHand) -> Iterator[Json]:
    return (record_of(quote) | _party("maker", hand.seats[quote.maker], quote.ms) for quote in hand.quotes)


def _beliefs(hand: AnalysedHand) -> Iterator[Json]:
    return (fields_of(hand.seats[each.seat]) | _row(hand, each) | {"bot": each.bot} for each in hand.beliefs)


def _of_each_hand(rows: Callable[[AnalysedHand], Iterable[Json]]) -> Callable[[Results], Iterator[Json]]:
    return lambda results: (
        context | row for hand in results.hands for context in [_context(hand)] for row in rows(hand)
    )


def _rules(results: Results) -> Iterator[Json]:
    for hand in {(hand.number, hand.rules): hand for hand in results.hands}.values():
        context, stored = _context(hand), hand.rules.stored()
        for key, option in options_of(hand.game).items():
            changed = as_typed(stored[key]) != as_typed(option.default)
            yield context | {"option": key, "value": stored[key], "changed": changed, "meaning": option.help}


def _answers(results: Results) -> Iterator[Json]:
    for question in results.questions:
        for each in question["answers"]:
            right = question["right_answer"] and each["answer"] == question["right_answer"]
            yield question | each | {"right": right}


def _findings(results: Results) -> Iterator[Json]:
    for slide in results.slides:
        figures = map(str, (*slide.stats, *slide.figures))
        yield vars(slide) | {"finding": slide.title, "figures": "; ".join(figures)}


STANDINGS = TidyTable(
    "standings",
    {
        "rank": "The place by bank. Equal banks share one.",
        "name": "The player's name.",
        "student": "Their number in the class, the same in every table of this file.",
        "bot": BOT,
        "hands": "How many hands they played for money.",
        "bank_cents": "Their bank at the end.",
        "profit_cents": "What they won or lost in all.",
        "without_luck_cents": "Their profit, less the luck of the cards: what such deals usually make.",
        "rank_without_luck": "Their place by that.",
    },
    lambda results: map(fields_of, results.standings),
)
FINDINGS = TidyTable(
    "findings",
    {
        "game": WHERE["game"],
        "topic": "The key of the slide's topic.",
        "finding": "The slide's title.",
        "figures": "Its main figures.",
        "basis": "The sample that it rests on.",
        "method": "How it was worked out.",
    },
    _findings,
)
HANDS = TidyTable(
    "hands",
    WHERE
    | {
        "length_ms": "How many milliseconds it lasted.",
        "seats": "How many played.",
        "quotes": "How many quotes were made.",
        "trades": "How many trades there were.",
        "volume": "Cards or lots traded.",
        "spread": "The mean gap in dollars between the best bid and offer, while both stood.",
        "two_sided": "The share of the time for which both stood. Stops in trading do not count.",
        "analysed": "False if its analysis failed. It is then in no finding, and some columns are empty.",
    },
    _hands,
)
SEATS = TidyTable(
    "seats",
    WHERE
    | {
        "seat": "The seat, from 0.",
        "name": "The player's name.",
        "student": "The number of the student whose bank it moved, if any.",
        "bot": BOT,
        "profit_cents": "What the seat won or lost, after fees.",
        "luck_cents": "What such a deal usually makes. A table's add up to zero.",
        "without_luck_cents": "The profit less that.",
    },
    _of_each_hand(_seats),
)
TRADES = TidyTable(
    "trades",
    WHERE
    | {"ms": MS, "trading_ms": "The same, less the stops for belief checks and for matched tables."}
    | {"price": "The price of one card or lot, in dollars.", "lots": "How many were traded."}
    | _party_columns("buyer")
    | _party_columns("seller")
    | {
        "maker": "The seat whose quote was taken: the buyer's or the seller's.",
        "quote": "The id of that quote.",
        "buyer_worth": "What one was worth in dollars, on the cards that the buyer could see.",
        "seller_worth": "The same for the seller.",
    },
    _of_each_hand(_trades),
)
# A Figgie quote has a `side` of its own.
QUOTES = TidyTable(
    "quotes",
    {key: text for key, text in WHERE.items() if key != "side"}
    | {"ms": MS, "id": "Its number at the table, from 1."}
    | _party_columns("maker"),
    _of_each_hand(_quotes),
)
BELIEFS = TidyTable(
    "beliefs",
    WHERE
    | {
        "check": "The belief check, from 1 in each hand.",
        "ms": "When it began, in milliseconds since the deal.",
        "seat": "The seat that answered, from 0.",
        "name": "The player's name.",
        "student": "The number of the student whose bank the seat moved, if any.",
        "bot": BOT,
    },
    _of_each_hand(_beliefs),
)
RULES = TidyTable(
    "rules",
    {key: WHERE[key] for key in ("game", "hand", "rules_name")}
    | {
        "option": "The option's key in a rules file.",
        "value": "What it was set to.",
        "changed": "Whether that differs from the standard game.",
        "meaning": "What the option does.",
    },
    _rules,
)
GRADES = TidyTable("grades", GRADE_COLUMNS, lambda results: participation_rows(results.grades))
ANSWERS = TidyTable(
    "answers",
    {
        "lesson": "The lesson's title.",
        "step": "The step of its plan, from 1.",
        "kind": "The kind of step: poll, question or exit.",
        "question": "What was asked.",
        "student": "The student's number in the class.",
        "name": "Their name.",
        "answer": "Their last choice, or what they wrote.",
        "right": "Whether it was the right choice. Empty if the question has none.",
    },
    _answers,
)
TABLES = [STANDINGS, FINDINGS, HANDS, SEATS, TRADES, QUOTES, BELIEFS, RULES, ANSWERS, GRADES]
