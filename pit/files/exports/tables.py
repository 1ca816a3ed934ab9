"""A class's results as tidy tables, for the CSV file and the workbook. Each column says what it means."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass

from pit.debrief.analyst import analyst_of
from pit.debrief.hands import AnalysedHand, Json
from pit.debrief.parts import FEES
from pit.debrief.slides import slides_of
from pit.debrief.topics.liquidity import SPREAD, TWO_SIDED, VOLUME
from pit.files.exports.gradebook import GRADE_COLUMNS, participation_rows
from pit.files.exports.results import Results
from pit.games.option_kinds import as_typed, options_of
from pit.games.registry import GAMES

PLACES = 4
BOT = "The bot's level, or empty for a student."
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


@dataclass(frozen=True)
class TidyTable:
    """`columns` are those of every game. A row may hold more than the columns, and lack some of them."""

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

    def cells(self, results: Results) -> Iterator[list[object]]:
        columns = list(self.described(results))
        for row in self.rows(results):
            yield [_cell(row.get(column)) for column in columns]


def _cell(value: object) -> object:
    if isinstance(value, list):
        return value[0] if len(value) == 1 else as_typed(value) or None
    return round(value, PLACES) if isinstance(value, float) else value


def _flat(values: Json) -> Json:
    """With `{"dealt": {"clubs": 2}}` as `dealt_clubs`."""
    nested = ((key, inner) for key, inner in values.items() if isinstance(inner, dict))
    return values | {f"{key}_{name}": value for key, inner in nested for name, value in inner.items()}


def _context(hand: AnalysedHand) -> Json:
    return {key: value for key, value in hand.record.items() if not isinstance(value, dict | list)}


def _party(hand: AnalysedHand, role: str, seat: int, ms: int) -> Json:
    return {
        f"{role}_name": hand.record["seats"][seat]["name"],
        f"{role}_student": hand.student_at(seat, ms),
        f"{role}_bot": hand.bot_at(seat, ms),
    }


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
        counts = {key: len(hand.record[key]) for key in ("seats", "quotes", "trades")}
        yield _flat(hand.record) | counts | figures | {"analysed": not hand.failed}


def _seats(results: Results) -> Iterator[Json]:
    for hand in results.hands:
        for place, seat in enumerate(hand.seats):
            parts = {f"part_{key}_cents": cents for key, cents in seat["parts_cents"].items()}
            yield _context(hand) | _flat(seat) | parts | hand.luck_of(place) | {"seat": place}


def _trades(results: Results) -> Iterator[Json]:
    for hand in results.hands:
        context = _context(hand)
        for trade in hand.trades:
            buyer, seller = (_party(hand, role, trade[role], trade["ms"]) for role in ("buyer", "seller"))
            yield context | trade | buyer | seller


def _quotes(results: Results) -> Iterator[Json]:
    for hand in results.hands:
        context = _context(hand)
        for quote in hand.record["quotes"]:
            yield context | quote | _party(hand, "maker", quote["maker"], quote["ms"])


def _beliefs(results: Results) -> Iterator[Json]:
    for hand in results.hands:
        for answer in hand.beliefs:
            yield _context(hand) | hand.record["seats"][answer["seat"]] | answer


def _rules(results: Results) -> Iterator[Json]:
    for hand in {(hand.record["hand"], hand.variant): hand for hand in results.hands}.values():
        for key, option in options_of(hand.game).items():
            value = hand.rules.get(key, option.default)
            changed = as_typed(value) != as_typed(option.default)
            yield _context(hand) | {"option": key, "value": value, "changed": changed, "meaning": option.help}


def _answers(results: Results) -> Iterator[Json]:
    for question in results.questions:
        for each in question["answers"]:
            right = question["right_answer"] and each["answer"] == question["right_answer"]
            yield question | each | {"right": right}


def _findings(results: Results) -> Iterator[Json]:
    for slide in slides_of(results.hands, results.standings):
        figures = (
            " ".join(filter(None, (s["value"], s["label"], s["note"] and f"({s['note']})")))
            for s in slide["stats"]
        )
        yield slide | {"finding": slide["title"], "figures": "; ".join(figures)}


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
    lambda results: results.standings,
)
FINDINGS = TidyTable(
    "findings",
    {
        "game": WHERE["game"],
        "topic": "The key of the slide's topic.",
        "finding": "The slide's title.",
        "figures": "Its main figures.",
        "basis": "The sample that it rests on.",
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
    _seats,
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
    _trades,
)
# A Figgie quote has a `side` of its own.
QUOTES = TidyTable(
    "quotes",
    {key: text for key, text in WHERE.items() if key != "side"}
    | {"ms": MS, "id": "Its number at the table, from 1."}
    | _party_columns("maker"),
    _quotes,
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
    _beliefs,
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
