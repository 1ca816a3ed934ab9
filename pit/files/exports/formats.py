"""Results as files. A new format is a function of a class's `Results`, and a line in `FORMATS`."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from pit.analysis.hands import Json, fields_of, record_of
from pit.debrief.slides import Slide
from pit.files.exports.course_report import Pooled, course_as_html
from pit.files.exports.course_tables import course_sheets, joined, people_rows
from pit.files.exports.csv_text import csv_text
from pit.files.exports.gradebook import GRADEBOOKS, Gradebook, Scores
from pit.files.exports.report import as_html
from pit.files.exports.results import CourseResults, Results
from pit.files.exports.scores import participation_rows
from pit.files.exports.tables import (
    BELIEFS,
    FINDINGS,
    HANDS,
    QUOTES,
    RULES,
    SEATS,
    TABLES,
    TRADES,
    Sheet,
    luck_columns,
)

FOR_STUDENTS = [HANDS, SEATS, TRADES, QUOTES, BELIEFS, RULES, FINDINGS]
"""What is safe to hand to students: no standings, answers or grades. A new table stays out until listed."""


@dataclass(frozen=True)
class Format:
    suffix: str
    media_type: str
    of_class: Callable[[Results], bytes]
    of_course: Callable[[CourseResults], bytes]

    def write(self, results: Results | CourseResults) -> bytes:
        return self.of_class(results) if isinstance(results, Results) else self.of_course(results)


def as_json(results: Results) -> bytes:
    return _json(_document(results))


def course_as_json(course: CourseResults) -> bytes:
    about = {"code": course.code, "title": course.title, "anonymous": course.anonymous}
    return _json(
        about | {"people": list(people_rows(course)), "classes": list(map(_document, course.classes()))}
    )


def _document(results: Results) -> Json:
    hands = [record_of(hand) for hand in results.hands]
    for hand, record in zip(results.hands, hands, strict=True):
        for place, seat in enumerate(record["seats"]):
            seat |= {"parts_cents": hand.seats[place].parts_cents} | luck_columns(hand, place)
    standings, grades = list(map(fields_of, results.standings)), list(participation_rows(results.grades))
    if results.course:
        for row in (*standings, *grades, *(seat for record in hands for seat in record["seats"])):
            row["person"] = results.persons.get(row["student"])
    return {
        **{key: getattr(results, key) for key in ("code", "title", "course", "rehearsal", "anonymous")},
        "opened": results.opened.isoformat(timespec="seconds"),
        "standings": standings,
        "hands": hands,
        "grades": grades,
        "questions": results.questions,
    }


def _json(document: Json) -> bytes:
    return json.dumps(document, ensure_ascii=False).encode()


def _csv(sheet: Sheet) -> bytes:
    """The byte-order mark is what makes Excel read accents."""
    return csv_text([sheet.columns, *sheet.rows]).encode("utf-8-sig")


def _workbook(sheets: list[Sheet]) -> bytes:
    # XlsxWriter is slow to import, and every start of Pit reads this module.
    from pit.files.exports import workbook

    return workbook.write(sheets)


def _without_names(sheet: Sheet) -> Sheet:
    """Aliases go too, since the room knows them. A student finds their own number in their recap."""
    keys = list(sheet.columns)
    kept = [place for place, key in enumerate(keys) if not key.endswith("name") or key == "rules_name"]
    rows = (row for row in sheet.rows if "topic" not in keys or row[keys.index("topic")] != "standings")
    return Sheet(
        sheet.name,
        {keys[place]: sheet.columns[keys[place]] for place in kept},
        [[row[place] for place in kept] for row in rows],
    )


def _powerpoint(title: str, when: str, slides: list[Slide]) -> bytes:
    # It is slow to import too.
    from pit.files.exports.powerpoint import deck

    return deck.write(title, f"Pit debrief · {when}", slides)


def course_as_pptx(course: CourseResults) -> bytes:
    pooled = Pooled(course)
    return _powerpoint(course.title, pooled.when, pooled.slides)


def _gradebook(layout: Callable[[Scores], Gradebook], results: Results | CourseResults) -> bytes:
    return layout(results.scores).as_bytes()


XLSX, PPTX = (
    f"application/vnd.openxmlformats-officedocument.{kind}"
    for kind in ("spreadsheetml.sheet", "presentationml.presentation")
)
FORMATS = {
    "html": Format(".html", "text/html", as_html, course_as_html),
    "xlsx": Format(
        ".xlsx",
        XLSX,
        lambda results: _workbook([table.sheet(results) for table in TABLES]),
        lambda course: _workbook(course_sheets(course)),
    ),
    "csv": Format(
        ".csv",
        "text/csv",
        lambda results: _csv(TRADES.sheet(results)),
        lambda course: _csv(joined(course, [TRADES])[0]),
    ),
    "json": Format(".json", "application/json", as_json, course_as_json),
    "pptx": Format(
        ".pptx", PPTX, lambda results: _powerpoint(results.name, results.day, results.slides), course_as_pptx
    ),
    "students": Format(
        "-for-students.xlsx",
        XLSX,
        lambda results: _workbook([_without_names(table.sheet(results)) for table in FOR_STUDENTS]),
        lambda course: _workbook(list(map(_without_names, joined(course, FOR_STUDENTS)))),
    ),
    **{
        site: Format(f"-{site}.csv", "text/csv", partial(_gradebook, layout), partial(_gradebook, layout))
        for site, layout in GRADEBOOKS.items()
    },
}
